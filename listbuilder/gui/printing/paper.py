"""What a printer can do, and sending it a PDF's pages at true size."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrinterInfo

from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.drawing import INCH
from listbuilder.printing.options import MOST_MARGIN, PAPERS, PrintOptions
from listbuilder.printing.raster import excerpt, page_image, page_sizes

_DPI = 300
_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DUPLEX = {"long": QPrinter.DuplexMode.DuplexLongSide, "short": QPrinter.DuplexMode.DuplexShortSide}
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # Qt's PPK_CupsOptions, which has no public name.
_CUPS_SECONDS = 60


def qt_image(image: Image.Image) -> QImage:
    """An RGB picture, copied for Qt."""
    return QImage(image.tobytes(), *image.size, image.width * 3, QImage.Format.Format_RGB888).copy()


def any_printer() -> bool:
    """Whether this computer has a printer at all."""
    return bool(QPrinterInfo.availablePrinterNames())


def printer_for(options: PrintOptions, title: str) -> QPrinter:
    """The default printer, set to the job's paper and flip."""
    # In its high-resolution mode, Qt on Windows takes a driver's resolution down the page for both axes.
    printer = QPrinter(QPrinter.PrinterMode.ScreenResolution)
    printer.setDocName(title)
    printer.setPageSize(page_size(options))
    set_sides(printer, options.sides)
    return printer


def page_size(options: PrintOptions) -> QPageSize:
    """The job's paper."""
    return QPageSize(_PAPERS[options.paper])


def set_sides(printer: QPrinter, sides: str) -> None:
    """Print on one side, or on both with the flip that the backs were laid out for."""
    printer.setDuplex(_DUPLEX.get(sides, QPrinter.DuplexMode.DuplexNone))


def can_flip(printer: QPrinter, sides: str) -> bool:
    """Whether the printer turns the paper over by itself on this edge. A file needs no turning."""
    return bool(printer.outputFileName()) or _DUPLEX[sides] in QPrinterInfo(printer).supportedDuplexModes()


def paused(printer: QPrinter) -> bool:
    """Whether the printer's queue has stopped, so that a job would wait in it."""
    return not printer.outputFileName() and QPrinterInfo(printer).state() == QPrinter.PrinterState.Error


def suited(options: PrintOptions, layout: QPageLayout) -> PrintOptions:
    """The job on a printer's paper, inside the margins that its driver gives."""
    layout = QPageLayout(layout)
    layout.setUnits(QPageLayout.Unit.Millimeter)
    size, lost = layout.pageSize(), layout.minimumMargins()
    paper = next((name for name, known in _PAPERS.items() if known == size.id()), options.paper)
    (width, height), sheet = PAPERS[paper], size.size(QPageSize.Unit.Millimeter)
    # A page is centred on paper of another size. The wider of two opposite margins serves for both,
    # so that backs still mirror their fronts.
    side = max(lost.left(), lost.right()) + (width - sheet.width()) / 2
    end = max(lost.top(), lost.bottom()) + (height - sheet.height()) / 2
    if max(side, end) > MOST_MARGIN:
        raise ListbuilderError(f"{size.name()} paper is too small in this printer: choose A4 or US Letter")
    unprintable = (round(max(side, 0), 2), round(max(end, 0), 2))
    return options.model_copy(update={"paper": paper, "unprintable": unprintable})


def chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The pages that the system's dialog asks for, counted from 0."""
    typed = _cups_options(printer).get("page-ranges")
    ranges = QPageRanges.fromString(typed) if typed else printer.pageRanges()
    return [at for at in range(count) if ranges.isEmpty() or ranges.contains(at + 1)]


def in_order(printer: QPrinter, pages: Sequence[int | None]) -> list[int | None]:
    """The pages as they must be sent. None is an empty page, which keeps each back with its front."""
    if printer.pageOrder() == QPrinter.PageOrder.FirstPageFirst:
        return list(pages)
    if printer.duplex() != QPrinter.DuplexMode.DuplexNone and len(pages) % 2:
        return [None, *reversed(pages)]
    return list(reversed(pages))


