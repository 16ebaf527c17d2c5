"""Printing, on a stand-in for a printer: Qt's own PDF writer, or a script in the place of CUPS's `lp`."""

import json
import sys
import threading

import pypdfium2
import pytest
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from listbuilder.app import printing
from listbuilder.app.files import open_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.printing import paper
from listbuilder.gui.printing.dialog import PrintDialog
from listbuilder.printing.drawing import Drawing, box
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.pdf import Page, write_pdf
from listbuilder.printing.raster import opened, page_image, page_sizes

# The system dialogs of Windows and macOS say this of the stand-in.
pytestmark = pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)

LETTER = PrintOptions(paper="letter")


def layout(size, *margins):
    margins = QMarginsF(*margins)
    upright, unit = QPageLayout.Orientation.Portrait, QPageLayout.Unit.Millimeter
    return QPageLayout(QPageSize(size), upright, margins, unit, margins)


DESKJET = layout(QPageSize.PageSizeId.Letter, 6.35, 12.7, 6.35, 12.7)


def greys(count):
    """A PDF whose pages can be told apart in any picture of them: the first is #101010, and so on."""
    pages = [Drawing(612, 792) for _ in range(count)]
    for number, page in enumerate(pages, 1):
        page.shape(box(0, 0, 612, 792), "#" + f"{number}0" * 3)
    return write_pdf("Greys", [Page(page) for page in pages]).pdf


def numbers(pdf):
    """The pages of `greys` in a PDF. An empty one is 16."""
    return [round(page_image(pdf, at, 10).getpixel((5, 5))[0] / 16) for at in range(len(page_sizes(pdf)))]


@pytest.fixture
def spool(tmp_path):
    return tmp_path / "spool.pdf"


@pytest.fixture
def printer(qapp, spool):
    printer = paper.printer_for(LETTER, "Test")
    printer.setOutputFileName(str(spool))
    return printer


@pytest.fixture
def lp(monkeypatch, tmp_path):
    """Installs an `lp` that keeps its arguments and input, or else refuses with some words."""
    if sys.platform == "win32":
        pytest.skip("Windows has no CUPS")

    def install(refusal=""):
        script = tmp_path / "lp"
        script.write_text(
            f"#!{sys.executable}\nimport json, pathlib, sys\n"
            f"pathlib.Path({str(tmp_path / 'job.pdf')!r}).write_bytes(sys.stdin.buffer.read())\n"
            f"pathlib.Path({str(tmp_path / 'job.json')!r}).write_text(json.dumps(sys.argv[1:]))\n"
            f"sys.exit({refusal!r} or 0)\n"
        )
        script.chmod(0o755)
        monkeypatch.setattr(paper, "_cups_program", lambda printer: str(script))

    return install


@pytest.fixture
def deskjet(qtbot, player, printer, monkeypatch):
    """Opens the dialog with a one-sided printer that loses 12.7 mm. Jobs go to `dialog.jobs`."""

    def deskjet(**options):
        printing.remember_options(
            PrintOptions(parts=("cards",), card_each=True, **{"paper": "letter", **options})
        )
        dialog = PrintDialog(OpenList(open_list("Restless Dead").force))
        dialog.jobs = []

        def sending(pdf, printer, pages):
            assert threading.current_thread() is not threading.main_thread()
            dialog.jobs.append(list(pages))
            yield "Sending page 1…"

        monkeypatch.setattr(paper, "sending", sending)
        monkeypatch.setattr(paper, "any_printer", lambda: True)
        monkeypatch.setattr(paper, "can_flip", lambda printer, sides: False)
        monkeypatch.setattr(paper, "printer_for", lambda options, title: printer)
        monkeypatch.setattr(printer, "pageLayout", lambda: DESKJET)
        monkeypatch.setattr(prompts, "run", lambda chooser: True)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(dialog.print_button.isEnabled, timeout=30_000)
        return dialog

    return deskjet


def press_print(qtbot, dialog):
    with qtbot.waitSignal(dialog.job.ended, timeout=30_000):
        dialog.print_button.click()


