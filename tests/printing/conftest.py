from dataclasses import dataclass
from functools import cached_property

import pypdfium2
import pytest

from listbuilder.app.files import open_list
from listbuilder.app.printing import make_pack
from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.printing.options import PrintOptions

MM = 72 / 25.4


@dataclass(frozen=True)
class Box:
    """Points from the bottom left of a page, as in the PDF."""

    left: float
    bottom: float
    right: float
    top: float
    text: str = ""
    size: float = 0
    upright: bool = True

    @property
    def millimetres(self):
        return (self.right - self.left) / MM, (self.top - self.bottom) / MM

    def holds(self, other, inset=0):
        across = self.left + inset <= other.left and other.right <= self.right - inset
        return across and self.bottom + inset <= other.bottom and other.top <= self.top - inset

    def overlaps(self, other, by=0.4):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > by and min(self.top, other.top) - max(self.bottom, other.bottom) > by


class ReadPage:
    """A page read back by pdfium: its runs of text, and the bounds of its paths."""

    def __init__(self, page):
        self.page = page
        self.box = Box(0, 0, *page.get_size())

    @cached_property
    def runs(self):
        words = self.page.get_textpage()
        found = self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=words)
        return [Box(*o.get_bounds(), o.extract(), o.get_font_size(), o.get_matrix().d > 0) for o in found]

    @cached_property
    def paths(self):
        return [Box(*o.get_bounds()) for o in self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]

    @property
    def text(self):
        return self.text_in(self.box)

    def text_in(self, box):
        return " ".join(" ".join(run.text for run in self.runs if box.holds(run)).split())

    def sized(self, width, height):
        """The paths of this size in millimetres, within 0.1."""
        wanted = pytest.approx((width, height), abs=0.1)
        return list(dict.fromkeys(path for path in self.paths if path.millimetres == wanted))

    def collisions(self):
        runs = sorted((run for run in self.runs if run.text.strip()), key=lambda run: run.bottom)
        return [
            (one.text, other.text)
            for at, one in enumerate(runs)
            for other in runs[at + 1 : at + 40]
            if one.overlaps(other, by=0.7)
        ]


@pytest.fixture
def read():
    """Reads a PDF back as pages."""
    documents = []

    def read(pdf):
        documents.append(pypdfium2.PdfDocument(pdf))
        return [ReadPage(page) for page in documents[-1]]

    yield read
    for document in documents:
        document.close()


@pytest.fixture
def printed(read):
    """Prints forces or samples, on A4 unless told, and reads the pages back."""

    def printed(*forces, **options):
        forces = [open_list(force).force if isinstance(force, str) else force for force in forces]
        return read(make_pack(forces, PrintOptions(**{"paper": "a4", **options})).pdf)

    return printed


@pytest.fixture
def warband():
    """Makes a warband of Soldiers with these names. `notes` and `photo` are the first's."""

    def warband(*names, notes="", photo=None, **fields):
        roster = Roster("ssusr", **{"name": "Patrol", "points": 200, **fields})
        for at, name in enumerate(names):
            extras = {} if at else {"notes": notes, "photo": photo}
            roster = roster.adding(Unit(name, {"class": "Soldier", "might": 3, "leader": not at}, **extras))
        return force_of(roster)

    return warband
