"""Odds and battles of S.S.U.S.R."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from listbuilder.core.content import Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Option, PickOne
from listbuilder.core.game import Odds, Play
from listbuilder.core.guide import Guide
from listbuilder.core.options import chosen, require_bots
from listbuilder.core.origin import Origin, in_words
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.rules import Rules
from listbuilder.core.tables import own_table, require_playable, table_note
from listbuilder.core.words import counted, inches
from listbuilder.games.ssusr import odds, scenarios
from listbuilder.games.ssusr.archetype_checks import require_archetype
from listbuilder.games.ssusr.archetype_words import picked_text
from listbuilder.games.ssusr.archetypes import fighter_rules, side_rules
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.battle.matchup import SsusrMatchup
from listbuilder.games.ssusr.battle.setup import BattleRules, Ground, Objectives, Recruit, Warband
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.games.ssusr.battle.zones import Zones
from listbuilder.games.ssusr.data import SsusrData, Terrain, class_of, leads, might_of
from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.surface import Surface

_USUAL_TERRAIN = "light"


class SsusrPlay(Play[SsusrData]):
    """Hands the rules value to the combat and battle code."""

    def __init__(self, rules: Rules[SsusrData], lists: odds.Lists | None = None) -> None:
        super().__init__(rules)
        blank = Roster("ssusr", rules=rules.overrides)
        self._lists = lists or (blank, blank)

    def between(self, attackers: Roster, targets: Roster) -> "SsusrPlay":
        return SsusrPlay(self.rules, (attackers, targets))

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        return odds.attack_form(self.rules, attacker, self._lists)

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        return odds.odds(self.rules, attacker, target, options, self._lists)

    def battle_form(self) -> Sequence[Field]:
        layouts = self.data.simulation.terrain
        origin = self.rules.origin("simulation", "terrain")
        options = tuple(
            Option(name, _pieces(terrain), origin, label=name.capitalize())
            for name, terrain in layouts.items()
        )
        default = _USUAL_TERRAIN if _USUAL_TERRAIN in layouts else next(iter(layouts))
        terrain = PickOne(key="terrain", label="Terrain", options=options, default=default, origin=origin)
        return [scenarios.scenario_field(), terrain]

    def table_size(self, options: Values) -> tuple[float, float]:
        layout = own_table(options)
        return (layout.width, layout.depth) if layout else (self.data.board.size, self.data.board.size)

    def briefing(self, options: Values) -> Sequence[Text]:
        return scenarios.briefing(self.rules, self._scenario(options))

    def assumptions(self, options: Values) -> Sequence[str]:
        data, name = self.data, self._scenario(options)
        attacks = "twice" if data.sequence.two_attacks else "once"
        if name == scenarios.MIXED:
            scenario = "A die picks one of six scenarios for each battle. Most are house rules."
        elif name == scenarios.PITCHED:
            scenario = "There are no objectives."
        else:
            rule = self.briefing(options)[0]
            whose = "" if rule.origin is Origin.AUTHOR else " (house rule)"
            scenario = f"{rule.title}{whose}: {in_words(rule.body)}"
        return [
            scenario,
            table_note(options, *self.table_size(options)),
            f"Bases are {inches(data.board.base)} circles. A fighter attacks at most {attacks} in an "
            "activation (our ruling).",
            f"A side that breaks loses. A battle is a draw after {data.simulation.draw_after} activations "
            "(house value).",
            "Bots measure exactly, and plan only a few activations ahead. People play differently.",
        ]

    def guide(self, battle: Battle) -> Guide:
        from listbuilder.games.ssusr.guide import SsusrGuide

        assert isinstance(battle, SsusrBattle)
        return SsusrGuide(battle)

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> SsusrMatchup:
        require_bots(bots)
        rules = self._battle_rules(options)
        room = _room(replace(rules.ground, layout=None), self.data.scenarios.corner, rules.scenarios, 0)
        warbands = self._warband(a, room), self._warband(b, room)
        if layout := rules.ground.layout:
            crowds = [len(warband.recruits) for warband in warbands]
            require_playable(layout, rules.ground.deploy, [[rules.ground.base] * crowd for crowd in crowds])
            for side, place in enumerate(("bottom left corner", "top right corner")):
                # With shrines, either list may get either edge.
                crowd = max(crowds) if "shrines" in rules.scenarios else crowds[side]
                if _room(rules.ground, self.data.scenarios.corner, rules.scenarios, side) < crowd:
                    where = place if "corners" in rules.scenarios else f"{place.split()[0]} zone"
                    raise ListbuilderError(
                        f"the table “{layout.name}” has no room for {counted(crowd, 'base')} in its {where}"
                    )
        return SsusrMatchup(rules, warbands, (bots[0], bots[1]))

    def _scenario(self, options: Values) -> str:
        return str(chosen(self.battle_form(), options)["scenario"])

    def _terrain(self, options: Values) -> Terrain:
        return self.data.simulation.terrain[chosen(self.battle_form(), options)["terrain"]]

    def _battle_rules(self, options: Values) -> BattleRules:
        data = self.data
        width, depth = self.table_size(options)
        ground = Ground(
            width=width,
            depth=depth,
            layout=own_table(options),
            **data.board.model_dump(exclude={"size"}),
            **self._terrain(options).model_dump(),
            smallest_radius=data.simulation.smallest_radius,
            largest_radius=data.simulation.largest_radius,
        )
        return BattleRules(
            combat=combat_of(data),
            ground=ground,
            scenarios=scenarios.in_play(self._scenario(options)),
            objectives=Objectives(**data.scenarios.model_dump()),
            draw_after=data.simulation.draw_after,
            **data.distances.model_dump(),
            **data.sequence.model_dump(exclude={"only_kills_continue", "run"}),
        )

    def _warband(self, roster: Roster, room: int) -> Warband:
        """The list's fighters. Of several leaders the first leads; an edition without leaders has none."""
        name = roster.name.strip() or "Unnamed warband"
        count = sum(unit.count for unit in roster.units)
        if not count:
            raise ListbuilderError(f"{name} has no fighters: add one before it goes to battle")
        if count > room:
            raise ListbuilderError(
                f"{name} has {count} fighters, and a deployment zone holds {room}: remove {count - room}"
            )
        require_archetype(self.rules, roster, name)
        rules = side_rules(self.rules, roster)
        try:
            kinds = {(class_of(unit), unit.career): unit for unit in roster.units}
            profiles = {key: profile_of(fighter_rules(rules, unit), key[0]) for key, unit in kinds.items()}
        except ListbuilderError as error:
            raise ListbuilderError(f"{name} cannot go to battle, as {error.cause}") from error
        fighters = miniatures(roster, "class")
        leader = next((f for f in fighters if self.data.lists.leader and leads(f.unit)), None)
        recruits = (
            Recruit(f.name, profiles[class_of(f.unit), f.unit.career], might_of(f.unit), f is leader)
            for f in fighters
        )
        text = picked_text(self.rules, roster)
        archetype = f"{text.title} (house rule). {text.body}" if text else ""
        run, bonus = rules.data.sequence.run, rules.data.morale.bonus
        return Warband(name, tuple(recruits), rules.limit(roster), run, bonus, archetype)


@lru_cache(maxsize=64)
def _room(ground: Ground, corner: float, names: tuple[str, ...], side: int) -> int:
    """How many fighters can deploy in a side's zone, whichever of these scenarios is played."""
    table = Surface(ground.width, ground.depth)
    table.solids.extend(f for f in (ground.layout.features() if ground.layout else ()) if f.blocking)
    shapes = {name == "corners" for name in names}
    zones = [Zones(ground, corner if corners else ground.deploy, corners) for corners in shapes]
    return min(len(zone.vacancies(table, side, False)) for zone in zones)


def _pieces(terrain: Terrain) -> str:
    return f"Up to {2 * terrain.blocking} blocking and {2 * terrain.low} low pieces"
