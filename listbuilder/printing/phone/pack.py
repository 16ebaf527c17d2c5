"""The pack for a phone: rosters, cards, matchup and rules, linked to each other, with boxes to tick."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Heading, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing import reading
from listbuilder.printing.blocks import Item, strips_of
from listbuilder.printing.card import layout
from listbuilder.printing.cards import origin_words
from listbuilder.printing.deck import HANDFUL, Side, cards_of
from listbuilder.printing.drawing import Drawing
from listbuilder.printing.flow import Strip
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.phone import controls
from listbuilder.printing.phone.narrow import beside_cards, narrowed
from listbuilder.printing.phone.screen import INNER, WIDTH, Section, Tab, fitted, head, on_screen, pages_of
from listbuilder.printing.style import Style, card_style

_ROSTER, _CARDS, _MATCHUP, _RULES = "Roster", "Cards", "Matchup", "Rules"
_EMBLEMS = {
    _ROSTER: "format-list-bulleted",
    _CARDS: "cards",
    _MATCHUP: "sword-cross",
    _RULES: "book-open-variant",
}
_BLOCK_GAP = 9
_FEW_BOXES = 6


def phone_pack(sides: Sequence[Side], options: PrintOptions) -> Printout:
    """Those of the chosen parts that are read, and not cut out, for a force and perhaps its opponent."""
    styles = [on_screen(card_style(side.template, side.colour)) for side in sides]
    own = [_sections(at, sides, options, style) for at, style in enumerate(styles)]
    rules = [_rules(sides[0], styles[0])] if "reference" in options.parts else []
    if not any((*own, rules)):
        raise ListbuilderError("a phone pack holds cards, roster, matchup and rules: choose at least one")
    pages: list[Page] = []
    for at, style in enumerate(styles):
        tabs: dict[str, Tab] = {}
        for section in (*own[at], *rules):
            tabs.setdefault(section.tab, Tab(section.tab, _EMBLEMS[section.tab], section.name))
        bar = list(tabs.values())
        if len(sides) > 1 and own[1 - at]:
            bar.append(Tab("Switch", sides[1 - at].force.own_emblem, own[1 - at][0].name))
        for section in own[at] if at else (*own[at], *rules):
            pages += pages_of(section, bar, style)
    return write_pdf(" v ".join(side.force.name for side in sides), pages)


def _sections(at: int, sides: Sequence[Side], options: PrintOptions, style: Style) -> list[Section]:
    """One side's pages."""
    side = sides[at]
    deck = _deck(side, options.card_each) if "cards" in options.parts else []
    cards = {f"card-{at}-{card.numbers[0]}": card for card in deck}
    sections = [
        fitted(partial(_card, name, card, side, side.top_of(card)), style) for name, card in cards.items()
    ]
    if "roster" in options.parts:
        sections.insert(0, fitted(partial(_roster, f"roster-{at}", side, cards), style))
    if "matchup" in options.parts and len(sides) > 1:
        enemy = sides[1 - at]
        band = head(side.force.name, f"attacking {enemy.force.name}", _EMBLEMS[_MATCHUP], style)
        section = Section(
            f"matchup-{at}", _MATCHUP, reading.attacking(side, enemy), _EMBLEMS[_MATCHUP], band, []
        )
        sections.append(_with_contents(section, reading.attacks(side, enemy), style))
    return sections


def _deck(side: Side, card_each: bool) -> list[Card]:
    """Even two identical miniatures share a page, unless each has many boxes."""
    deck = []
    for card in cards_of(side.force, card_each, handful=1):
        if len(card.numbers) <= HANDFUL and sum(count for _, count in card.tracks) > _FEW_BOXES:
            deck += [replace(card, numbers=(number,)) for number in card.numbers]
        else:
            deck.append(card)
    return deck


def _roster(name: str, side: Side, cards: dict[str, Card], style: Style) -> Section:
    """What is touched in play comes first: the force's own boxes, and the rows that lead to its cards."""
    force, verdict = side.force, side.force.verdict
    subtitle = f"{verdict.headline} · {verdict.points}/{verdict.limit} points"
    band = head(force.name, subtitle, force.own_emblem, style)
    blocks = force.paper.roster(force.roster)
    boxes = [track for block in blocks if isinstance(block, Boxes) for track in block.tracks]
    rest: list[Block] = [block for block in blocks if not isinstance(block, Boxes)]
    if cards:
        rest = list(beside_cards(rest))
    notes = [Text("Name", force.name)] if band.strained else []
    notes += [
        Text(*pair) for pair in (("Player", force.roster.player), ("Notes", force.roster.notes)) if pair[1]
    ]
    strips = _spaced(
        strips_of(reading.breaches(force), INNER, style),
        controls.tracks(force.name, boxes, style),
        [controls.card_row(card, page, style) for page, card in cards.items()],
        strips_of(
            [*reading.rule_notice(force, with_edition=False), *narrowed(rest, style), *notes], INNER, style
        ),
    )
    return Section(name, _ROSTER, force.name, force.own_emblem, band, strips)


def _card(name: str, card: Card, side: Side, top: Drawing, style: Style) -> Section:
    """The head and rolls of the printed card, enlarged; then its boxes and its text."""
    band = Drawing(WIDTH, top.height * WIDTH / layout.WIDTH)
    band.place(top, 0, 0, scale=WIDTH / layout.WIDTH)
    spilled = [Text(card.title, card.subtitle)] if top.strained else []
    soft = replace(style, size=style.small.size, ink=style.small.colour, accent=style.small.colour)
    boxes = controls.card_tracks(card, style)
    text = strips_of(narrowed([*card.rules, *card.note_blocks, *spilled], style), INNER, style)
    if len(card.numbers) > HANDFUL:  # A crowd's boxes would push its rules off the page.
        strips = _spaced(text, boxes)
    else:
        strips = _spaced(boxes, text, strips_of(card.hints, INNER, soft))
    flag = "" if side.force.verdict.legal else "Illegal list"
    remark = " · ".join(filter(None, (flag, origin_words(card.origins))))
    return Section(name, _CARDS, card.title, card.emblem, band, strips, remark)


def _rules(side: Side, style: Style) -> Section:
    force, book = side.force, side.force.rules.book
    items = [*reading.rule_notice(force), Text("", book.credit), *force.paper.reference()]
    band = head(book.title, side.edition, book.emblem, style)
    section = Section("rules", _RULES, f"{book.title} rules", book.emblem, band, [])
    return _with_contents(section, items, style)


def _with_contents(section: Section, items: Sequence[Item], style: Style) -> Section:
    """The section filled with these items, under a button for each of their headings."""
    chapters: list[list[Item]] = [[]]
    for item in narrowed(items, style):
        if isinstance(item, Heading):
            chapters.append([])
        chapters[-1].append(item)
    contents, anchors, parts = [], {}, []
    for number, chapter in enumerate(chapters):
        parts.append(strips_of(chapter, INNER, style))
        if chapter and isinstance(chapter[0], Heading):
            contents.append((chapter[0].title, f"{section.name}-{number}"))
            anchors[f"{section.name}-{number}"] = parts[-1][0]
    return replace(section, strips=_spaced(controls.buttons(contents, style), *parts), anchors=anchors)


def _spaced(*parts: list[Strip]) -> list[Strip]:
    for part in filter(None, parts):
        part[0].gap = _BLOCK_GAP
    return [strip for part in parts for strip in part]
