import gc
import weakref
from dataclasses import replace

from listbuilder.app.document import Document
from listbuilder.app.files import sample_forces


def test_the_history_keeps_every_list_and_none_of_what_was_worked_out_from_them():
    document = Document(sample_forces("damned")[0])
    first, worked_out = document.force, []
    for number in range(20):
        document.edit(replace(first.roster, name=str(number)), "Rename")
        worked_out.append(weakref.ref(document.force.verdict))
    gc.collect()
    assert sum(ref() is not None for ref in worked_out) == 1
    for _ in range(20):
        document.undo()
    assert (document.force.roster, document.force.verdict) == (first.roster, first.verdict)
