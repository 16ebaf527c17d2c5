"""A force's cards, drawn and paired into fronts and backs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Stats, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing.cards import CardArtist, Faces, Owner, Stock
from listbuilder.printing.colours import FORCE_COLOURS, distinct
from listbuilder.printing.drawing import MM
from listbuilder.printing.imposition import Leaf, page_size
from listbuilder.printing.options import CARD_SIZES, PrintOptions
from listbuilder.printing.photos import cropped
from listbuilder.printing.style import Style, style_of
from listbuilder.printing.template import Template

_BLEED = 3 * MM
_LARGE_PRINT = 1.25
_RECORD_PRINT = 1.12


@dataclass(frozen=True)
class Side:
    """A force, with the template and colour that it is printed in."""

    force: Force
    template: Template
    colour: str

    @property
    def sheet_style(self) -> Style:
        """The style of its pages."""
        return style_of(self.template, self.template.sheet, self.colour)

    @property
    def edition(self) -> str:
        """The edition's title, and whether house rules change it."""
        rules = self.force.rules
        return rules.book.editions[rules.edition].title + (" with house rules" if rules.house_rules else "")

    def faces(self, card: Card, options: PrintOptions) -> Faces:
        """One of its cards, drawn."""
        photo = card.miniature and card.miniature.unit.photo
        try:
            jpeg = cropped(photo) if photo else None
        except ListbuilderError as error:
            raise ListbuilderError(
                f"the photo of {card.title} cannot be printed, as {error.cause}. Remove it or choose another."
            ) from error
        force, style = self.force, style_of(self.template, self.template.card.colours, self.colour)
        owner = Owner(force.name, self.edition, bool(force.rules.house_rules), not force.verdict.legal)
        return CardArtist(card, jpeg, owner, stock_of(options, card.record), style).faces()


def sides_of(forces: Sequence[Force], template: Template) -> list[Side]:
    """The forces in their own colours, the second changed if it is too like the first."""
    first = forces[0].roster.colour or FORCE_COLOURS[0]
    others = (Side(force, template, distinct(force.roster.colour, first)) for force in forces[1:])
    return [Side(forces[0], template, first), *others]


def stock_of(options: PrintOptions, record: bool = False) -> Stock:
    """The size of a card, or of a record sheet: half of what a page can hold."""
    if record:
        width, height = page_size(options)
        return Stock(width - 18 * MM, height / 2 - 12.6 * MM, _RECORD_PRINT, columns=2)
    width, height = CARD_SIZES[options.card]
    return Stock(
        width * MM, height * MM, _LARGE_PRINT if options.card == "index" else 1, _BLEED * options.bleed
    )


def cards_of(force: Force) -> list[Card]:
    """Every card of a force, in the order that `only` numbers them: the miniatures' come first."""
    return [*map(force.card, force.miniatures), *force.paper.other_cards(force.roster)]


def chosen_cards(sides: Sequence[Side], options: PrintOptions) -> list[tuple[Side, Card]]:
    """The cards that the options ask for, each with its side."""
    first, cards = sides[0], []
    if "cards" in options.parts:
        cards = [
            (side, card) for side in (sides[:1] if options.only else sides) for card in cards_of(side.force)
        ]
        if beyond := [number for number in options.only if not 1 <= number <= len(cards)]:
            raise ListbuilderError(f"{first.force.name} has no card {beyond[0]}: it has {len(cards)}")
        cards = [cards[number - 1] for number in options.only] or cards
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


def leaves_of(faces: Faces, two_sided: bool) -> list[Leaf]:
    """Pieces of card. Text meant for a back gets a card of its own where no backs are printed."""
    behind = faces.backs[:1] if two_sided else []
    fronts = faces.fronts + faces.backs[len(behind) :]
    return [Leaf(front, behind[0] if behind and not at else faces.cover) for at, front in enumerate(fronts)]


def _blank(force: Force) -> Card:
    """A card to fill in by hand, with the labels of the game's first kind of unit."""
    kind = force.lists.catalogue(force.roster)[0].value
    roster = force.roster.adding(force.lists.new_unit(force.roster, kind))
    model = force.paper.unit_card(roster, roster.units[-1])
    blocks: list[Block] = [
        Stats(tuple((label, "") for label, _ in block.items)) if isinstance(block, Stats) else block
        for block in model.blocks
        if isinstance(block, Stats | Boxes)
    ]
    return replace(
        model,
        title="",
        subtitle="",
        emblem="",
        corner=(model.corner[0], ""),
        blocks=tuple(blocks),
        back=(),
        record=False,
    )
