"""A force's cards: which there are, who shares one, and their fronts and backs in pairs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from listbuilder.core.card import Card, RollRow
from listbuilder.core.content import Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Miniature
from listbuilder.printing.card.layout import WIDTH
from listbuilder.printing.cards import CardArtist, Faces, Owner, Stock
from listbuilder.printing.colours import force_colours
from listbuilder.printing.drawing import MM, Drawing
from listbuilder.printing.imposition import Leaf, record_size
from listbuilder.printing.options import CARD_SIZES, PrintOptions
from listbuilder.printing.style import Style, card_style, style_of
from listbuilder.printing.template import Template

HANDFUL = 5
"""More identical miniatures than this share one card."""

_BLEED = 3 * MM
_RECORD_HEIGHT = 330  # At a card's own scale. A taller sheet is printed larger.


@dataclass(frozen=True)
class Side:
    """A force, with the template and colour that it is printed in."""

    force: Force
    template: Template
    colour: str
    is_draft: bool = False  # Still being built, so what it only lacks is not yet a fault.
    _artists: dict[tuple[Stock, bool], CardArtist] = field(default_factory=dict, compare=False, repr=False)

    @property
    def sheet_style(self) -> Style:
        """The style of its pages."""
        return style_of(self.template, self.template.sheet, self.colour)

    @property
    def edition(self) -> str:
        """The edition's title, and whether house rules change it."""
        rules = self.force.rules
        return rules.book.editions[rules.edition].title + (" with house rules" if rules.house_rules else "")

    def artist(self, options: PrintOptions, record: bool = False) -> CardArtist:
        """What draws its cards, or its record sheets."""
        force, stock = self.force, stock_of(options, record)
        if (key := (stock, options.card_each)) not in self._artists:
            deck = [card for card in cards_of(force, options.card_each) if card.record == record]
            changed = bool(force.rules.house_rules)
            illegal = not (force.verdict.legal or (self.is_draft and force.verdict.unfinished))
            edition = self.edition if changed or len(force.rules.book.editions) > 1 else ""
            owner = Owner(force.name, force.own_emblem, edition, changed, illegal)
            self._artists[key] = CardArtist(deck, owner, stock, card_style(self.template, self.colour))
        return self._artists[key]

    def faces(self, card: Card, options: PrintOptions) -> Faces:
        """One of its cards, drawn."""
        with naming_bad_photo(card.title):
            return self.artist(options, card.record).faces(card)

    def top_of(self, card: Card) -> Drawing:
        """The head and rolls of one of its cards, at a poker card's width."""
        with naming_bad_photo(card.title):
            return self.artist(PrintOptions()).top(card)


@contextmanager
def naming_bad_photo(owner: str) -> Iterator[None]:
    """Say whose photo it is, if one cannot be read."""
    try:
        yield
    except ListbuilderError as error:
        raise ListbuilderError(
            f"the photo of {owner} cannot be printed, as {error.cause}. Remove it or choose another."
        ) from error


def sides_of(forces: Sequence[Force], template: Template) -> list[Side]:
    """The forces in their own colours, the second changed if it is too like the first."""
    colours = force_colours([force.roster.colour for force in forces])
    return [Side(force, template, colour) for force, colour in zip(forces, colours, strict=True)]


def stock_of(options: PrintOptions, record: bool = False) -> Stock:
    """The size of a card, or of a record sheet."""
    if record:
        width, height = record_size(options)
        return Stock(width, height, max(height / _RECORD_HEIGHT, 1))
    width, height = (side * MM for side in CARD_SIZES[options.card])
    return Stock(width, height, width / WIDTH, _BLEED if options.bleed else 0)


def cards_of(force: Force, card_each: bool = False, handful: int = HANDFUL) -> list[Card]:
    """Every card of a force, in the order of their numbers: the miniatures' come first."""
    alike: dict[object, tuple[Card, list[Miniature]]] = {}
    for miniature in force.miniatures:
        if not miniature.copy:
            card = force.card(miniature)
            _, group = alike.setdefault(
                (replace(card, miniature=None, numbers=()), miniature.unit.photo), (card, [])
            )
        group.append(miniature)
    cards = []
    for card, group in alike.values():
        if len(group) > handful and not (card_each or card.record):
            cards.append(replace(card, numbers=tuple(miniature.number for miniature in group)))
        else:
            cards += [replace(card, miniature=miniature, numbers=(miniature.number,)) for miniature in group]
    others = enumerate(force.paper.other_cards(force.roster), len(force.miniatures) + 1)
    cards += [replace(card.without_marks(), numbers=(number,)) for number, card in others]
    return sorted(cards, key=lambda card: card.numbers)


def chosen_cards(sides: Sequence[Side], options: PrintOptions) -> list[tuple[Side, Card]]:
    """The cards that the options ask for, each with its side."""
    first, cards = sides[0], []
    if "cards" in options.parts:
        if options.only:
            cards = [(first, card) for card in _numbered(first.force, options)]
        else:
            cards = [(side, card) for side in sides for card in cards_of(side.force, options.card_each)]
        if options.blanks:
            cards += [(first, _blank(first.force))] * options.blanks
    rules = first.force.rules
    if "reference-cards" in options.parts:
        blocks = (*rule_notes(first.force), *first.force.paper.reference(), Text("", rules.book.credit))
        cards.append((first, Card(f"{rules.book.title} rules", "", rules.book.emblem, ("", ""), blocks)))
    elif cards and rules.notice and not options.only and not {"roster", "reference"} & {*options.parts}:
        # No other page would carry the edition's notice.
        cards.append((first, Card("About these rules", "", "information", ("", ""), rule_notes(first.force))))
    return cards


def rule_notes(force: Force) -> tuple[Text, ...]:
    """The edition's notice and the player's house rules, where there are any."""
    rules = force.rules
    notes = (Text("Edition", rules.notice), Text("House rules", "; ".join(rules.house_rules)))
    return tuple(note for note in notes if note.body)


def leaves_of(faces: Faces) -> list[Leaf]:
    """Pieces of card."""
    return [Leaf(front, faces.back) for front in faces.fronts]


def _numbered(force: Force, options: PrintOptions) -> list[Card]:
    """The cards with the chosen numbers. A shared card answers to each of its numbers, and prints once."""
    by_number = {number: card for card in cards_of(force, options.card_each) for number in card.numbers}
    cards: list[Card] = []
    for number in options.only:
        if number not in by_number:
            raise ListbuilderError(f"{force.name} has no card {number}: it has {len(by_number)}")
        if len(by_number[number].numbers) == 1 or by_number[number] not in cards:
            cards.append(by_number[number])
    return cards


def _blank(force: Force) -> Card:
    """A card to fill in by hand, with the labels of the game's first kind of unit."""
    kind = force.lists.catalogue(force.roster)[0].value
    roster = force.roster.adding(force.lists.new_unit(force.roster, kind))
    model = force.paper.unit_card(roster, roster.units[-1]).without_marks()
    rolls = model.rolls
    if rolls:
        # Headings with figures in them belong to the one unit.
        columns = ("",) * 4 if any(map(str.isdigit, "".join(rolls.columns))) else rolls.columns
        rows = tuple(RollRow(row.label, ("",) * len(columns)) for row in rolls.rows)
        rolls = replace(rolls, columns=columns, rows=rows)
    stats = tuple((label, "") for label, _ in model.stats)
    return Card(
        "",
        "",
        "",
        (model.corner[0], ""),
        (),
        stats,
        rolls,
        model.tracks,
        back=model.back,
        back_origins=model.back_origins,
    )
