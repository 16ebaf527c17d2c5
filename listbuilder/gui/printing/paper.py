"""A PDF's pages as Qt images, and sending them to a printer at true size."""

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.drawing import INCH
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.raster import page_image, page_sizes

_DPI = 300
_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DUPLEX = {"long": QPrinter.DuplexMode.DuplexLongSide, "short": QPrinter.DuplexMode.DuplexShortSide}


def qt_image(image: Image.Image) -> QImage:
    """An RGB picture, copied for Qt."""
    return QImage(image.tobytes(), *image.size, image.width * 3, QImage.Format.Format_RGB888).copy()


def printer_for(options: PrintOptions, title: str) -> QPrinter:
    """The default printer, set to the job's paper and flip."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAPERS[options.paper]))
    printer.setDuplex(_DUPLEX.get(options.sides, QPrinter.DuplexMode.DuplexNone))
    return printer


def send(pdf: bytes, printer: QPrinter) -> None:
    """Print the printer's range of pages, centred on its paper and never scaled."""
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    ranges, sizes = printer.pageRanges(), page_sizes(pdf)
    chosen = [at for at in range(len(sizes)) if ranges.isEmpty() or ranges.contains(at + 1)]
    painter = QPainter()
    if not painter.begin(printer):
        raise ListbuilderError("the printer could not be started: check that it is connected, or save a PDF")
    try:
        for at in chosen:
            if at != chosen[0]:
                printer.newPage()
            image = page_image(pdf, at, round(sizes[at][0] / INCH * _DPI))
            if image.width > image.height:
                image = image.transpose(Image.Transpose.ROTATE_90)
            target = QRectF(0, 0, *(length / INCH * printer.resolution() for length in sorted(sizes[at])))
            target.moveCenter(printer.paperRect(QPrinter.Unit.DevicePixel).center())
            painter.drawImage(target, qt_image(image))
    finally:
        painter.end()
