"""Printing: packs, sheets and pictures of cards. Any thread may call these."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.designs import design_of, template_for, template_or_standard
from listbuilder.app.settings import recall, remember
from listbuilder.core.content import Block, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.printing import images
from listbuilder.printing.deck import Side, sides_of
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.pack import pack
from listbuilder.printing.page import area_of
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.phone.pack import phone_pack
from listbuilder.printing.reading import roster_sheet
from listbuilder.printing.sheets import Sheet, sheet_pages
from listbuilder.printing.style import style_of
from listbuilder.storage.safe_write import write_whole

_SETTING = "printing"


def remembered_options() -> PrintOptions:
    """The options last used, or the defaults for this computer's locale."""
    try:
        return PrintOptions.model_validate(recall(_SETTING, {}))
    except ValidationError:
        return PrintOptions()


def remember_options(options: PrintOptions) -> None:
    """Keep the options, but for the choice of cards and the margins, which belong to one list or printer."""
    remember(_SETTING, options.model_dump(mode="json", exclude={"only", "unprintable"}))


def make_pack(forces: Sequence[Force], options: PrintOptions, battle: Values | None = None) -> Printout:
    """The PDF for a force, or for two under the same rules. `battle` has the table and scenario."""
    texts, plan = [], None
    if "setup" in options.parts:
        from listbuilder.app.scenery import plan_of

        plan = plan_of(forces, battle or {})
    if options.qr and "roster" in options.parts:
        from listbuilder.app.files import plain_text

        texts = [plain_text(force) for force in forces]
    return pack(_sides(forces, options), options, texts, plan)


def make_phone_pack(forces: Sequence[Force], options: PrintOptions) -> Printout:
    """The same for a phone. Of the options, it takes the parts, the design and `card_each`."""
    return phone_pack(_sides(forces, options), options)


def save_pictures(
    forces: Sequence[Force], options: PrintOptions, folder: Path, tabletop: bool
) -> tuple[list[Path], tuple[str, ...]]:
    """Write the cards as PNGs, or as Tabletop Simulator sheets. Returns the files and the warnings."""
    make = images.tabletop_sheets if tabletop else images.card_pngs
    files, warnings = make(_sides(forces, options), options)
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
    options, pages = remembered_options(), []
    for force in forces:
        (side,) = sides_of([force], template_or_standard(design_of(force.roster, options.template)))
        bookmark = " · ".join(filter(None, (force.roster.player, force.name)))
        pages += sheet_pages([replace(roster_sheet(side), bookmarks=(bookmark,))], area_of(options))
    return _with_warnings("Rosters", pages)


def sheet_pdf(title: str, blocks: Sequence[Block]) -> bytes:
    """Any blocks, on as many pages as they need."""
    return _with_warnings(title, _sheet(title, "clipboard-text", blocks))


def sheets_pdf(title: str, blocks: Sequence[Block], slips: Sequence[tuple[str, Sequence[Block]]]) -> bytes:
    """Any blocks, and from the next page on slips to cut apart, each with its own title."""
    options = remembered_options()
    template = template_or_standard(options.template)
    style = style_of(template, template.sheet)
    sheets = [Sheet(name, "", "pencil", items, style, slim=True) for name, items in slips]
    pages = sheet_pages(sheets, area_of(options), (10, 9))
    return _with_warnings(title, [*_sheet(title, "trophy", blocks), *pages])


def _sides(forces: Sequence[Force], options: PrintOptions) -> list[Side]:
    return sides_of(forces, template_for(forces[0].roster, options.template))


def _sheet(title: str, emblem: str, blocks: Sequence[Block]) -> list[Page]:
    options = remembered_options()
    template = template_or_standard(options.template)
    return sheet_pages(
        [Sheet(title, "", emblem, blocks, style_of(template, template.sheet))], area_of(options)
    )


def _with_warnings(title: str, pages: Sequence[Page]) -> bytes:
    """A PDF that nobody previews, so a last page names whatever did not print as it was typed."""
    printout = write_pdf(title, pages)
    if not printout.warnings:
        return printout.pdf
    notes = [Text("", warning) for warning in printout.warnings]
    return write_pdf(title, [*pages, *_sheet("Not printed as typed", "alert", notes)]).pdf
