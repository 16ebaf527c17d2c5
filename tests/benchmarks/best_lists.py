"""A seeded search for S.S.U.S.R.'s best warband against a field, over the mixed scenarios."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from listbuilder.core.roster import Roster, Unit
from listbuilder.games.ssusr.archetypes import picked, side_rules
from listbuilder.tabletop.dice import Dice

OPTIONS = {"terrain": "light", "scenario": "mixed"}
BOTS = ("tactician", "tactician")
_HEATS = ((1, 24), (1 / 3, 48), (1 / 8, 120))  # The share of a brood that fights on, and in how many battles.
_BROOD = 24
_FINALISTS = 6


def score(force, roster, opponent, rng, battles):
    """The list's wins in so many battles, with a draw as half."""
    battle = force.play.matchup(roster, opponent, BOTS, OPTIONS).prepare()
    seed = rng.getrandbits(40)
    winners = [battle.fight(Dice(seed, number), None).winner for number in range(battles)]
    return (battles + winners.count(0) - winners.count(1)) / 2


def fighters(roster):
    """How many it has of each class, Might and lead."""
    counts = Counter()
    for unit in roster.units:
        counts[unit.values["class"], unit.values["might"], bool(unit.values.get("leader"))] += unit.count
    return counts


def described(roster):
    """`Totem 6 (leader), 8 Soldier 1`."""
    rows = sorted(fighters(roster).items(), key=lambda row: (-row[0][1], row[0]))
    return ", ".join(
        f"{f'{count} ' if count > 1 else ''}{kind} {might}{' (leader)' if leader else ''}"
        for (kind, might, leader), count in rows
    )


def random_list(force, rng):
    """A few strong fighters before a squad, made legal. Totems and the perk's classes come up more often."""
    classes = side_rules(force.rules, force.roster).data.classes
    found = picked(force.rules, force.roster)
    favoured = {"Totem", *(found[1].perk.fighters if found else ())}
    odds = {name: 6 if name in favoured else 2 if kind.ranged_dice else 1 for name, kind in classes.items()}
    basic = [name for name in classes if classes[name].tier == "Basic"]
    first, others = rng.choices(list(odds), list(odds.values()), k=2)
    (squad,) = rng.choices(basic, [odds[name] for name in basic])
    limit, heroes, might = force.verdict.limit, rng.choice((2, 2, 2, 3, 3, 4, 5)), rng.choice((1, 1, 2, 2, 3))
    followers = rng.randint(heroes, max(min(10 - heroes, (limit - 3 * heroes) // might), heroes))
    spare = limit - followers * might
    share = max((spare - rng.choice((0, 0, 2, 3))) // heroes, 1)
    rows = [(first, max(spare - share * (heroes - 1), 1))]
    rows += [(others, share)] * (heroes - 1) + [(squad, might)] * followers
    units = (Unit("", {"class": kind, "might": m}, id=n) for n, (kind, m) in enumerate(rows, 1))
    return force.advice.nearest_legal(replace(force.roster, units=tuple(units)))


@dataclass
class _Entry:
    roster: Roster
    battles: int = 0
    wins: float = 0

    @property
    def hope(self):
        return self.wins / self.battles

    @property
    def merit(self):
        """Its share, less a standard error for luck."""
        return self.hope - 0.5 / math.sqrt(self.battles)


class Search:
    """Races broods of lists: random ones for a fifth of the budget, and then variations of the best."""

    def __init__(self, force, field, seed, allowed=lambda roster: True):
        self.force, self.field, self.allowed = force, field, allowed
        self.rng = Random(seed)
        self.entries = {}
        self.fought = 0

    def best(self, budget, starts=()):
        """The best list found in about so many battles. Its score is partly luck, so measure it afresh."""
        self._race(self._new(iter(starts).__next__, len(starts)) if starts else [])
        while self.fought < budget * 0.2:
            self._race(self._new(lambda: random_list(self.force, self.rng), _BROOD * 2), keep=False)
        while self.fought < budget * 0.85:
            parents = [entry.roster for entry in self._leaders(6)]
            self._race(self._new(lambda parents=parents: self._varied(parents), _BROOD))
        finalists = self._leaders(_FINALISTS)
        for entry in finalists:
            self._fight(entry, int(budget * 0.15 / _FINALISTS))
        return max(finalists, key=lambda entry: entry.merit).roster

    def _varied(self, parents):
        (parent,) = self.rng.choices(parents, (8, 4, 2, 2, 1, 1)[: len(parents)])
        return self.force.advice.variation(parent, False, self.rng)

    def _new(self, make, count):
        """Up to so many untried legal lists that spend all their points, or all but one."""
        brood = []
        for _ in range(count * 100):
            try:
                roster = make()
            except StopIteration:
                break
            if roster is None or (key := frozenset(fighters(roster).items())) in self.entries:
                continue
            verdict = self.force.with_roster(roster).verdict
            if verdict.legal and verdict.points >= verdict.limit - 1 and self.allowed(roster):
                self.entries[key] = _Entry(roster)
                brood.append(self.entries[key])
                if len(brood) == count:
                    break
        return brood

    def _race(self, brood, keep=True):
        """With `keep`, the best list so far joins the last heat, so that a lucky one does not stay ahead."""
        holder = self._leaders(1) if keep else []
        size = len(brood)
        for share, battles in _HEATS:
            brood = brood[: math.ceil(size * share)]
            for entry in brood + (holder if battles == _HEATS[-1][1] else []):
                self._fight(entry, battles)
            brood.sort(key=lambda entry: -entry.hope)

    def _leaders(self, count):
        tried = (entry for entry in self.entries.values() if entry.battles)
        return sorted(tried, key=lambda entry: -entry.merit)[:count]

    def _fight(self, entry, battles):
        each = math.ceil(battles / len(self.field))
        for opponent in self.field:
            entry.wins += score(self.force, entry.roster, opponent, self.rng, each)
        entry.battles += each * len(self.field)
        self.fought += each * len(self.field)
