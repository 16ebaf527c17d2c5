"""Writing drawings as the pages of a PDF."""

import hashlib
import io
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, groupby, zip_longest
from math import cos, dist, radians, sin

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from listbuilder.printing import fonts
from listbuilder.printing.colours import WHITE, channels
from listbuilder.printing.drawing import Drawing, Gradient, Label, Link, Picture, Placed, Point, Shape, Tick
from listbuilder.printing.outlines import FONT_LOCK, Outline, borrowed_font

rl_config.useA85 = 0  # That encoding is slow, and makes the file a quarter larger.

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Page:
    """A page, with the entries of the PDF's contents that lead to it, and the names that links know it by."""

    drawing: Drawing
    bookmarks: tuple[str, ...] = ()
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Printout:
    """A finished PDF, and what the player should know before printing it."""

    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def write_pdf(title: str, pages: Sequence[Page], sides: str = "single") -> Printout:
    """The pages as a PDF that asks to be printed at true size. The same pages give the same bytes."""
    texts = dict.fromkeys((label.text, label.font) for page in pages for label in page.drawing.labels())
    stream = io.BytesIO()
    with FONT_LOCK:
        sources = dict.fromkeys(glyph.source for text, font in texts for glyph in fonts.glyphs(text, font))
        # ReportLab would otherwise name Helvetica, which it does not embed.
        first = fonts.load(next((font for _, font in texts), "figo")).fontName
        canvas = Canvas(stream, invariant=True, initialFontName=first, lang="en")  # type: ignore[arg-type]
        canvas.setTitle(fonts.printable(title))
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Listbuilder")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", _DUPLEX.get(sides, "Simplex"))
        painter = _Painter(canvas, _font_names(sources))
        for number, page in enumerate(pages):
            canvas.setPageSize((page.drawing.width, page.drawing.height))
            for name in page.names:
                canvas.bookmarkPage(name)
            for at, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{at}")
                canvas.addOutlineEntry(fonts.printable(bookmark), f"{number}.{at}")
            canvas.addLiteral(f"1 0 0 -1 0 {page.drawing.height:.3f} cm 1 j")
            painter.paint(page.drawing, (0, page.drawing.height))
            canvas.showPage()
        canvas.save()
    warnings = fonts.warnings_for({character for text, _ in texts for character in text})
    return Printout(stream.getvalue(), len(pages), tuple(warnings))


def _font_names(sources: Collection[str | Outline]) -> dict[str | Outline, str]:
    """The font for each source of glyphs. A font holds one form of a letter, so outlines may need several."""
    names: dict[str | Outline, str] = {source: source for source in sources if isinstance(source, str)}
    forms: dict[str, list[Outline]] = {}
    for source in sources:
        if isinstance(source, Outline):
            forms.setdefault(source.character, []).append(source)
    for layer in zip_longest(*forms.values()):
        outlines = tuple(filter(None, layer))
        names |= dict.fromkeys(outlines, _register(outlines))
    return names


@lru_cache(maxsize=64)
def _register(outlines: tuple[Outline, ...]) -> str:
    name = f"Borrowed{hashlib.sha256(repr(outlines).encode()).hexdigest()[:12]}"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(borrowed_font(name, outlines)), asciiReadable=False))
    return name


@lru_cache(maxsize=512)
def _ink(colour: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(colour))


class _Painter:
    """Paths go in as operators: ReportLab's own calls spend most of a pack's time formatting numbers."""

    def __init__(self, canvas: Canvas, font_names: Mapping[str | Outline, str]) -> None:
        self.canvas = canvas
        self.font_names = font_names
        self.ticks = count(1)

    def paint(self, drawing: Drawing, origin: Point) -> None:
        """`origin` is from the page's bottom left, for links and ticks, which are never turned or scaled."""
        for mark in drawing.marks:
            match mark:
                case Label():
                    self._label(mark)
                case Placed():
                    self._placed(mark, origin)
                case Shape():
                    self._shape(mark)
                case Gradient():
                    self._gradient(mark)
                case Link():
                    x, y = origin
                    self.canvas.linkAbsolute("", mark.page, (x, y - mark.height, x + mark.width, y))
                case Tick():
                    self._tick(mark, origin)
                case Picture():
                    self.canvas.addLiteral(f"q 1 0 0 -1 0 {mark.height:.2f} cm")
                    self.canvas.drawImage(ImageReader(io.BytesIO(mark.jpeg)), 0, 0, mark.width, mark.height)
                    self.canvas.addLiteral("Q")

    def _placed(self, placed: Placed, origin: Point) -> None:
        if placed.turn or placed.scale != 1:
            across, down = (placed.scale * part(radians(placed.turn)) for part in (cos, sin))
            matrix = f"{across:.5f} {down:.5f} {-down:.5f} {across:.5f}"
        else:
            matrix = "1 0 0 1"
        clip = f" {placed.clip} W n" if placed.clip else ""
        self.canvas.addLiteral(f"q {matrix} {placed.x:.3f} {placed.y:.3f} cm{clip}")
        self.paint(placed.drawing, (origin[0] + placed.x, origin[1] - placed.y))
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

    def _tick(self, tick: Tick, origin: Point) -> None:
        self.canvas.acroForm.checkbox(
            name=f"box{next(self.ticks)}",
            tooltip=fonts.printable(tick.hint),
            x=round(origin[0]),
            y=round(origin[1] - tick.side),
            size=round(tick.side),
            buttonStyle="cross",
            borderWidth=1,
            borderColor=HexColor(tick.colour),
            fillColor=HexColor(WHITE),
            textColor=HexColor(tick.colour),
            fieldFlags="",
        )

    def _label(self, label: Label) -> None:
        self.canvas.addLiteral(f"q {_ink(label.colour)} rg 1 0 0 -1 {label.x:.2f} {label.y:.2f} cm")
        text = self.canvas.beginText()
        for font, run in groupby(fonts.glyphs(label.text, label.font), lambda g: self.font_names[g.source]):
            text.setFont(font, label.size, 0)
            text.textOut("".join(glyph.character for glyph in run))
        self.canvas.drawText(text)
        self.canvas.addLiteral("Q")
