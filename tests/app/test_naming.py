import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathvalidate import is_valid_filename

from listbuilder.app.naming import file_name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Orcs: the\nReturn?", "Orcs the Return"),
        ("../../etc/x", "etc x"),
        ("?.hidden", "hidden"),
        ("nul?", "nul_"),
        ("CON.x", "CON_.x"),
        ("Żółw 😀\ud800", "Żółw 😀"),
        ("é" * 200, "é" * 75),
        (" .. ", "Untitled"),
        ("?..?", "Untitled"),
    ],
)
def test_a_name_is_kept_as_far_as_every_system_allows(text, name):
    assert file_name(text) == name


@given(st.lists(st.sampled_from([*'./\\:?*" \0\té', "nul", "COM1", "x" * 70])).map("".join))
def test_any_text_gives_a_valid_visible_name_that_stays_as_it_is(text):
    name = file_name(text)
    assert is_valid_filename(name + ".yaml") and name[0] != "." and file_name(name) == name
