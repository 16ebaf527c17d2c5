"""The interface of a game, in four parts. A game returns data; shared code shows, prints and runs it.

Every method takes any list that was read, however illegal, with whatever unknown names it holds.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Gauge, Map, Text, Token
from listbuilder.core.forms import Field, Option, TileMap
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.core.rules import D, KeyPath, Rules
from listbuilder.core.schema import Fields
from listbuilder.core.verdict import Check, Tile, Verdict

if TYPE_CHECKING:
    from listbuilder.core.careers import Careers
    from listbuilder.core.companion import Companion
    from listbuilder.core.guide import Guide
    from listbuilder.tabletop.battle import Battle
    from listbuilder.tabletop.matchup import Matchup

THEMES = ("balanced", "horde", "elite", "gun line", "melee")


@dataclass(frozen=True)
class Fix:
    """An edit on offer: what it does, in a player's words, and the list after it."""

    label: str
    roster: Roster


@dataclass(frozen=True)
class Odds:
    """One attack, exactly: for `target` and `attacker`, the chance of each outcome, mildest first."""

    outcomes: Mapping[str, Mapping[str, Fraction]]
    working: str


class _Part(ABC, Generic[D]):
    def __init__(self, rules: Rules[D]) -> None:
        self.rules = rules
        self.data = rules.data


class Lists(_Part[D]):
    """Building and checking."""

    columns: tuple[str, ...] = ()
    """Keys of the number, flag and pick-one fields that are edited in the row, after the kind."""

    summary_title = "Profile"

    @abstractmethod
    def catalogue(self, roster: Roster) -> Sequence[Option]:
        """The kinds of unit that this list can add, each with emblem, group and a line on what it does."""

    @abstractmethod
    def new_unit(self, roster: Roster, kind: str) -> Unit:
        """A unit of this kind, ready to add to this list."""

    @abstractmethod
    def unit_form(self, roster: Roster, unit: Unit) -> Sequence[Field]:
        """The unit's fields, the first a pick-one of its kind. Name, count and notes are not among them."""

    @abstractmethod
    def cost(self, unit: Unit) -> int:
        """The points for one of the row's `count`."""

    @abstractmethod
    def judge(self, roster: Roster) -> Verdict:
        """Check every list rule. Shared code adds bans and flags unknown fields."""

    @abstractmethod
    def summary(self, roster: Roster, unit: Unit) -> str:
        """A few words for the unit's row, on what the columns do not show."""

    def list_form(self, roster: Roster) -> Sequence[Field]:
        """The game's own fields of the whole list."""
        return ()

    def own_rules(self, roster: Roster) -> Sequence[Text]:
        """The rules that this list has picked for its side alone."""
        return ()

    def entry_text(self, path: KeyPath) -> str:
        """What the entry of the rules that holds this value comes to, where the game can put it in words."""
        return ""

    def with_kind(self, roster: Roster, unit: Unit, kind: str) -> Unit:
        """The unit turned into another kind: by default, with that kind's starting values."""
        cleared = {field.key: None for field in self.unit_form(roster, unit)}
        return unit.with_values({**cleared, **self.new_unit(roster.without(unit.id), kind).values})

    def copy_of(self, unit: Unit) -> Unit:
        """The unit less what a duplicate must not share with it, such as its place on the map."""
        return unit

    def shortcuts(self, roster: Roster, unit: Unit, rng: Random) -> Sequence[Fix]:
        """Edits of one unit that the game offers as buttons, such as rolling its stats."""
        return ()

    def tile_map(self, roster: Roster) -> TileMap | None:
        """The list's map, if it has one."""
        return None

    def paint(self, roster: Roster, tile: Tile, brush: str) -> Roster:
        """The list with one of the map's brushes applied to a tile."""
        return roster

    def place(self, roster: Roster, unit_id: int, tile: Tile, source: Tile | None = None) -> Roster:
        """The list with one of a unit's miniatures on a tile: the one on `source`, if that is given."""
        return roster


class Paper(_Part[D]):
    """What is printed."""

    @abstractmethod
    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        """The card of one of the unit's miniatures. Shared code titles it with the miniature's name."""

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        """Cards that belong to no miniature."""
        return ()

    @abstractmethod
    def roster(self, roster: Roster) -> Sequence[Block]:
        """The body of the roster sheet, without name and verdict. A map also prints as a playable board."""

    @abstractmethod
    def reference(self) -> Sequence[Block]:
        """The rules from set-up to victory, in our own words, to fit both sides of a sheet."""

    def worked_attack(self) -> Sequence[Block]:
        """One attack, step by step. Without it, the rules reader shows one from a battle's log."""
        return ()

    @abstractmethod
    def tokens(self, roster: Roster, enemy: Roster | None = None) -> Sequence[Token]:
        """The markers that this list can call for, against this enemy if it is known."""

    @abstractmethod
    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        """The distances that this list measures, one for each use. Shared code merges those of one length."""

    @abstractmethod
    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        """For each pair of units, one way round: the dice, the roll needed and the chance to kill."""