def test_a_printer_gets_the_chosen_pages_at_true_size(printer, spool):
    printer.setFromTo(2, 2)
    paper.send(greys(3), printer)
    assert page_sizes(spool.read_bytes()) == [pytest.approx((612, 792), abs=0.5)]
    assert numbers(spool.read_bytes()) == [2]
    with opened(spool.read_bytes()) as document:
        (picture,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert picture.get_bounds() == pytest.approx((0, 0, 612, 792), abs=0.25)


def test_each_axis_has_its_own_resolution(printer, spool, monkeypatch):
    monkeypatch.setattr(printer, "logicalDpiX", lambda: 600)
    paper.send(greys(1), printer)
    with opened(spool.read_bytes()) as document:
        (picture,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert picture.get_bounds() == pytest.approx((0, 0, 2 * 612, 792), abs=0.5)


def test_cups_gets_the_pdf_unscaled_and_reversed_backs_stay_with_fronts(printer, lp, tmp_path, monkeypatch):
    lp()
    monkeypatch.setattr(printer, "duplex", lambda: QPrinter.DuplexMode.DuplexLongSide)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    printer.setPageRanges(QPageRanges.fromString("1-3"))
    paper.send(greys(5), printer)
    assert numbers((tmp_path / "job.pdf").read_bytes()) == [16, 3, 2, 1]
    arguments = set(json.loads((tmp_path / "job.json").read_text()))
    assert {"-oprint-scaling=none", "-omedia=Letter", "-osides=two-sided-long-edge"} < arguments


def test_a_refused_job_says_why(printer, lp):
    lp('Destination "attic" is not accepting jobs.')
    with pytest.raises(ListbuilderError, match=r"refused the job: Destination .attic. is not accepting"):
        paper.send(greys(1), printer)


def test_a_printer_that_stops_taking_pages_is_a_failure(printer, monkeypatch):
    monkeypatch.setattr(printer, "newPage", lambda: False)
    with pytest.raises(ListbuilderError, match="stopped taking pages"):
        paper.send(greys(2), printer)


def test_the_job_takes_the_printer_s_paper_and_the_wider_of_opposite_margins():
    a4 = PrintOptions(paper="a4")
    assert paper.suited(a4, DESKJET) == a4.model_copy(update={"paper": "letter", "unprintable": (6.35, 12.7)})
    assert paper.suited(a4, layout(QPageSize.PageSizeId.A4, 3, 2, 4, 14)).unprintable == (4, 14)
    assert paper.suited(a4, layout(QPageSize.PageSizeId.A3, 5, 5, 5, 5)).unprintable == (0, 0)
    with pytest.raises(ListbuilderError, match="A5 paper is too small"):
        paper.suited(a4, layout(QPageSize.PageSizeId.A5, 5, 5, 5, 5))


def test_the_preview_and_the_job_are_laid_out_for_the_printer(qtbot, deskjet, player):
    dialog = deskjet(paper="a4")
    player.answers.append(1)
    press_print(qtbot, dialog)
    assert "laid out for A4, and the printer is set to Letter" in player.asked[0]
    assert (dialog.status.text(), dialog.jobs) == ("Sent to the printer.", [[0, 1]])
    assert page_sizes(dialog.printout.pdf) == [(612, 792)] * 2
    assert dialog.choices.options().unprintable == (6.35, 12.7)
    dialog.reject()
    assert printing.remembered_options().unprintable == (0, 0)


@pytest.mark.parametrize(("first_sheet", "backs"), [(0, [[1, 3]]), (1, [[3, 1]]), (None, [])])
def test_a_one_sided_printer_can_do_the_backs_by_hand(qtbot, deskjet, player, first_sheet, backs):
    dialog = deskjet(sides="long")
    player.answers += [0, first_sheet]
    press_print(qtbot, dialog)
    assert dialog.jobs == [[0, 2], *backs]


def test_a_one_sided_printer_can_do_fold_over_cards_instead(qtbot, deskjet, player):
    dialog = deskjet(sides="long")
    player.answers.append(1)
    press_print(qtbot, dialog)
    assert "one side only" in player.asked[0]
    assert dialog.choices.options().sides == "fold"
    assert dialog.jobs == [list(range(dialog.printout.pages))]


def test_pages_chosen_from_another_layout_are_not_printed(qtbot, deskjet, player, printer):
    dialog = deskjet(sides="long")
    printer.setFromTo(3, 4)
    player.answers.append(1)
    press_print(qtbot, dialog)
    assert not dialog.jobs
    assert "choose your pages again" in player.told[0]


def test_a_failed_job_is_not_reported_as_sent(qtbot, deskjet, player, monkeypatch):
    def refusing(pdf, printer, pages):
        raise ListbuilderError("out of paper")

    dialog = deskjet()
    monkeypatch.setattr(paper, "sending", refusing)
    press_print(qtbot, dialog)
    assert (dialog.status.text(), player.told) == (
        "The pack was not printed.",
        ["The pack was not printed: Out of paper"],
    )
    assert dialog.print_button.isEnabled()


def test_closing_waits_for_the_job(qtbot, deskjet):
    dialog = deskjet()
    with qtbot.waitSignal(dialog.finished, timeout=30_000):
        dialog.print_button.click()
        dialog.reject()
        assert dialog.isVisible()
    assert dialog.jobs


def test_with_no_printer_a_pdf_is_offered(deskjet, player, monkeypatch, tmp_path):
    dialog = deskjet()
    monkeypatch.setattr(paper, "any_printer", lambda: False)
    player.answers += [0, tmp_path / "pack.pdf"]
    dialog.print_button.click()
    assert "no printer" in player.asked[0]
    assert (tmp_path / "pack.pdf").read_bytes() == dialog.printout.pdf
