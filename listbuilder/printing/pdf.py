"""Writing drawings as the pages of a PDF."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, dist, radians, sin

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from listbuilder.printing import fonts
from listbuilder.printing.colours import channels
from listbuilder.printing.drawing import Drawing, Gradient, Label, Picture, Placed, Shape
from listbuilder.printing.outlines import FONT_LOCK, borrowed_font

rl_config.useA85 = 0  # That encoding is slow, and makes the file a quarter larger.

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Page:
    """A page, with its entry in the PDF's contents if it opens a part."""

    drawing: Drawing
    bookmark: str = ""


@dataclass(frozen=True)
class Printout:
    """A finished PDF, and what the player should know before printing it."""

    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def write_pdf(title: str, pages: Sequence[Page], sides: str = "") -> Printout:
    """The pages as a PDF that asks to be printed at true size. The same pages give the same bytes."""
    texts = dict.fromkeys((label.text, label.font) for page in pages for label in page.drawing.labels())
    stream = io.BytesIO()
    with FONT_LOCK:
        stretches = [run for text, font in texts for run in fonts.runs(text, font)]
        borrowed = "".join(sorted({c for font, text in stretches if font == fonts.BORROWED for c in text}))
        # ReportLab would otherwise name Helvetica, which it does not embed.
        first = fonts.load(next((font for _, font in texts), "figo")).fontName
        canvas = Canvas(stream, invariant=True, initialFontName=first, lang="en")  # type: ignore[arg-type]
        canvas.setTitle(fonts.printable(title))
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Listbuilder")
        canvas.setViewerPreference("PrintScaling", "None")
        if sides in _DUPLEX:
            canvas.setViewerPreference("Duplex", _DUPLEX[sides])
        painter = _Painter(canvas, _register(borrowed) if borrowed else "")
        for number, page in enumerate(pages):
            canvas.setPageSize((page.drawing.width, page.drawing.height))
            if page.bookmark:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(fonts.printable(page.bookmark), str(number))
            canvas.addLiteral(f"1 0 0 -1 0 {page.drawing.height:.3f} cm 1 j")
            painter.paint(page.drawing)
            canvas.showPage()
        canvas.save()
    warnings = fonts.warnings_for({character for text, _ in texts for character in text})
    return Printout(stream.getvalue(), len(pages), tuple(warnings))


@lru_cache(maxsize=32)
def _register(characters: str) -> str:
    name = f"Borrowed{hashlib.sha256(characters.encode()).hexdigest()[:12]}"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(borrowed_font(name, characters)), asciiReadable=False))
    return name


@lru_cache(maxsize=512)
def _ink(colour: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(colour))


class _Painter:
    """Paths go in as operators: ReportLab's own calls spend most of a pack's time formatting numbers."""

    def __init__(self, canvas: Canvas, borrowed: str) -> None:
        self.canvas = canvas
        self.borrowed = borrowed

    def paint(self, drawing: Drawing) -> None:
        for mark in drawing.marks:
            match mark:
                case Label():
                    self._label(mark)
                case Placed():
                    self._placed(mark)
                case Shape():
                    self._shape(mark)
                case Gradient():
                    self._gradient(mark)
                case Picture():
                    self.canvas.addLiteral(f"q 1 0 0 -1 0 {mark.height:.2f} cm")
                    self.canvas.drawImage(ImageReader(io.BytesIO(mark.jpeg)), 0, 0, mark.width, mark.height)
                    self.canvas.addLiteral("Q")

    def _placed(self, placed: Placed) -> None:
        if placed.turn or placed.scale != 1:
            across, down = (placed.scale * part(radians(placed.turn)) for part in (cos, sin))
            matrix = f"{across:.5f} {down:.5f} {-down:.5f} {across:.5f}"
        else:
            matrix = "1 0 0 1"
        clip = f" {placed.clip} W n" if placed.clip else ""
        self.canvas.addLiteral(f"q {matrix} {placed.x:.3f} {placed.y:.3f} cm{clip}")
        self.paint(placed.drawing)
        self.canvas.addLiteral("Q")

    def _shape(self, shape: Shape) -> None:
        style = f"{_ink(shape.fill)} rg " if shape.fill else ""
        if shape.stroke:
            style += f"{_ink(shape.stroke)} RG {shape.weight:.2f} w [{'2 2' if shape.dashed else ''}] 0 d "
        verb = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        self.canvas.addLiteral(f"{style}{shape.path} {verb}")

    def _gradient(self, gradient: Gradient) -> None:
        colours = [HexColor(colour) for colour in gradient.colours]
        self.canvas.addLiteral(f"q {gradient.path} W n")
        if gradient.radial:
            self.canvas.radialGradient(*gradient.start, dist(gradient.start, gradient.end), colours)
        else:
            self.canvas.linearGradient(*gradient.start, *gradient.end, colours)
        self.canvas.addLiteral("Q")

    def _label(self, label: Label) -> None:
        self.canvas.addLiteral(f"q {_ink(label.colour)} rg 1 0 0 -1 {label.x:.2f} {label.y:.2f} cm")
        text = self.canvas.beginText()
        for font, characters in fonts.runs(label.text, label.font):
            text.setFont(self.borrowed if font == fonts.BORROWED else font, label.size, 0)
            text.textOut(characters)
        self.canvas.drawText(text)
        self.canvas.addLiteral("Q")
