"""Printing: packs, previews, pictures of cards, templates and photos. Any thread may call these."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.settings import home, recall, remember
from listbuilder.core.content import Block, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Photo
from listbuilder.core.shipped import TEMPLATES
from listbuilder.core.words import listed
from listbuilder.printing import images, photos
from listbuilder.printing.deck import sides_of
from listbuilder.printing.imposition import page_size
from listbuilder.printing.options import PrintOptions, local_paper
from listbuilder.printing.pack import pack, roster_pages
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.raster import page_image, png
from listbuilder.printing.sheets import Sheet, sheet_pages
from listbuilder.printing.style import style_of
from listbuilder.printing.template import Template
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import read_yaml

_SETTING = "printing"


def remembered_options(locale_name: str = "") -> PrintOptions:
    """The options last used, or the defaults for a locale."""
    try:
        return PrintOptions.model_validate({"paper": local_paper(locale_name), **recall(_SETTING, {})})
    except ValidationError:
        return PrintOptions(paper=local_paper(locale_name))


def remember_options(options: PrintOptions) -> None:
    """Keep the options, but for the choice of cards, which belongs to one list."""
    remember(_SETTING, options.model_dump(mode="json", exclude={"only"}))


def templates() -> dict[str, Path]:
    """The shipped templates, then the player's own, by file name."""
    paths = [*sorted(TEMPLATES.glob("*.yaml")), *sorted(home("templates").glob("*.yaml"))]
    return {path.stem: path for path in paths}


def load_template(choice: str) -> Template:
    """The template with this name, or in this file."""
    known = templates()
    path = known.get(choice) or known.get(choice.lower().replace(" ", "-")) or Path(choice)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise ListbuilderError(
            f"there is no template “{choice}”: use {listed([*known, 'a file'], 'or')}"
        ) from error
    return _read_template(path, status.st_mtime_ns, status.st_size)


def copy_template(choice: str) -> Path:
    """Copy a template into the player's folder, under a name not yet taken, for them to change."""
    load_template(choice)
    known = templates()
    source = known.get(choice, Path(choice))
    name = next(name for n in range(1, len(known) + 2) if (name := f"my-{source.stem}-{n}") not in known)
    copy = home("templates") / f"{name}.yaml"
    write_whole(copy, source.read_bytes())
    return copy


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


def card_preview(force: Force, unit_id: int, width_px: int) -> list[bytes]:
    """PNGs of a unit's card as it will print: the front, any continuations, then the back."""
    options, template = _usual()
    miniature = next(miniature for miniature in force.miniatures if miniature.unit.id == unit_id)
    card = force.card(miniature)
    faces = sides_of([force], template)[0].faces(card, options.model_copy(update={"bleed": False}))
    printout = images.faces_pdf(faces.fronts + ([] if card.record else faces.backs or [faces.cover]))
    return [png(page_image(printout.pdf, page, width_px)) for page in range(printout.pages)]


def rosters_pdf(forces: Sequence[Force]) -> bytes:
    """Every force's roster, each starting a page."""
    if not forces:
        raise ListbuilderError("there are no rosters to print")
    options, template = _usual()
    pages = [
        Page(drawing, "" if at else " · ".join(filter(None, (force.roster.player, force.name))))
        for force in forces
        for at, drawing in enumerate(roster_pages(sides_of([force], template)[0], page_size(options)))
    ]
    return _with_warnings("Rosters", pages)


def sheet_pdf(title: str, blocks: Sequence[Block]) -> bytes:
    """Any blocks, on as many pages as they need."""
    return _with_warnings(title, _sheet(title, "clipboard-text", blocks))


def load_photo(path: Path) -> Photo:
    """A JPEG, PNG or WebP file as a photo for a list: upright, scaled down, and without its metadata."""
    try:
        if path.exists() and not path.is_file():
            raise ListbuilderError("this is not a picture file")
        if path.stat().st_size > photos.MOST_BYTES:
            raise ListbuilderError(
                f"the file is over {photos.MOST_BYTES // 1_000_000} MB: save a smaller copy"
            )
        return photos.scaled_photo(path.read_bytes())
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", path) from error
    except ListbuilderError as error:
        raise ListbuilderError(error.cause, path) from error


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
    """The remembered choices. The print dialog reports a broken template; elsewhere the default serves."""
    options = remembered_options()
    try:
        return options, load_template(options.template)
    except ListbuilderError:
        return options, _read_template(TEMPLATES / f"{PrintOptions().template}.yaml")


@lru_cache(maxsize=16)
def _read_template(path: Path, *version: int) -> Template:
    source = read_yaml(path)
    if not isinstance(source.data, dict):
        raise source.error("this is not a template: start from a copy of a shipped one")
    try:
        return Template.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error
