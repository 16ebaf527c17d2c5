"""PySide does not learn when Qt deletes an item that Qt made. A wrapper that outlives its item is taken
for the next item at that address, and the app crashes when that one is cleared."""

import gc
import re

import pytest
import shiboken6
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTreeWidgetItem, QWidgetItem

from listbuilder.app.registry import new_force
from listbuilder.gui.exchange.house_rules import HouseRulesDialog
from listbuilder.gui.kit.keyboard import tab_as_laid_out
from listbuilder.gui.kit.open_list import OpenList


@pytest.fixture
def new_wrappers():
    """The item wrappers made since the test began. The collector is off, so that it hides none."""
    gc.disable()
    before = shiboken6.getAllValidWrappers()

    def found():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        known = set(map(id, before))
        items = [
            one for one in shiboken6.getAllValidWrappers() if type(one) in (QTreeWidgetItem, QWidgetItem)
        ]
        return [item for item in items if id(item) not in known]

    yield found
    gc.enable()


def test_searching_the_house_rules_leaves_no_item_behind(new_wrappers):
    dialog = HouseRulesDialog(OpenList(new_force("ssusr")), None)
    dialog.search.setText("most rare")
    dialog.deleteLater()
    assert not new_wrappers()


def test_ordering_the_tab_key_keeps_no_item(start, new_wrappers):
    tab_as_laid_out(start("Sky-men").tabs.builder)
    assert not [item for item in new_wrappers() if type(item) is QWidgetItem]


def test_no_code_asks_for_an_item_that_qt_made(request):
    asking = re.compile(r"\.(invisibleRootItem|headerItem)\b|(layout|form)\w*\.itemAt\b", re.IGNORECASE)
    sources = list((request.config.rootpath / "listbuilder" / "gui").rglob("*.py"))
    assert sources
    assert [path.name for path in sources if asking.search(path.read_text(encoding="utf-8"))] == []