class Play(_Part[D]):
    """Odds and battles. What cannot be played raises ListbuilderError."""

    def between(self, attackers: Roster, targets: Roster) -> "Play[D]":
        """The same, for odds between units of these lists, which may have rules of their own."""
        return self

    @abstractmethod
    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        """The options of an attack between these units; with None, every option that any attack has."""

    @abstractmethod
    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        """One attack, computed from the battle's own rule code. Options left out take their defaults."""

    @abstractmethod
    def battle_form(self) -> Sequence[Field]:
        """The options of a battle. A pick-one keyed `terrain` is the one that verdicts compare."""

    def table_size(self, options: Values) -> tuple[float, float] | None:
        """The table's width and depth, in a game whose `terrain` may also be a player's own Layout."""
        return None

    def briefing(self, options: Values) -> Sequence[Text]:
        """How to deploy and how to win, for the set-up page."""
        return ()

    def battle_map(self, rosters: Sequence[Roster], options: Values) -> Map | None:
        """What the set-up page shows for one list or two, in a game that has no `table_size`."""
        return None

    @abstractmethod
    def assumptions(self, options: Values) -> Sequence[str]:
        """What the simulation takes for granted or leaves out, a sentence each."""

    @abstractmethod
    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> "Matchup":
        """Two lists, ready for the workers. Options left out take their defaults."""

    @abstractmethod
    def guide(self, battle: "Battle") -> "Guide":
        """What a person who plays one of this game's battles is told and offered."""


class Advice(_Part[D]):
    """What the game knows about mending and growing a list. Locked units stay as they are."""

    modelled: tuple[str, ...] = ()
    """Keys of the fields that show on a miniature besides its kind, so that another value needs another."""

    def leads(self, unit: Unit) -> bool:
        """Whether the unit is a leader."""
        return bool(unit.values.get("leader"))

    @abstractmethod
    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        """A random named unit in one of THEMES, likely to suit this list. Shared code checks that it does."""

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        """Edits that may mend a broken rule, smallest first, besides those that the forms suggest."""
        return ()

    def nearest_legal(self, roster: Roster) -> Roster | None:
        """The legal list that keeps the most of this one, where the game can work that out itself."""
        return None

    def share_out(self, roster: Roster, newcomers: Collection[int]) -> Fix | None:
        """The points shared out again so that these rows get an even part, where a unit's price is free."""
        return None

    def finish(self, roster: Roster, theme: str, rng: Random) -> Roster | None:
        """The list with its points spent, where the game has a better way than recruiting unit by unit."""
        return None

    def variation(self, roster: Roster, same_models: bool, rng: Random) -> Roster | None:
        """A random list near this one, or None to leave it to shared code, which uses the forms."""
        return None

    def is_usual_foe(self, roster: Roster, other: Roster) -> bool:
        """Whether the game means these two to meet, in one whose lists are of different sides."""
        return True


class Game(ABC, Generic[D]):
    """A game's models, and its four parts. Each part is imported when first asked for, to start quickly."""

    id: str
    kind_key: str
    data_model: type[D]
    unit_model: type[Fields]
    list_model: type[Fields] = Fields

    @abstractmethod
    def lists(self, rules: Rules[D]) -> Lists[D]:
        """Building and checking under these rules."""

    @abstractmethod
    def paper(self, rules: Rules[D]) -> Paper[D]:
        """Printed content under these rules."""

    @abstractmethod
    def play(self, rules: Rules[D]) -> Play[D]:
        """Odds and battles under these rules."""

    @abstractmethod
    def advice(self, rules: Rules[D]) -> Advice[D]:
        """Mending and growing lists under these rules."""

    @abstractmethod
    def companion(self, rules: Rules[D], matchup: "Matchup", rosters: Sequence[Roster]) -> "Companion[Any]":
        """What follows this matchup of these two lists on a real table."""

    def careers(self, rules: Rules[D]) -> "Careers":
        """What a campaign does to a list: by default, only keep its record."""
        from listbuilder.core.careers import Careers

        return Careers(self.lists(rules))
