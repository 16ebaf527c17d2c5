"""Questions, failures and file choosers. Call them as `prompts.ask(...)`, so that tests can answer."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from listbuilder.app import settings
from listbuilder.app.files import is_folder
from listbuilder.app.naming import file_name, unused_path
from listbuilder.gui.kit.inner_page import make_inner_page
from listbuilder.gui.kit.small_screens import fit_to_screen
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import literal, set_role

LIST_FILES = "Lists (*.yaml *.yml *.txt *.md *.csv *.tsv *.code *.xlsx *.xls *.ods);;All files (*)"
BATTLE_FILES = "Saved battles (*.yaml *.yml);;All files (*)"


def ask(parent: QWidget | None, title: str, text: str, answers: Sequence[str]) -> int | None:
    """The index of the chosen answer, or None for Cancel. The first answer is the default."""
    box = _box(parent, title, text, "help-circle-outline", "accent")
    buttons = [box.addButton(literal(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setEscapeButton(box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole))
    set_role(buttons[0], "primary")
    box.setDefaultButton(buttons[0])
    run(box)
    return next((index for index, each in enumerate(buttons) if each is box.clickedButton()), None)


def tell(parent: QWidget | None, title: str, text: object) -> None:
    """Show a failure or a warning."""
    run(_box(parent, title, str(text), "alert-circle-outline", "warn"))


def text(parent: QWidget | None, title: str, name: str, present: str) -> str:
    """Ask for a line of text. Cancel gives none."""
    answer, accepted = QInputDialog.getText(parent, title, name, text=present)
    return answer.strip() if accepted else ""


def run(dialog: QDialog) -> bool:
    """Show a dialog until it closes, and say whether it was accepted. It is deleted soon after."""
    if not isinstance(dialog, QMessageBox | QFileDialog):
        fit_to_screen(dialog)
    make_inner_page(dialog)
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def files_to_open(parent: QWidget | None, title: str, kinds: str = LIST_FILES) -> list[Path]:
    """Let the player choose any number of files."""
    names, _ = QFileDialog.getOpenFileNames(parent, title, _last_folder(), kinds)
    return [_noted(name) for name in names]


def file_to_open(parent: QWidget | None, title: str, kinds: str = LIST_FILES) -> Path | None:
    """Let the player choose one file."""
    name, _ = QFileDialog.getOpenFileName(parent, title, _last_folder(), kinds)
    return _noted(name) if name else None


def file_to_save(
    parent: QWidget | None, title: str, name: str, suffix: str, kinds: str, folder: Path | None = None
) -> Path | None:
    """Let the player choose where to save. `name` may be any text; `suffix` is like ".pdf"."""
    dialog = QFileDialog(parent, title, str(folder or _last_folder()), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(file_name(name) + suffix)
    if not run(dialog):
        return None
    path = _noted(dialog.selectedFiles()[0])
    if path.suffix.lower() in (suffix, *re.findall(r"\*(\.\w+)", kinds)):
        return path
    return unused_path(path.parent, path.name, suffix)  # Qt takes the end of “Orcs v1.2” for a suffix.


def folder_to_use(parent: QWidget | None, title: str) -> Path | None:
    """Let the player choose a folder."""
    name = QFileDialog.getExistingDirectory(parent, title, _last_folder())
    return Path(name) if name else None


def _box(parent: QWidget | None, title: str, text: str, emblem: str, role: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(f"{title}\n\n{text}" if sys.platform == "darwin" else text)  # A Mac shows no title bar here.
    box.setIconPixmap(icon(emblem, role).pixmap(40, 40))
    return box


def _last_folder() -> str:
    return settings.recall("last_folder", str(_documents()))


def _documents() -> Path:
    documents = platformdirs.user_documents_path()
    return documents if is_folder(documents) else Path.home()


def _noted(name: str) -> Path:
    settings.remember("last_folder", str(Path(name).parent))
    return Path(name)
