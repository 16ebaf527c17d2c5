"""Odds and battles of S.S.U.S.R."""

from collections.abc import Sequence

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Option, PickOne
from listbuilder.core.game import Odds, Play
from listbuilder.core.options import chosen, own_table, require_bots
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.words import inches
from listbuilder.games.ssusr import odds
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.battle.matchup import SsusrMatchup
from listbuilder.games.ssusr.battle.scenario import Zones
from listbuilder.games.ssusr.battle.setup import BattleRules, Ground, Recruit, Warband
from listbuilder.games.ssusr.data import SsusrData, Terrain, class_of, leads, might_of

_USUAL_TERRAIN = "light"


class SsusrPlay(Play[SsusrData]):
    """Hands the rules value to the combat and battle code."""

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        return odds.attack_form(self.data, attacker)

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        return odds.odds(self.rules, attacker, target, options)

    def battle_form(self) -> Sequence[Field]:
        layouts = self.data.simulation.terrain
        origin = self.rules.origin("simulation", "terrain")
        options = tuple(
            Option(name, _pieces(terrain), origin, label=name.capitalize())
            for name, terrain in layouts.items()
        )
        default = _USUAL_TERRAIN if _USUAL_TERRAIN in layouts else next(iter(layouts))
        return [PickOne(key="terrain", label="Terrain", options=options, default=default, origin=origin)]

    def assumptions(self, options: Values) -> Sequence[str]:
        data = self.data
        attacks = "twice" if data.sequence.two_attacks else "once"
        return [
            f"The table is {inches(data.board.size)} square; bases are {inches(data.board.base)} circles.",
            f"Each battle has its own terrain, the same from either edge: up to "
            f"{_pieces(self._terrain(options))} (house value). Nobody climbs it.",
            f"A fighter attacks at most {attacks} in an activation (our ruling).",
            "There are no objectives. A battle goes on until one side breaks, or is a draw after "
            f"{data.simulation.draw_after} activations (house value).",
            "Bots measure exactly, and plan no further than one run of activations. People play differently.",
        ]

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> SsusrMatchup:
        require_bots(bots)
        rules = self._battle_rules(options)
        room = Zones(rules.ground).capacity()
        return SsusrMatchup(rules, (self._warband(a, room), self._warband(b, room)), (bots[0], bots[1]))

    def _terrain(self, options: Values) -> Terrain:
        return self.data.simulation.terrain[chosen(self.battle_form(), options)["terrain"]]

    def _battle_rules(self, options: Values) -> BattleRules:
        data = self.data
        layout = own_table(options)
        ground = Ground(
            width=layout.width if layout else data.board.size,
            depth=layout.depth if layout else data.board.size,
            layout=layout,
            **data.board.model_dump(exclude={"size"}),
            **self._terrain(options).model_dump(),
            smallest_radius=data.simulation.smallest_radius,
            largest_radius=data.simulation.largest_radius,
        )
        return BattleRules(
            combat=combat_of(data),
            ground=ground,
            draw_after=data.simulation.draw_after,
            **data.distances.model_dump(),
            **data.sequence.model_dump(exclude={"only_kills_continue"}),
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
        try:
            profiles = {
                kind: profile_of(self.rules, kind) for kind in dict.fromkeys(map(class_of, roster.units))
            }
        except ListbuilderError as error:
            raise ListbuilderError(f"{name} cannot go to battle, as {error.cause}") from error
        fighters = miniatures(roster, "class")
        leader = next((f for f in fighters if self.data.lists.leader and leads(f.unit)), None)
        recruits = (
            Recruit(f.name, profiles[class_of(f.unit)], might_of(f.unit), f is leader) for f in fighters
        )
        return Warband(name, tuple(recruits), self.rules.limit(roster))


def _pieces(terrain: Terrain) -> str:
    return f"{2 * terrain.blocking} blocking and {2 * terrain.low} low pieces"
