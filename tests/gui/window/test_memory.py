import gc
import weakref

from listbuilder.gui.window.memory import Sweeper


def test_a_sweep_frees_a_closed_list_that_has_grown_old(qtbot, start):
    window = start("Sky-men", "Restless Dead")
    closed = weakref.ref(window.tabs.builder.open_list.document)
    gc.collect(1)
    with qtbot.waitSignal(window.tabs.builder.destroyed):
        window.tabs.remove(window.tabs.builder)
    sweeper = Sweeper(window)

    def freed():
        gc.collect(1)
        sweeper.sweep()
        return closed() is None

    qtbot.waitUntil(freed, timeout=30_000)
