"""Copying and exporting a list. Each function returns a sentence for the status bar; none if cancelled."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from listbuilder.app.exchange import KINDS, export, exported
from listbuilder.app.naming import shortened
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.gui.kit import prompts

_FILES = {"Plain text": ".txt", "Markdown": ".md", "CSV for spreadsheets": ".csv"}


def copy_as(force: Force, kind: str, parent: QWidget | None) -> str:
    """Put the list on the clipboard as one of KINDS."""
    try:
        result = exported(force, kind)
    except ListbuilderError as error:
        prompts.tell(parent, "The list was not copied", error)
        return ""
    QGuiApplication.clipboard().setText(result.text)
    return f"Copied {shortened(force.name)} as {KINDS[kind]}. {result.left_out}".strip()


def export_file(force: Force, parent: QWidget | None) -> str:
    """Ask for a format and a file, and write the list there."""
    choice = prompts.ask(
        parent, "Export", f"Export {shortened(force.name)} as which kind of file?", list(_FILES)
    )
    if choice is None:
        return ""
    name, suffix = list(_FILES.items())[choice]
    path = prompts.file_to_save(parent, "Export", force.name, suffix, f"{name} (*{suffix})")
    if path is None:
        return ""
    try:
        return f"Exported {path.name}. {export(force, path)}".strip()
    except ListbuilderError as error:
        prompts.tell(parent, "The list was not exported", error)
        return ""
