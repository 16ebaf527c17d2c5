"""Make a PDF of cards, roster, rules, tokens and odds, for paper or a phone; or save cards as pictures."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.files import LIST_SUFFIXES, TEXT_SUFFIXES
from listbuilder.cli.battle_options import add_battle_options, battle_options
from listbuilder.cli.common import add_list_options, load, load_pair, warn
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import counted, listed
from listbuilder.printing.options import CARD_SIZES, PAPERS, PARTS, PrintOptions
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import explained

_PDFS = ("pdf", "phone")
_FOR_PAPER = ("paper", "card", "sides", "margin", "bleed", "only", "blanks", "qr")


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    add = parser.add_argument
    add("list", metavar="LIST", help="a list file, or a sample's name")
    add("-o", "--output", required=True, type=Path, metavar="OUT", help="the PDF, or the folder for pictures")
    add("--against", metavar="LIST", help="add this opponent, and the matchup")
    add("--parts", type=_parts, help=f"any of {','.join(PARTS)} (default: {','.join(PrintOptions().parts)})")
    add("--paper", choices=PAPERS, type=str.lower, help="default: by locale")
    add("--card", choices=CARD_SIZES, type=str.lower, help="the size of card (default: poker)")
    sides = parser.add_mutually_exclusive_group().add_argument
    flip = "add backs, for a flip on this edge"
    sides("--duplex", dest="sides", choices=("long", "short"), type=str.lower, help=flip)
    sides("--fold", dest="sides", action="store_const", const="fold", help="put each back beside its front")
    add(
        "--offset",
        nargs=2,
        type=float,
        metavar=("X", "Y"),
        help="move backs right and down, in mm; remembered",
    )
    add("--margin", type=float, metavar="MM", help="keep all ink this far from the paper's edge")
    add("--bleed", action="store_true", help="extend each card's colour 3 mm past the cut")
    add(
        "--template",
        metavar="NAME",
        help="banner, chronicle, dossier, ink-saver or a file (default: the list's)",
    )
    add("--card-each", action="store_true", help="give identical miniatures a card each, however many")
    add("--only", type=_numbers, metavar="N,N", help="reprint only the cards with these numbers")
    add("--blanks", type=int, metavar="N", help="add this many blank cards")
    add("--qr", action="store_true", help="put the list on the roster as a QR code")
    formats = "phone: a PDF with links and boxes to tick; tts: sheets for Tabletop Simulator"
    add("--format", choices=(*_PDFS, "png", "tts"), default="pdf", type=str.lower, help=formats)
    add_list_options(parser)
    add_battle_options(parser, arguments, "the set-up page")


def run(options: argparse.Namespace) -> int:
    """Write the PDF or the pictures."""
    from listbuilder.app import printing

    if options.parts == ("matchup",) and not options.against:
        raise ListbuilderError("the matchup needs an opponent: add --against LIST")
    _check_output(options)
    forces = (
        load_pair(options.list, options.against, options)
        if options.against
        else [load(options.list, options)]
    )
    if "matchup" in (options.parts or ()) and not options.against:
        warn("the matchup is left out, as it needs an opponent: add --against LIST")
    remembered = printing.remembered_options()
    given = {
        key: value for key in PrintOptions.model_fields if (value := getattr(options, key, None)) is not None
    }
    implied = {"parts": ("cards",)} if options.only and options.format != "phone" else {}
    try:
        job = PrintOptions.model_validate({"offset": remembered.offset, **implied, **given})
    except ValidationError as error:
        raise ListbuilderError(explained(error)) from error
    if options.format == "phone" and any(given.get(key) for key in _FOR_PAPER):
        warn("the options for paper are left out: a phone pack takes --parts, --template and --card-each")
    if options.format in _PDFS:
        if options.format == "phone":
            printout = printing.make_phone_pack(forces, job)
        else:
            printout = printing.make_pack(forces, job, battle_options(forces[0], options))
        write_whole(options.output, printout.pdf)
        made, warnings = counted(printout.pages, "page"), printout.warnings
    else:
        files, warnings = printing.save_pictures(forces, job, options.output, options.format == "tts")
        made = counted(len(files), "picture")
    if options.offset:
        printing.remember_options(remembered.model_copy(update={"offset": job.offset}))
    illegal = [f"{force.name} is illegal, and is marked so" for force in forces if not force.verdict.legal]
    for warning in (*illegal, *warnings):
        warn(warning)
    print(f"{options.output}: {made}")
    return 0


def _check_output(options: argparse.Namespace) -> None:
    """Refuse a name that belies what would be written, as a slip there could replace a list with a PDF."""
    output, suffix = options.output, options.output.suffix.lower()
    if any(_same_file(output, source) for source in (options.list, options.against, options.rules)):
        raise ListbuilderError("this is a file being printed: choose another name for -o", output)
    if suffix == ".png" or (suffix == ".pdf" and options.format not in _PDFS):
        raise ListbuilderError("for pictures, use --format png or tts, and give -o a folder", output)
    if suffix in LIST_SUFFIXES + TEXT_SUFFIXES and options.format in _PDFS:
        raise ListbuilderError("print writes a PDF: end the name in .pdf, or use convert", output)


def _same_file(output: Path, source: str | None) -> bool:
    try:
        return source is not None and output.samefile(source)
    except (OSError, ValueError):
        return False


def _parts(text: str) -> tuple[str, ...]:
    parts = tuple(text.lower().replace(",", " ").split())
    if unknown := [part for part in parts or [text] if part not in PARTS]:
        raise argparse.ArgumentTypeError(f"there is no part “{unknown[0]}”: use {listed(PARTS, 'or')}")
    return parts


def _numbers(text: str) -> tuple[int, ...]:
    try:
        return tuple(int(number) for number in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a list of card numbers, such as 1,4") from None
