"""What a warband of each theme looks like, and names for its fighters. None of this is a rule."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from listbuilder.games.ssusr.advice.fighters import Fighter
from listbuilder.games.ssusr.data import FighterClass, SsusrData

# From the fewest fighters allowed (0) to the most (1).
_SIZES = {"horde": (0.85, 1.0), "elite": (0.0, 0.2)}
_USUAL_SIZE = (0.25, 0.6)
_SHARES = {"Basic": 1.0, "Special": 1.3, "Rare": 1.7}
_LEADER_SHARE = 1.4

_BYNAMES = (
    *("Ash", "Bog", "Brass", "Cinder", "Crag", "Dusk", "Fen", "Frost", "Gloom", "Iron", "Moon", "Rust"),
    *("Salt", "Storm", "Thorn", "Tomb"),
)
_TITLES = ("Captain", "Chief", "Elder", "Marshal", "Tyrant", "Warden")
_TRADES = {
    "Soldier": ("Trooper", "Archer", "Musketeer"),
    "Warrior": ("Raider", "Guard", "Spearman"),
    "Beast": ("Hound", "Wolf", "Boar"),
    "Drone": ("Probe", "Wasp", "Skimmer"),
    "Gunner": ("Cannoneer", "Bombardier"),
    "Berserker": ("Reaver", "Brute"),
    "Assassin": ("Knife", "Stalker"),
    "Sniper": ("Marksman", "Deadeye"),
    "Gunslinger": ("Duellist", "Outlaw"),
    "Healer": ("Surgeon", "Herbalist"),
    "Totem": ("Idol", "Banner"),
    "Monster": ("Troll", "Drake"),
    "Mech": ("Strider", "Colossus"),
    "Reaper": ("Wraith", "Headsman"),
}


class Theme:
    """One roll of a theme: how many fighters it wants, and of which classes."""

    def __init__(self, data: SsusrData, name: str, rng: Random) -> None:
        self._data = data
        self._name = name
        self._rng = rng
        # Uneven tastes give squads of one class, and not one fighter of each.
        self._tastes = {kind: 0.05 + rng.random() ** 3 for kind in data.classes}
        rules = data.lists
        share = rng.uniform(*_SIZES.get(name, _USUAL_SIZE))
        self.size = round(rules.min_fighters + share * (rules.max_fighters - rules.min_fighters))
        self._taken: list[FighterClass] = []

    def choose(self, classes: Sequence[str]) -> str:
        """One of these classes, for the next fighter."""
        weights = [self._liking(self._data.classes[name]) * self._tastes[name] for name in classes]
        (name,) = self._rng.choices(classes, weights if any(weights) else None)
        self._taken.append(self._data.classes[name])
        return name

    def _liking(self, kind: FighterClass) -> float:
        if kind.totem or kind.heal:  # Never the first fighter, who leads, and one to a warband.
            wanted = self._taken and not any(taken.totem or taken.heal for taken in self._taken)
            return 0.3 if wanted and self._name in ("balanced", "horde") else 0
        basic = kind.tier == "Basic"
        match self._name:
            case "gun line":
                return bool(kind.ranged_dice and not kind.charge)
            case "melee":
                return kind.charge and (not kind.ranged_dice or kind.melee_dice > 0)
            case "elite":
                return 1 if basic else 4
            case "horde":
                return 8 if basic and self._taken else 1
        shooters = sum(1 if taken.ranged_dice else -1 for taken in self._taken)
        lacking = shooters * (1 if kind.ranged_dice else -1) < 0
        return (2 if basic else 1) * (10 if lacking else 1)

    def share(self, fighter: Fighter) -> float:
        """How much of the points a fighter deserves, against the others."""
        kind = self._data.class_named(fighter.kind)
        return _SHARES[kind.tier if kind else "Basic"] * (_LEADER_SHARE if fighter.leader else 1)


def named(fighters: Sequence[Fighter], taken: Collection[str], rng: Random) -> list[Fighter]:
    """The fighters, with a name for each newcomer. Those who are alike share one, and so a row."""
    bynames = rng.sample(_BYNAMES, len(_BYNAMES))
    names: dict[Fighter, str] = {}
    for fighter in fighters:
        if fighter.row is None and fighter not in names:
            trades = _TITLES if fighter.leader else _TRADES.get(fighter.kind, (fighter.kind,))
            options = [f"{by} {trade}" for by in bynames for trade in rng.sample(trades, len(trades))]
            unused = (name for name in options if name not in taken and name not in names.values())
            names[fighter] = next(unused, fighter.kind)
    return [replace(fighter, name=names[fighter]) if fighter in names else fighter for fighter in fighters]
