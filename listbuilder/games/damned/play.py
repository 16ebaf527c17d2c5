"""Odds and battles: the options that a player has, and two lists brought onto one map."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.content import Map as TileMap
from listbuilder.core.content import Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne
from listbuilder.core.game import Odds, Play
from listbuilder.core.guide import Guide
from listbuilder.core.options import chosen, require_bots
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.verdict import Tile
from listbuilder.games.damned.battle.matchup import DamnedMatchup
from listbuilder.games.damned.battle.setup import NO_POST, PITCHED, Army, Map, Mission, Recruit
from listbuilder.games.damned.battle.turns import DamnedBattle
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.drawing import EARTHWORK, OBJECTIVE, battle_map
from listbuilder.games.damned.figures import accuracy_of, battle_rules, ground_of, profile_of
from listbuilder.games.damned.odds import Attack
from listbuilder.games.damned.plan import Plan
from listbuilder.games.damned.scenarios import (
    SCENARIO,
    breaking_rule,
    mission_of,
    place_of,
    scenario_rule,
    set_up_rule,
)
from listbuilder.games.damned.units import force_of, name_of, outfit
from listbuilder.games.damned.wording import structure_text, terrain_text
from listbuilder.tabletop.battle import Battle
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
            Option(OPEN, "The same map and posts, with nothing built yet", Origin.HOUSE, label="Open"),
        )
        return [SCENARIO, PickOne(key="terrain", label="Ground", options=options, default=DUG_IN)]

    def briefing(self, options: Values) -> Sequence[Text]:
        name = chosen(self.battle_form(), options)["scenario"]
        return [scenario_rule(self.data, name), set_up_rule(self.data), breaking_rule(self.data)]

    def battle_map(self, rosters: Sequence[Roster], options: Values) -> TileMap:
        regiments = [roster for roster in rosters if force_of(self.data, roster) != HORDE]
        alike = len(rosters) > 1 and len(regiments) != 1
        name = PITCHED if alike else chosen(self.battle_form(), options)["scenario"]
        plan = Plan(self.rules, regiments[0] if regiments else Roster(rosters[0].game))
        return battle_map(plan, mission_of(self.data, name))

    def assumptions(self, options: Values) -> Sequence[str]:
        values = chosen(self.battle_form(), options)
        built = (
            "Nothing is built before the battle." if values["terrain"] == OPEN else "The whole plan is built."
        )
        return [
            "The accuracy and morale charts are the author's. Points, movement, the turn, victory and all "
            "units but the Engineers are house rules.",
            f"{built} Builders go on with the supplies that are left, and structures are never destroyed.",
            "A horde attacks the regiment's map, and sets up opposite its units. Two regiments each bring "
            "the near half of their map; two hordes meet on open ground. Forces of one kind fight a pitched "
            "battle, whatever the scenario.",
            "Immunities are total.",
            "The bots know where every enemy is. A regiment's units act in the order of its list, and a "
            "horde's from the slowest to the swiftest.",
            scenario_rule(self.data, values["scenario"]).body,
        ]

    def guide(self, battle: Battle) -> Guide:
        from listbuilder.games.damned.guide import DamnedGuide

        assert isinstance(battle, DamnedBattle)
        return DamnedGuide(battle)

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> DamnedMatchup:
        require_bots(bots)
        data, board = self.data, self.data.board
        values = chosen(self.battle_form(), options)
        dug_in = values["terrain"] == DUG_IN
        plans = [None if force_of(data, roster) == HORDE else Plan(self.rules, roster) for roster in (a, b)]
        a_south = plans[0] is not None or plans[1] is None
        mission = mission_of(data, values["scenario"] if plans.count(None) == 1 else PITCHED)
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
        return DamnedMatchup(
            battle_rules(data, mission),
            Map(
                board.columns,
                tuple(grounds[kind] for kind in squares.values()),
                self._scenery(squares, mission),
            ),
            (self._army(a, plans[0], a_south, dug_in), self._army(b, plans[1], not a_south, dug_in)),
            (bots[0], bots[1]),
        )

    def _turned(self, tile: Tile) -> Tile:
        """The same tile as the other side of the table sees it."""
        return self.data.board.columns - 1 - tile[0], self.data.board.rows - 1 - tile[1]

    def _army(self, roster: Roster, plan: Plan | None, south: bool, dug_in: bool) -> Army:
        name = roster.name.strip() or "Unnamed force"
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
        supplies = plan.supply_limit - (plan.supplies if dug_in else 0) if plan else 0
        return Army(name, tuple(units), plan is None, south, max(supplies, 0))

    def _scenery(self, squares: dict[Tile, tuple[str, Sequence[str]]], mission: Mission) -> tuple[Shape, ...]:
        data = self.data
        shapes = []
        if mission.columns:
            bounds = map(float, (mission.left, mission.top, mission.columns, mission.rows))
            left, top, width, height = bounds
            shapes.append(Shape(left, top, width, height, OBJECTIVE, False, "", place_of(mission)))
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