def send(pdf: bytes, printer: QPrinter) -> None:
    """Print the printer's range of pages, in its order."""
    for _ in sending(pdf, printer, in_order(printer, chosen_pages(printer, len(page_sizes(pdf))))):
        pass


def sending(pdf: bytes, printer: QPrinter, pages: Sequence[int | None]) -> Iterator[str]:
    """Print these pages, centred and never scaled, telling of each. Stopping early drops the job."""
    if not pages:
        raise ListbuilderError("none of the chosen pages exists")
    pdf = excerpt(pdf, pages)
    if program := _cups_program(printer):
        _queue(pdf, printer, program)
    else:
        yield from _paint(pdf, printer)


def _cups_program(printer: QPrinter) -> str | None:
    """The command that takes jobs for this printer, on systems where Qt does not hear of a refusal."""
    native = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    return shutil.which("lp") if native and sys.platform not in ("win32", "darwin") else None


def _cups_options(printer: QPrinter) -> dict[str, str]:
    """What the system's dialog chose for CUPS. Other systems have none."""
    words = printer.printEngine().property(_CUPS_OPTIONS) or []
    return dict(zip(words[::2], words[1::2], strict=True))


def _queue(pdf: bytes, printer: QPrinter, program: str) -> None:
    """Hand CUPS the PDF itself."""
    flips = {_DUPLEX["long"]: "two-sided-long-edge", _DUPLEX["short"]: "two-sided-short-edge"}
    options = _cups_options(printer) | {
        "media": printer.pageLayout().pageSize().key(),
        "sides": flips.get(printer.duplex(), "one-sided"),
        "Collate": str(printer.collateCopies()),
        "print-scaling": "none",
    }
    options.pop("page-ranges", None)
    if printer.colorMode() == QPrinter.ColorMode.GrayScale:
        options["print-color-mode"] = "monochrome"
    command = [program, "-d", printer.printerName(), "-t", printer.docName(), "-n", str(printer.copyCount())]
    command += [f"-o{name}={value}" for name, value in options.items() if value]
    try:
        done = subprocess.run(command, input=pdf, capture_output=True, timeout=_CUPS_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ListbuilderError("the print service did not answer: try again, or save a PDF") from error
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().removeprefix(f"{program}: ")
        raise ListbuilderError(f"the printer refused the job: {cause}")


def _paint(pdf: bytes, printer: QPrinter) -> Iterator[str]:
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    printer.setResolution(_DPI)
    sizes, copies = page_sizes(pdf), 1 if printer.supportsMultipleCopies() else printer.copyCount()
    pages = list(range(len(sizes))) * copies
    painter = QPainter()
    if not painter.begin(printer):
        raise ListbuilderError("the printer could not be started: check that it is connected, or save a PDF")
    stopped = ListbuilderError("the printer stopped taking pages: check its queue, or save a PDF")
    try:
        for number, at in enumerate(pages):
            yield f"Sending page {number + 1} of {len(pages)}…"
            if number and not printer.newPage():
                raise stopped
            image = page_image(pdf, at, round(sizes[at][0] / INCH * _DPI))
            if image.width > image.height:
                image = image.transpose(Image.Transpose.ROTATE_90)
            painter.drawImage(_target(printer, *sorted(sizes[at])), qt_image(image))
    except BaseException:
        printer.abort()
        raise
    finally:
        ended = painter.end()
    if not ended or printer.printerState() in (QPrinter.PrinterState.Error, QPrinter.PrinterState.Aborted):
        raise stopped


def _target(printer: QPrinter, width: float, height: float) -> QRectF:
    """A page of this size in points, in the printer's dots, at the middle of its paper."""
    across, down = printer.logicalDpiX() / INCH, printer.logicalDpiY() / INCH
    paper = printer.paperRect(QPrinter.Unit.Point)
    left, top = (paper.width() - width) / 2, (paper.height() - height) / 2
    return QRectF(left * across, top * down, width * across, height * down)
