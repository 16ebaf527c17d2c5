"""The signs for our rulings and house values belong to sheets and the rules reader, and to no control."""

import re

import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QTextEdit,
    QWidget,
)

from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import samples_of
from listbuilder.gui.kit import prompts
from listbuilder.gui.window.commands import Command

DIALOGS = (Command.NEW, Command.HOUSE_RULES, Command.FINISH, Command.ODDS)
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleDescriptionRole)


def cells(model, parent):
    index = model.index(0, 0, parent)
    while index.isValid():
        cell = index
        while cell.isValid():
            yield from (cell.data(role) for role in ROLES)
            yield model.headerData(cell.column(), Qt.Orientation.Horizontal)
            cell = cell.siblingAtColumn(cell.column() + 1)
        yield from cells(model, index)
        index = index.siblingAtRow(index.row() + 1)


def marked(window):
    texts = []
    for widget in window.findChildren(QWidget):
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QTextEdit):
            texts.append(widget.toPlainText())
        elif isinstance(widget, QAbstractItemView | QComboBox) and widget.model():
            texts += cells(widget.model(), QModelIndex())
    assert len(texts) > 5
    return {text for text in texts if re.search("[†‡]", str(text))}


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_control_shows_a_mark_of_origin(start, monkeypatch, game):
    found = set()

    def look(dialog):
        dialog.show()
        QApplication.processEvents()
        found.update(marked(dialog))
        dialog.reject()
        return False

    monkeypatch.setattr(prompts, "run", look)
    window = start(samples_of(game)[0].path)
    builder = window.tabs.builder
    for unit in builder.open_list.force.roster.units:
        builder.inspector.show_unit(unit)
        found |= marked(window)
    for name in DIALOGS:
        window.commands[name].trigger()
    assert found == set()
