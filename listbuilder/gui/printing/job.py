"""One press of Print: choosing a printer, suiting the pack to it, and sending it off the window's thread."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import counted
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.printing import paper
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.pdf import Printout


class PrintJob(QObject):
    """`choose` gives the options that the printer needs; `send` then takes the PDF made with them."""

    progress = Signal(object)
    ended = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.busy = False
        self._window = window
        self._printer: QPrinter | None = None
        self._pages_seen = 0
        self._by_hand = False
        self._pdf = b""
        self._backs: list[int | None] = []
        self._task = Task(self)
        self._task.progress.connect(self.progress)
        self._task.done.connect(self._sent)
        self._task.failed.connect(self.fail)

    def choose(self, options: PrintOptions, title: str, pages: int) -> PrintOptions | None:
        """Ask for a printer, and what to do if it cannot print backs. None on Cancel."""
        printer = paper.printer_for(options, title)
        chooser = QPrintDialog(printer, self._window)
        chooser.setOption(QPrintDialog.PrintDialogOption.PrintCurrentPage, False)
        chooser.setMinMax(1, pages)
        if not (prompts.run(chooser) and self._agree_on_paper(printer, options)):
            return None
        try:
            options = paper.suited(options, printer.pageLayout())
        except ListbuilderError as error:
            self.fail(str(error))
            return None
        self._by_hand = False
        if options.duplex and not paper.can_flip(printer, options.sides):
            text = (
                f"{printer.printerName()} prints on one side only. You can put the sheets through a second "
                "time for their backs, or print each back beside its front, to fold and glue."
            )
            answer = prompts.ask(
                self._window, "One-sided printer", text, ["Backs by hand", "Fold-over cards"]
            )
            if answer is None:
                return None
            self._by_hand = answer == 0
            if not self._by_hand:
                options = options.model_copy(update={"sides": "fold"})
        paper.set_sides(printer, "single" if self._by_hand else options.sides)
        self._printer, self._pages_seen, self.busy = printer, pages, True
        return options

    def send(self, printout: Printout) -> None:
        """Print the chosen pages: all of them, or for now only the fronts."""
        assert self._printer
        pages = paper.chosen_pages(self._printer, printout.pages)
        some = len(paper.chosen_pages(self._printer, self._pages_seen)) < self._pages_seen
        if printout.pages != self._pages_seen and some:
            self.fail(
                f"on this printer the pack takes {counted(printout.pages, 'page')}, not {self._pages_seen}. "
                "The preview now shows them: choose your pages again"
            )
            return
        self._pdf, self._backs = printout.pdf, []
        if self._by_hand and len({page % 2 for page in pages}) == 2:
            sheets = sorted({page - page % 2 for page in pages})
            self._backs = [front + 1 if front + 1 in pages else None for front in sheets]
            self._start([front if front in pages else None for front in sheets])
        else:
            self._start(pages)

    def stop(self) -> None:
        """Send no more."""
        self._task.cancel()
        self._end("Printing was stopped.")

    def fail(self, cause: str) -> None:
        """End the job, and say why."""
        prompts.tell(self._window, "The pack was not printed", cause[:1].upper() + cause[1:])
        self._end("The pack was not printed.")

    def _agree_on_paper(self, printer: QPrinter, options: PrintOptions) -> bool:
        """The system's dialog may go back to the driver's own paper unasked, so neither choice is assumed."""
        ours, theirs = paper.page_size(options), printer.pageLayout().pageSize()
        if ours.id() == theirs.id():
            return True
        text = f"The pack is laid out for {ours.name()}, and the printer is set to {theirs.name()}."
        answer = prompts.ask(
            self._window, "Which paper is in the printer?", text, [ours.name(), theirs.name()]
        )
        if answer == 0:
            printer.setPageSize(ours)
        return answer is not None

    def _start(self, chosen: Sequence[int | None]) -> None:
        assert self._printer
        printer, pdf, pages = self._printer, self._pdf, paper.in_order(self._printer, chosen)

        def work(job: Job) -> bool:
            for step in paper.sending(pdf, printer, pages):
                if job.cancelled():
                    break
                job.report(step)
            return paper.paused(printer)

        self.progress.emit("Sending to the printer…")
        self._task.start(work)

    def _sent(self, paused: bool) -> None:
        backs, self._backs = self._backs, []
        if paused:
            text = "The pages are waiting in its queue. Resume it in your computer's printer settings."
            prompts.tell(self._window, "The printer is paused", text)
        if not backs:
            self._end("Waiting for the printer, which is paused." if paused else "Sent to the printer.")
            return
        text = (
            "When the fronts have printed, put the sheets back in the tray with their other side ready to "
            "print. Flip them on the edge that is named beside the cards.\n\n"
            "Which sheet will the printer take first?"
        )
        answers = ["The first that it printed", "The last that it printed"]
        answer = prompts.ask(self._window, "Now the backs", text, answers)
        if answer is None:
            self._end("The fronts were sent, and no backs.")
        else:
            self._start(backs[::-1] if answer else backs)

    def _end(self, status: str) -> None:
        self.busy = False
        self.ended.emit(status)
