"""Deleting to the system's trash."""

from pathlib import Path

from PySide6.QtCore import QFile
from PySide6.QtWidgets import QWidget

from listbuilder.gui.kit import prompts


def move_to_trash(parent: QWidget, path: Path) -> bool:
    """Move a file to the trash, or say why it stays."""
    file = QFile(str(path))
    moved = bool(file.moveToTrash())
    if not moved:
        prompts.tell(parent, "Not deleted", f"{path}: cannot be moved to the trash: {file.errorString()}")
    return moved
