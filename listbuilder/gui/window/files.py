"""New, open, save and close, with the questions that keep work from being lost."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from listbuilder.app import library, settings, versions
from listbuilder.app.document import Document
from listbuilder.app.files import LIST_SUFFIXES, is_file, is_folder, open_list
from listbuilder.app.naming import file_name, shortened
from listbuilder.app.registry import DEFAULT_GAME, new_force
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.shipped import RESOURCES
from listbuilder.core.words import listed
from listbuilder.gui.builder.builder import Builder
from listbuilder.gui.kit import prompts
from listbuilder.gui.window.autosave import Autosave
from listbuilder.gui.window.tabs import ListTabs
from listbuilder.storage.file_kinds import BATTLE, LEAGUE, LIST, TABLE, kind_of_file

_RECENT = 10
_LIST_FILES = "Lists (*.yaml *.yml)"


class Files:
    """What the File menu does."""

    def __init__(self, tabs: ListTabs, autosave: Autosave) -> None:
        self._tabs = tabs
        self._autosave = autosave

    def open_first(self, sources: Sequence[str]) -> None:
        """Open what a crash left, and what was asked for or was open last."""
        recovered, failures = self._autosave.recover()
        front = settings.recall("front", "")
        later = [
            source for source in sources if _is_typed(source) or _kind(source) in (BATTLE, LEAGUE, TABLE)
        ]
        for source in sources or _remembered_files("open"):
            if source not in later:
                try:
                    self._read(source)
                except ListbuilderError as error:
                    failures.append(str(error))
        if not sources and is_file(front) and (builder := self._showing(Path(front))):
            self._tabs.setCurrentWidget(builder)
        self._tabs.changed.emit()  # With nothing open, this brings the start page.
        if recovered:
            names = listed(shortened(document.force.name) for document in recovered)
            self._tabs.builders()[0].notify(
                f"Listbuilder did not close properly. Unsaved work is back: {names}."
            )
            self._tabs.setCurrentIndex(0)

        def once_shown() -> None:
            if failures:
                prompts.tell(self._tabs, "Not everything could be opened", "\n\n".join(failures))
            for source in later:
                self.open(source)
            if settings.recall("play.open", ""):
                from listbuilder.gui.play.opening import after_a_crash

                after_a_crash(self._tabs)

        QTimer.singleShot(0, self._tabs, once_shown)

    def new(self) -> None:
        """Ask for the game, and start a list."""
        from listbuilder.gui.window.new_list import NewListDialog

        dialog = NewListDialog(self._game(), self._tabs)
        if prompts.run(dialog):
            self._tabs.add(Document(dialog.force()))

    def start(self, game: str) -> None:
        """Start an empty list."""
        self._tabs.add(Document(new_force(game)))

    def choose_and_open(self) -> None:
        """Open the files that the player picks."""
        for path in prompts.files_to_open(self._tabs, "Open lists"):
            self.open(path)

    def open(self, source: Path | str) -> None:
        """Open a list file, sample, table, battle or league. A typed list first shows what was understood."""
        if _is_typed(source):
            self.paste(Path(source))
            return
        kind = _kind(source)
        if kind == TABLE:
            from listbuilder.gui.table.options import edit_table

            if not self._tabs.count():  # A table is laid out for a list's game.
                self.start(DEFAULT_GAME)
            open_list = self._tabs.builder.open_list
            edit_table(open_list, open_list.pinned, self._tabs, Path(source))
            return
        if kind == LEAGUE:
            from listbuilder.gui.club.leagues import LeaguesWindow

            prompts.run(LeaguesWindow(self._tabs, Path(source)))
            return
        if kind == BATTLE:
            from listbuilder.gui.sim.replay import watch_saved

            watch_saved(Path(source), self._tabs)
            return
        try:
            self._read(source)
        except ListbuilderError as error:
            prompts.tell(self._tabs, "This list cannot be opened", error)

    def paste(self, path: Path | None = None) -> None:
        """Import a typed list from a file, or else from the clipboard."""
        from listbuilder.gui.exchange.paste import PasteDialog

        text = "" if path else QApplication.clipboard().text()
        ours = self._tabs.builder.open_list if self._tabs.count() else None
        begun = ours.force if ours and ours.force.roster.units else None
        dialog = PasteDialog(self._tabs, text, self._game(), path, begun)
        if not (prompts.run(dialog) and dialog.force):
            return
        if ours and dialog.as_opponent:
            ours.face(dialog.force)
        else:
            self._tabs.add(Document(dialog.force, unsaved=True))

    def save(self, builder: Builder | None = None) -> bool:
        """Save a list, by default the one in front, and say whether it is saved."""
        builder = builder or self._tabs.builder
        document = builder.open_list.document
        if document.path is None:
            return self.save_as(builder)
        if document.changed_outside():
            text = (
                f"{document.path} has been changed outside this window since you opened it.\n\n"
                "If you replace it, that other version is kept under File › Earlier Versions."
            )
            answer = prompts.ask(self._tabs, "The file has changed", text, ["Save as a Copy…", "Replace It"])
            if answer != 1:
                return answer == 0 and self.save_as(builder)
        return self._write(document, document.path)

    def save_as(self, builder: Builder | None = None) -> bool:
        """Save under a name that the player chooses, by default in the library."""
        saved = (builder or self._tabs.builder).open_list
        document, force = saved.document, saved.force
        folder = (
            document.path.parent if document.path and is_folder(document.path.parent) else library.folder()
        )
        with contextlib.suppress(OSError):  # The chooser then starts elsewhere.
            folder.mkdir(parents=True, exist_ok=True)
        path = prompts.file_to_save(self._tabs, "Save list", force.name, ".yaml", _LIST_FILES, folder)
        if path and not force.roster.name.strip() and path.stem != file_name(force.name):
            saved.edit(replace(force.roster, name=path.stem), "Rename")  # Or the cards would say “Unnamed”.
        return path is not None and self._write(document, path)

    def close(self, builder: Builder | None = None) -> None:
        """Close a list."""
        builder = builder or self._tabs.builder
        if self._may_close(builder):
            self._tabs.remove(builder)
            self._note_open()

    def may_quit(self) -> bool:
        """Settle every unsaved list, and note what to open next time."""
        front = self._tabs.builder if self._tabs.count() else None
        if not all(self._may_close(builder) for builder in self._tabs.builders()):
            return False
        if front:
            self._tabs.setCurrentWidget(front)  # A question about another list brought that one forward.
        self._note_open()
        self._autosave.finish()
        return True

    def recent(self) -> list[Path]:
        """The files used last that are still there."""
        return _remembered_files("recent")

    def show_library(self) -> None:
        """Browse the library."""
        from listbuilder.gui.window.library import LibraryDialog

        dialog = LibraryDialog(self._tabs)
        dialog.moved.connect(self._follow)
        if prompts.run(dialog):
            for path in dialog.selected():
                self.open(path)

    def show_versions(self) -> None:
        """Restore an earlier version of the list in front."""
        from listbuilder.gui.window.versions import VersionsDialog

        prompts.run(VersionsDialog(self._tabs.builder.open_list, self._tabs))

    def _game(self) -> str:
        return self._tabs.builder.open_list.force.game.id if self._tabs.count() else DEFAULT_GAME

    def _read(self, source: Path | str) -> None:
        stale = self._showing(Path(source))
        if stale and (stale.open_list.document.modified or not stale.open_list.document.changed_outside()):
            self._tabs.setCurrentWidget(stale)
            return
        opened = open_list(source)
        shipped = opened.path is not None and RESOURCES / "samples" in opened.path.parents
        # A rules file with no “rules:” opens as an empty list, which Save must not put in its place.
        own = opened.path and not shipped and (opened.force.roster.units or kind_of_file(opened.path) == LIST)
        path = opened.path.resolve() if opened.path and own else None
        notices = (*opened.notices, *islice(opened.force.unknown(), 20))
        self._tabs.add(Document(opened.force, path)).notify(" ".join(notices))
        if shipped:
            self._tabs.said.emit("This is a sample. Change anything: Save keeps a copy of your own.")
        if stale:
            self._tabs.remove(stale)
        if path:
            self._note_recent(path)

    def _showing(self, path: Path) -> Builder | None:
        return next((b for b in self._tabs.builders() if b.open_list.document.path == path.resolve()), None)

    def _write(self, document: Document, path: Path) -> bool:
        try:
            versions.save(document.force, path)
        except ListbuilderError as error:
            advice = "Your list is still open. File › Save As can put it somewhere else."
            prompts.tell(self._tabs, "Not saved", f"{error}\n\n{advice}")
            return False
        document.mark_saved(path.resolve())
        self._note_recent(path.resolve())
        self._autosave.keep()
        self._tabs.keep_pins()
        self._tabs.changed.emit()
        self._tabs.said.emit(f"Saved as {path}")
        return True

    def _may_close(self, builder: Builder) -> bool:
        document = builder.open_list.document
        if not (document.modified or document.file_is_gone()):
            return True
        self._tabs.setCurrentWidget(builder)
        name = shortened(document.force.name)
        text = (
            f"{name} has changes that are not saved." if document.modified else f"The file of {name} is gone."
        )
        answer = prompts.ask(self._tabs, "Save your changes?", text, ["Save", "Don't Save"])
        return answer == 1 or (answer == 0 and self.save(builder))

    def _note_recent(self, path: Path) -> None:
        settings.remember("recent", [str(each) for each in dict.fromkeys([path, *self.recent()])][:_RECENT])
        self._note_open()

    def _note_open(self) -> None:
        """Kept up to date, so that the same lists open after a crash too."""
        settings.remember("open", [str(each.path) for each in self._tabs.documents() if each.path])
        front = self._tabs.builder.open_list.document.path if self._tabs.count() else None
        settings.remember("front", str(front or ""))

    def _follow(self, old: Path, new: Path | None, name: str) -> None:
        """An open list's file was renamed in the library, or deleted."""
        if builder := self._showing(old):
            document = builder.open_list.document
            if new is None:
                document.forget_file()
            else:
                builder.open_list.edit(replace(document.force.roster, name=name), "Rename")
                document.mark_saved(new.resolve(), open_list(new).force.roster)
            self._tabs.changed.emit()


def _is_typed(source: Path | str) -> bool:
    return is_file(source) and Path(source).suffix.lower() not in LIST_SUFFIXES


def _kind(source: Path | str) -> str:
    with contextlib.suppress(OSError):
        return kind_of_file(Path(source)) if is_file(Path(source)) else ""
    return ""


def _remembered_files(key: str) -> list[Path]:
    paths = (Path(str(name)) for name in settings.recall(key, list[object]()))
    return [path for path in paths if is_file(path)]
