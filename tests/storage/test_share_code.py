import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app.files import open_list
from listbuilder.app.importing import read_pasted
from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.share_code import share_code

ROSTER = open_list("Invaders").force.roster
CODE = share_code(ROSTER)


def test_a_code_survives_a_mail():
    typed = read_pasted("Here it is:\n\n> " + "\n> ".join(textwrap.wrap(CODE, 60)) + "\n\nSee you on Friday.")
    assert (typed.force.roster, typed.notices) == (ROSTER, ("Only the share code was read.",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [(CODE[:-9], "cut short"), (CODE.replace("LB1", "LB2", 1), "newer"), (f"{CODE}\n{CODE}", "several")],
    ids=["short", "newer", "two"],
)
def test_a_bad_code_is_refused(text, cause):
    with pytest.raises(ListbuilderError, match=cause):
        read_pasted(text)


@given(st.integers(0, len(CODE) - 1), st.characters())
def test_a_mistyped_code_never_gives_another_list(at, letter):
    try:
        assert read_pasted(CODE[:at] + letter + CODE[at + 1 :]).complete().force.roster == ROSTER
    except ListbuilderError as error:
        assert error.cause
