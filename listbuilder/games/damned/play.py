"""Odds and battles: the options that a player has, and two lists brought onto one map."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne
from listbuilder.core.game import Odds, Play
from listbuilder.core.options import chosen, require_bots
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.verdict import Tile
from listbuilder.core.words import counted
from listbuilder.games.damned.battle.matchup import DamnedMatchup
from listbuilder.games.damned.battle.setup import NO_POST, Army, Map, Recruit
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.drawing import EARTHWORK
from listbuilder.games.damned.figures import accuracy_of, battle_rules, ground_of, profile_of
from listbuilder.games.damned.odds import Attack
from listbuilder.games.damned.plan import Plan
from listbuilder.games.damned.units import force_of, name_of, outfit
from listbuilder.games.damned.wording import structure_text, terrain_text
from listbuilder.tabletop.replay import Shape

DUG_IN, OPEN = "dug-in", "open"
_NONE = "None"
_MOST_IN_BATTLE = 1000
_TIMBER = "#c9c2b4"


class DamnedPlay(Play[DamnedData]):
    """One accuracy roll at a time, or a whole battle on the regiment's map."""

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        data, rules = self.data, self.rules
        shoots = attacker is None or outfit(data, attacker).weapon.range > 0
        ways = (*([Option("ranged", label="Shooting")] if shoots else []), Option("melee", label="Melee"))
        terrain = tuple(Option(n, terrain_text(rules, n), rules.origin("terrain", n)) for n in data.terrain)
        most = outfit(data, target).total("hp") - 1 if target else 98
        return [
            PickOne(key="attack", label="Attack", options=ways, default=ways[0].value, switches=True),
            PickOne(key="terrain", label="Target's terrain", options=terrain, default=data.board.terrain),
            self._structures("structure", "Target is in", "fire_armor", "melee_armor", "assault"),
            self._structures("attacker-structure", "Attacker is in", "gun_accuracy", "tangle"),
            Flag(key="shaken", label="Attacker is shaken"),
            Number(key="damage", label="HP that the target has lost", low=0, high=most, default=0),
        ]

    def _structures(self, key: str, label: str, *effects: str) -> PickOne:
        options = [
            Option(name, structure_text(self.rules, name), self.rules.origin("structures", name))
            for name, structure in self.data.structures.items()
            if any(getattr(structure, effect) for effect in effects)
        ]
        return PickOne(
            key=key, label=label, options=(Option(_NONE, label="No structure"), *options), default=_NONE
        )

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        data = self.data
        one, other = profile_of(outfit(data, attacker)), profile_of(outfit(data, target))
        if options.get("attack") == "ranged" and not one.range:
            raise ListbuilderError(f"{name_of(attacker)} has nothing to shoot with: choose melee")
        values = chosen(self.attack_form(attacker, target), options)
        own, theirs = (
            ground_of(data, terrain, [name] if name in data.structures else [])
            for terrain, name in (
                (data.board.terrain, values["attacker-structure"]),
                (values["terrain"], values["structure"]),
            )
        )
        attack = Attack(
            accuracy_of(data), one, own, other, theirs, values["attack"] == "ranged", values["shaken"]
        )
        hp = other.hp - values["damage"]
        totals = attack.totals(hp)
        unharmed, destroyed = totals.get(0, Fraction(0)), totals.get(hp, Fraction(0))
        outcomes = {
            "target": {"unharmed": unharmed, "damaged": 1 - unharmed - destroyed, "destroyed": destroyed},
            "attacker": {"unharmed": Fraction(1), "damaged": Fraction(0), "destroyed": Fraction(0)},
        }
        return Odds(outcomes, attack.working(hp))

    def battle_form(self) -> Sequence[Field]:
        options = (
            Option(DUG_IN, "The regiment's map, with its plan built", Origin.HOUSE, label="Dug in"),
            Option(OPEN, "The same map and posts, with nothing built or cleared", Origin.HOUSE, label="Open"),
        )
        return [PickOne(key="terrain", label="Ground", options=options, default=DUG_IN)]

    def assumptions(self, options: Values) -> Sequence[str]:
        built = (
            "Nothing is built or cleared." if options.get("terrain") == OPEN else "The whole plan is built."
        )
        turns = counted(self.data.victory.turns, "turn")
        return [
            "The accuracy and morale charts are the author's. Points, movement, the turn, victory and all "
            "units but the Engineers are house rules.",
            f"{built} No one builds during the battle, and structures are never destroyed.",
            "A horde attacks the regiment's map, and sets up at random. Two regiments each bring the near "
            "half of their map; two hordes meet on open ground.",
            "Immunities are total: a force that cannot hurt an enemy can win only on points.",
            "The bots take their units in the order of the list, and know where every enemy is.",
            f"After {turns}, the side with the greater share of its points left wins.",
        ]

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> DamnedMatchup:
        require_bots(bots)
        data, board = self.data, self.data.board
        dug_in = chosen(self.battle_form(), options)["terrain"] == DUG_IN
        plans = [None if force_of(data, roster) == HORDE else Plan(self.rules, roster) for roster in (a, b)]
        a_south = plans[0] is not None or plans[1] is None
        south, north = plans if a_south else plans[::-1]

        def square(x: int, y: int) -> tuple[str, Sequence[str]]:
            plan, tile = (
                (north, self._turned((x, y))) if north and 2 * y < board.rows - 1 else (south, (x, y))
            )
            if plan is None or (north and 2 * y == board.rows - 1):
                return board.terrain, ()
            return (
                (plan.terrain(tile), tuple(plan.built.get(tile, ()))) if dug_in else (plan.natural(tile), ())
            )

        squares = {(x, y): square(x, y) for y in range(board.rows) for x in range(board.columns)}
        grounds = {kind: ground_of(data, *kind) for kind in set(squares.values())}
        names = [roster.name.strip() or "Unnamed force" for roster in (a, b)]
        return DamnedMatchup(
            battle_rules(data),
            Map(board.columns, tuple(grounds[kind] for kind in squares.values()), self._scenery(squares)),
            (self._army(a, plans[0], a_south, names[0]), self._army(b, plans[1], not a_south, names[1])),
            (bots[0], bots[1]),
        )

    def _turned(self, tile: Tile) -> Tile:
        """The same tile as the other side of the table sees it."""
        return self.data.board.columns - 1 - tile[0], self.data.board.rows - 1 - tile[1]

    def _army(self, roster: Roster, plan: Plan | None, south: bool, name: str) -> Army:
        count = sum(unit.count for unit in roster.units)
        if not 0 < count <= _MOST_IN_BATTLE:
            raise ListbuilderError(
                f"{name} has {count} units, and a battle takes 1 to {_MOST_IN_BATTLE} a side"
            )
        posts = {}
        for post in plan.posts if plan else ():
            # A unit listed outside its own ground could stand among the enemy, so it marches on instead.
            if plan and post.tile and plan.owns(post.tile):
                x, y = post.tile if south else self._turned(post.tile)
                posts[post.miniature.number] = y * self.data.board.columns + x
        units = []
        for m in miniatures(roster, "type"):
            found = outfit(self.data, m.unit)
            try:
                profile = profile_of(found)
            except ListbuilderError as error:
                raise ListbuilderError(f"{name}, {m.name}: {error}") from error
            units.append(
                Recruit(m.name, found.kind.emblem, profile, posts.get(m.number, NO_POST), found.arrives)
            )
        return Army(name, tuple(units), plan is None, south)

    def _scenery(self, squares: dict[Tile, tuple[str, Sequence[str]]]) -> tuple[Shape, ...]:
        data = self.data
        shapes = []
        for (x, y), (name, built) in squares.items():
            if name != data.board.terrain:
                terrain = data.terrain[name]
                shapes.append(
                    Shape(float(x), float(y), 1.0, 1.0, terrain.colour, False, terrain.emblem, name)
                )
            small = 0
            for label in sorted(built, key=lambda label: not data.structures[label].primary):
                structure = data.structures[label]
                left, top, size = x + 0.04, y + 0.04, 0.92
                if not structure.primary and len(built) > 1:
                    left, top, size, small = x + 0.55 * (small % 2), y + 0.55, 0.45, small + 1
                colour = EARTHWORK if structure.primary else _TIMBER
                shapes.append(Shape(left, top, size, size, colour, False, structure.emblem, label))
        return tuple(shapes)
