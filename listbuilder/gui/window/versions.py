"""Going back to an earlier version of a saved list."""

from PySide6.QtWidgets import QDialog, QListWidget, QPlainTextEdit, QWidget

from listbuilder.app import versions
from listbuilder.app.files import open_list as read_list
from listbuilder.app.files import plain_text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row


class VersionsDialog(QDialog):
    """Restoring is an edit: it can be undone, and the file changes only on Save."""

    def __init__(self, open_list: OpenList, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Earlier Versions")
        self._open_list = open_list
        path = open_list.document.path
        self._versions = versions.earlier(path) if path else []
        self._roster: Roster | None = None
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        self.list.setFixedWidth(210)
        self.list.addItems([f"{version.saved:%d %b %Y, %H:%M:%S}" for version in self._versions])
        self.preview = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.preview.setAccessibleName("The list as it was")
        self.preview.setPlainText("There are no earlier versions yet.")
        self._restore = button("Restore", self.accept, "history", primary=True)
        self._restore.setEnabled(False)
        note = label(
            f"Each save keeps the version before it, up to {versions.KEPT}. Restoring can be undone.", "muted"
        )
        buttons = row(note, STRETCH, button("Cancel", self.reject), self._restore)
        self.setLayout(column(row(self.list, self.preview), buttons))
        self.resize(760, 420)
        self.list.currentRowChanged.connect(self._show)
        self.list.setCurrentRow(0)

    def accept(self) -> None:
        if self._roster:
            self._open_list.edit(self._roster, "Restore")
        super().accept()

    def _show(self, number: int) -> None:
        self._roster = None
        try:
            force = read_list(self._versions[number].path).force
            self.preview.setPlainText(plain_text(force))
            if force.game is self._open_list.force.game:
                self._roster = force.roster
            else:
                self.preview.appendPlainText(
                    f"\nThis was another game's list. Open it from {self._versions[number].path}"
                )
        except ListbuilderError as error:
            self.preview.setPlainText(str(error))
        self._restore.setEnabled(self._roster is not None)
