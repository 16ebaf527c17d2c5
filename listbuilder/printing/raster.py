"""Pictures of the real PDF, for previews, printers, PNG cards and Tabletop Simulator."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from math import ceil, sqrt

import pypdfium2
from PIL import Image

_PDFIUM_LOCK = threading.Lock()  # pdfium must never be entered by two threads, even for different files.
_DECK_SIDE = 4096
_DECK_COLUMNS, _DECK_ROWS = 10, 7
DECK_CARDS = _DECK_COLUMNS * _DECK_ROWS - 1


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Each page's width and height, in points."""
    with opened(pdf) as document:
        return [document.get_page_size(at) for at in range(len(document))]


def page_image(pdf: bytes, number: int, width: int) -> Image.Image:
    """One page, counted from 0, this many pixels wide."""
    with opened(pdf) as document:
        page = document[number]
        # pdfium rounds sizes up, so aim just short of the width.
        bitmap = page.render(scale=(width - 0.01) / page.get_width(), rev_byteorder=True)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        return image


def excerpt(pdf: bytes, pages: Sequence[int | None]) -> bytes:
    """A PDF of these pages, counted from 0, in this order. None is an empty page."""
    stream = io.BytesIO()
    with opened(pdf) as document, closing(pypdfium2.PdfDocument.new()) as chosen:
        chosen.import_pages(document, [page for page in pages if page is not None])
        for at, page in enumerate(pages):
            if page is None:
                chosen.new_page(*document.get_page_size(0), index=at).close()
        chosen.save(stream)
    return stream.getvalue()


def png(image: Image.Image, dpi: int = 96) -> bytes:
    """The picture as a file."""
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=2, dpi=(dpi, dpi))
    return stream.getvalue()


def deck_grid(cards: int) -> tuple[int, int]:
    """The columns and rows of a Tabletop Simulator sheet for these cards and the hidden face."""
    columns = min(max(ceil(sqrt((cards + 1) * 1.4)), 2), _DECK_COLUMNS)
    return columns, max(ceil((cards + 1) / columns), 2)


def deck_sheet(pdf: bytes, pages: Sequence[int], hidden: int) -> Image.Image:
    """Those pages in a grid, with the hidden face in its last cell."""
    columns, rows = deck_grid(len(pages))
    width = _DECK_SIDE // columns
    last = page_image(pdf, hidden, width)
    sheet = Image.new("RGB", (width * columns, last.height * rows), "white")
    for at, number in enumerate(pages):
        sheet.paste(page_image(pdf, number, width), (at % columns * width, at // columns * last.height))
    sheet.paste(last, (sheet.width - width, sheet.height - last.height))
    return sheet


@contextmanager
def opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """The PDF, with pdfium held for this thread. Any other way in can crash while a preview renders."""
    with _PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        try:
            yield document
        finally:
            document.close()
