"""Printing: packs, sheets and pictures of cards. Any thread may call these."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.designs import load_template, template_or_standard
from listbuilder.app.settings import recall, remember
from listbuilder.core.content import Block, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing import images
from listbuilder.printing.deck import sides_of
from listbuilder.printing.imposition import page_size
from listbuilder.printing.options import PrintOptions, local_paper
from listbuilder.printing.pack import pack, roster_pages
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.sheets import Sheet, sheet_pages
from listbuilder.printing.style import style_of
from listbuilder.printing.template import Template
from listbuilder.storage.safe_write import write_whole

_SETTING = "printing"


def remembered_options(locale_name: str = "") -> PrintOptions:
    """The options last used, or the defaults for a locale."""
    try:
        return PrintOptions.model_validate({"paper": local_paper(locale_name), **recall(_SETTING, {})})
    except ValidationError:
        return PrintOptions(paper=local_paper(locale_name))


def remember_options(options: PrintOptions) -> None:
    """Keep the options, but for the choice of cards and the margins, which belong to one list or printer."""
    remember(_SETTING, options.model_dump(mode="json", exclude={"only", "unprintable"}))


def make_pack(forces: Sequence[Force], options: PrintOptions) -> Printout:
    """The PDF for a force, or for two under the same rules."""
    texts = []
    if options.qr and "roster" in options.parts:
        from listbuilder.app.files import plain_text

        texts = [plain_text(force) for force in forces]
    return pack(sides_of(forces, load_template(options.template)), options, texts)


def save_pictures(
    forces: Sequence[Force], options: PrintOptions, folder: Path, tabletop: bool
) -> tuple[list[Path], tuple[str, ...]]:
    """Write the cards as PNGs, or as Tabletop Simulator sheets. Returns the files and the warnings."""
    make = images.tabletop_sheets if tabletop else images.card_pngs
    files, warnings = make(sides_of(forces, load_template(options.template)), options)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise ListbuilderError(f"cannot be used as a folder: {error.strerror}", folder) from error
    for name, content in files.items():
        write_whole(folder / name, content)
    return [folder / name for name in files], warnings


def rosters_pdf(forces: Sequence[Force]) -> bytes:
    """Every force's roster, each starting a page."""
    if not forces:
        raise ListbuilderError("there are no rosters to print")
    options, template = _usual()
    pages = [
        Page(drawing, () if at else (" · ".join(filter(None, (force.roster.player, force.name))),))
        for force in forces
        for at, drawing in enumerate(roster_pages(sides_of([force], template)[0], page_size(options)))
    ]
    return _with_warnings("Rosters", pages)


def sheet_pdf(title: str, blocks: Sequence[Block]) -> bytes:
    """Any blocks, on as many pages as they need."""
    return _with_warnings(title, _sheet(title, "clipboard-text", blocks))


def _sheet(title: str, emblem: str, blocks: Sequence[Block]) -> list[Page]:
    options, template = _usual()
    pages = sheet_pages(
        Sheet(title, "", emblem, blocks), page_size(options), style_of(template, template.sheet)
    )
    return [Page(page) for page in pages]


def _with_warnings(title: str, pages: Sequence[Page]) -> bytes:
    """A PDF that nobody previews, so a last page names whatever did not print as it was typed."""
    printout = write_pdf(title, pages)
    if not printout.warnings:
        return printout.pdf
    notes = [Text("", warning) for warning in printout.warnings]
    return write_pdf(title, [*pages, *_sheet("Not printed as typed", "alert", notes)]).pdf


def _usual() -> tuple[PrintOptions, Template]:
    options = remembered_options()
    return options, template_or_standard(options.template)
