"""The print dialog: options beside a live preview of the real PDF."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QMenu, QPushButton, QWidget

from listbuilder.app import printing
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.widgets import (
    STRETCH,
    button,
    column,
    icon_button,
    label,
    panel,
    row,
    scrolling,
    set_role,
    tip,
)
from listbuilder.gui.printing import paper
from listbuilder.gui.printing.choices import Choices
from listbuilder.gui.printing.job import PrintJob
from listbuilder.gui.printing.preview import PdfView
from listbuilder.printing.pdf import Printout
from listbuilder.printing.raster import page_sizes
from listbuilder.storage.safe_write import write_whole

_PAUSE_MS = 120
_MOST_SHOWN = 600


class PrintDialog(QDialog):
    """Saves or prints exactly the PDF that it shows."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print")
        self.resize(1260, 660)
        self.printout: Printout | None = None
        self._open_list = open_list
        self._forces: Sequence[Force] = [open_list.force]
        self.choices, self.view = Choices(open_list), PdfView()
        self.status, self.notes, self._zoom = label(), label(role="warn", wrap=True), label(role="muted")
        self.print_button = button("&Print…", self.print_out, "printer")
        self.save_button = button("&Save PDF…", self.save_pdf, "file-pdf-box", primary=True)
        self.phone_button = button("Save P&hone Pack…", self.save_phone_pack, "cellphone")
        self.phone_button.setToolTip(tip("One PDF for your phone, with links and boxes to tick."))
        self.pictures_button = QPushButton("Save P&ictures", autoDefault=False)
        menu = QMenu(self.pictures_button)
        menu.addAction("PNG Cards…", lambda: self.save_pictures(tabletop=False))
        menu.addAction("Tabletop Simulator Sheets…", lambda: self.save_pictures(tabletop=True))
        self.pictures_button.setMenu(menu)
        self.job, self._awaited, self._closing = PrintJob(self), False, False
        self.job.progress.connect(self.status.setText)
        self.job.ended.connect(self._printed)
        self.stop_button = button("S&top Printing", self.job.stop, "stop")
        self._lay_out()
        self._making, self._saving = Task(self), Task(self)
        self._making.done.connect(self._made)
        self._making.failed.connect(self._not_made)
        self._saving.done.connect(self.status.setText)
        self._saving.failed.connect(lambda cause: self._failed("Nothing was saved", cause))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._make)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._outdated)
        self.choices.changed.connect(self._outdated)
        self.view.zoomed.connect(lambda: self._zoom.setText(f"{self.view.zoom:.0%}" if self.printout else ""))
        self._outdated()

    def save_pdf(self) -> None:
        """Write the PDF where the player chooses."""
        printout = self.printout
        path = printout and prompts.file_to_save(
            self, "Save PDF", self._forces[0].name, ".pdf", "PDF (*.pdf)"
        )
        if printout and path:
            try:
                write_whole(path, printout.pdf)
            except ListbuilderError as error:
                self._failed("The PDF was not saved", str(error))
            else:
                self.status.setText(f"Saved {path.name} in {path.parent}")

    def print_out(self) -> None:
        """Lay the pack out for the printer that the player chooses, and send it."""
        if not self.printout:
            return
        if not paper.any_printer():
            text = "This computer has no printer set up. You can save a PDF, and print that elsewhere."
            if prompts.ask(self, "No printer", text, ["Save PDF"]) == 0:
                self.save_pdf()
        elif options := self.job.choose(self.choices.options(), self._forces[0].name, self.printout.pages):
            self._awaited = True
            self.choices.adopt(options)

    def save_phone_pack(self) -> None:
        """Write the ticked parts as a PDF for a phone, where the player chooses."""
        forces, options = self._forces, self.choices.usual()

        def work(path: Path) -> str:
            write_whole(path, printing.make_phone_pack(forces, options).pdf)
            return f"Saved {path.name}. Send it to your phone."

        name = f"{forces[0].name} (phone)"
        if path := prompts.file_to_save(self, "Save phone pack", name, ".pdf", "PDF (*.pdf)"):
            self.status.setText("Saving the phone pack…")
            self._saving.start(lambda job: work(path))

    def save_pictures(self, tabletop: bool) -> None:
        """Write the cards as PNGs, or as Tabletop Simulator sheets, in a folder that the player chooses."""
        forces, options = self._forces, self.choices.options()

        def work(folder: Path) -> str:
            files, _ = printing.save_pictures(forces, options, folder, tabletop)
            return f"Saved {counted(len(files), 'picture')} in {folder.name}."

        if folder := prompts.folder_to_use(self, "Choose a folder for the pictures"):
            self.status.setText("Saving pictures…")
            self._saving.start(lambda job: work(folder))

    def done(self, result: int) -> None:
        if self.job.busy:  # Closing would drop the pages that are not yet sent.
            self._closing = True
            return
        printing.remember_options(self.choices.usual())
        self._pause.stop()
        self._making.cancel()
        super().done(result)

    def _lay_out(self) -> None:
        zooms = {
            "magnify-minus-outline": ("Zoom out", ("Ctrl+-",), lambda: self.view.zoom_by(-1)),
            "magnify-plus-outline": ("Zoom in", ("Ctrl++", "Ctrl+="), lambda: self.view.zoom_by(1)),
            "fit-to-page-outline": ("Whole pages", ("Ctrl+0",), self.view.fit),
        }
        tools = []
        for emblem, (name, keys, action) in zooms.items():
            tools.append(icon_button(emblem, f"{name} ({keys[0]})", action))
            for key in keys:
                QShortcut(QKeySequence(key), self, action)
        side = panel(column(scrolling(self.choices)))
        side.setFixedWidth(self.choices.minimumSizeHint().width() + 44)  # With margins and a scroll bar.
        self.status.setMinimumWidth(1)
        top = row(self.status, self._zoom, *tools, grow=self.status, spacing=4)
        right = column(top, self.view, self.notes, grow=self.view, spacing=4)
        body, close = row(side, right, grow=right), button("Close", self.reject)
        buttons = (
            self.phone_button,
            self.pictures_button,
            self.stop_button,
            self.print_button,
            self.save_button,
            close,
        )
        self.setLayout(column(body, row(*buttons[:2], STRETCH, *buttons[2:]), grow=body))
        order = (*self.choices.tab_order, *tools, self.view, *buttons)
        for one, following in pairwise(order):
            self.setTabOrder(one, following)

    def _outdated(self) -> None:
        self._making.cancel()
        self._offer(None, "Preparing…")
        self._pause.start()

    def _make(self) -> None:
        # An editor that saves by replacing the file ends the watch on it, so it is renewed each time.
        if (file := self.choices.design.file()) and str(file) not in self._watcher.files():
            self._watcher.addPath(str(file))
        picker = self.choices.opponent
        pair, handicap = picker.pair(), self._open_list.handicap
        forces = self._forces = (
            handicap.printed(*pair) if pair and handicap else pair or [self._open_list.force]
        )
        if picker.opponent() and len(forces) == 1:  # The player would not choose whose rules to use.
            picker.setCurrentIndex(0)
            return
        try:
            options = self.choices.options()
        except ListbuilderError as error:
            self._not_made(str(error))
            return

        battle = self.choices.battle.values()

        def work(job: Job) -> object:
            printout = printing.make_pack(forces, options, battle)
            return printout, page_sizes(printout.pdf)

        self._making.start(work)

    def _made(self, result: tuple[Printout, list[tuple[float, float]]]) -> None:
        printout, sizes = result
        self._offer(printout, counted(printout.pages, "page"))
        self.view.show_pdf(printout.pdf, sizes)
        illegal = [f"{f.name} is illegal, and is marked so." for f in self._forces if not f.verdict.legal]
        self._note("\n".join((*illegal, *printout.warnings)), "warn")
        if self._awaited:
            self._awaited = False
            self.job.send(printout)

    def _printed(self, status: str) -> None:
        self._awaited = False
        self._offer(self.printout, status)
        if self._closing:
            self.reject()

    def _not_made(self, cause: str) -> None:
        self._offer(None, "Nothing to print")
        self.view.show_pdf(b"", [])
        self._note(cause[:1].upper() + cause[1:], "bad")
        if self._awaited:
            self.job.fail(cause)

    def _offer(self, printout: Printout | None, status: str) -> None:
        self.printout = printout
        self.status.setText(status)
        for control in (self.print_button, self.save_button, self.phone_button, self.pictures_button):
            control.setEnabled(printout is not None and not self.job.busy)
        self.choices.setEnabled(not self.job.busy)
        self.stop_button.setVisible(self.job.busy)

    def _note(self, text: str, role: str) -> None:
        self.notes.setText(text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…")
        self.notes.setVisible(bool(text))
        set_role(self.notes, role)

    def _failed(self, title: str, cause: str) -> None:
        self.status.setText(f"{title}.")
        prompts.tell(self, title, cause)
