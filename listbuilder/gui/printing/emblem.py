"""The emblem picker: pictures to browse, and a search."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListView, QListWidget, QListWidgetItem, QWidget

from listbuilder.core import emblems
from listbuilder.core.emblem_words import search
from listbuilder.core.words import counted
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, tip

_NAME = Qt.ItemDataRole.UserRole
_MOST_SHOWN = 600


class EmblemDialog(QDialog):
    """`emblem` is the choice, or empty for the one that follows the name."""

    def __init__(self, owner: str, picked: str, automatic: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Emblem of {owner}")
        self.emblem = picked
        self._first = [name for name in (picked, automatic) if emblems.is_emblem(name)]
        self.search = QLineEdit(clearButtonEnabled=True, placeholderText="Search: dragon, bow, skull, tank…")
        self.search.setAccessibleName("Search for an emblem")
        self.search.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._fill)
        self.grid = QListWidget()
        self.grid.setAccessibleName("Emblems")
        self.grid.setViewMode(QListView.ViewMode.IconMode)
        self.grid.setMovement(QListView.Movement.Static)
        self.grid.setResizeMode(QListView.ResizeMode.Adjust)
        self.grid.setIconSize(QSize(48, 48))
        self.grid.setGridSize(QSize(98, 92))
        self.grid.setWordWrap(True)
        self.grid.itemDoubleClicked.connect(self.use_chosen)
        self.found = label(role="muted")
        self.ok = button("OK", self.use_chosen, primary=True)
        self.automatic = button("&Suggest from the Name", self.use_automatic, automatic)
        self.automatic.setToolTip(tip("Use whichever emblem the name suggests, also after renaming."))
        buttons = row(self.automatic, self.found, STRETCH, self.ok, button("Cancel", self.reject))
        self.setLayout(column(self.search, self.grid, buttons, grow=self.grid))
        self.resize(840, 620)
        self._fill("")

    def use_chosen(self) -> None:
        """Take the emblem that is selected."""
        if item := self.grid.currentItem():
            self.emblem = item.data(_NAME)
            self.accept()

    def use_automatic(self) -> None:
        """Pick none."""
        self.emblem = ""
        self.accept()

    def _fill(self, words: str) -> None:
        names = search(words) if words.strip() else list(dict.fromkeys(self._first + search("")))
        self.grid.clear()
        for name in names[:_MOST_SHOWN]:
            item = QListWidgetItem(icon(name), emblems.title(name), self.grid)
            item.setData(_NAME, name)
            item.setToolTip(tip(item.text()))
            item.setSizeHint(QSize(94, 90))
        self.grid.setCurrentRow(0)
        self.ok.setEnabled(bool(names))
        if not words.strip():
            self.found.setText("A search finds thousands more.")
        elif len(names) > _MOST_SHOWN:
            self.found.setText(f"The first {_MOST_SHOWN} of {len(names):,}.")
        else:
            self.found.setText(
                f"{counted(len(names), 'emblem')}." if names else "None found: try another word."
            )


def pick_emblem(parent: QWidget, owner: str, picked: str, automatic: str) -> str:
    """Ask for an emblem. Cancelling keeps the one that was picked."""
    dialog = EmblemDialog(owner, picked, automatic, parent)
    return dialog.emblem if prompts.run(dialog) else picked
