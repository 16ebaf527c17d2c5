"""Odds and battles: from lists and the rules value to what the combat code works on."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.content import Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne, filled
from listbuilder.core.game import Odds, Play
from listbuilder.core.guide import Guide
from listbuilder.core.options import chosen, one_of, require_bots
from listbuilder.core.origin import Origin, in_words
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.tables import own_table, require_playable, table_note
from listbuilder.core.words import counted, inches
from listbuilder.games.fubar_vsf import odds
from listbuilder.games.fubar_vsf.battle.matchup import FubarMatchup
from listbuilder.games.fubar_vsf.battle.setup import TRIPOD_RUN, Army, BattleRules, Crate, Ground
from listbuilder.games.fubar_vsf.battle.turns import FubarBattle
from listbuilder.games.fubar_vsf.combat import FULL_SPEED, GUARDING, HALF_SPEED, NO_SAVE, STILL, Profile
from listbuilder.games.fubar_vsf.data import FubarData, Terrain
from listbuilder.games.fubar_vsf.design import design_of
from listbuilder.games.fubar_vsf.profiles import playable, profile_of, tables_of
from listbuilder.games.fubar_vsf.scenarios import SCENARIO, scenario_rule
from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.matchup import Matchup

MOST_UNITS = 100
_PACES = {"aimed": STILL, "moving": HALF_SPEED, "fast": FULL_SPEED, "guarding": GUARDING}
_COVER = ("open", "light", "medium", "heavy")


class FubarPlay(Play[FubarData]):
    """One activation's odds, and battles in any scenario."""

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        firer, victim = self._known(attacker), self._known(target)
        actions = [
            Option("aimed", "Stands still and aims", label="Aimed fire"),
            Option("moving", "Walks, or moves at half speed", label="Move and fire"),
            Option("guarding", "Fires on guard, unaimed", label="On guard"),
        ]
        if firer is None or firer.systems[FULL_SPEED]:
            actions.append(Option("fast", "A Tripod at full speed", label="Full speed"))
        if firer is None or victim is None or odds.can_brawl(firer, victim):
            actions.append(Option("assault", "One round of close combat", label="Close combat"))
        fields: list[Field] = [
            PickOne(key="action", label="Action", options=tuple(actions), default="aimed", switches=True),
            Number(
                key="range",
                label="Range in inches",
                low=0,
                high=120,
                default=odds.usual_range(firer) if firer else 12,
            ),
        ]
        if victim is None or not victim.flyer:
            covers = tuple(Option(step, label=step.title()) for step in _COVER)
            fields.append(
                PickOne(key="cover", label="Cover", options=covers, default="open", origin=Origin.RULING)
            )
        resting = [weapon.name for weapon in firer.weapons if weapon.reload > 1] if firer else ["Heat Ray"]
        if resting:
            hint = "It fired last turn, so it cannot fire in this one"
            fields.append(Flag(key="recharging", label=f"{resting[0]} is recharging", hint=hint))
        if victim is None or victim.on_foot:
            hint = "The target takes every hit as a casualty, and none as suppression"
            fields.append(Flag(key="casualties", label="Casualties only", hint=hint))
        return fields

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        firer, victim = playable(self.data, attacker), playable(self.data, target)
        tables = tables_of(self.data)
        values = {**filled(self.attack_form(attacker, target), options), **options}
        action = one_of("action", values["action"], [*_PACES, "assault"])
        cover = _COVER.index(one_of("cover", values.get("cover", "open"), _COVER))
        if action == "assault":
            if not odds.can_brawl(firer, victim):
                raise ListbuilderError("close combat needs figures on foot on one side, and no flyer")
            dealt, taken = odds.blows(firer, victim), odds.blows(victim, firer)
            both = {
                "target": odds.outcomes(tables, dealt, victim, False),
                "attacker": odds.outcomes(tables, taken, firer, False),
            }
            return Odds(both, f"Both strike at once. {_working(dealt + taken)}")
        if values.get("recharging"):
            firer = odds.recharging(firer)
        salvos = odds.fire(tables, firer, victim, _PACES[action], float(values["range"]), cover)
        if not salvos:
            raise ListbuilderError(
                f"{firer.name} has no weapon that can fire at {victim.name} from {inches(values['range'])} "
                "with that action: try a shorter range, or aimed fire"
            )
        suppress = not (victim.on_foot and values.get("casualties"))
        result = odds.outcomes(tables, salvos, victim, suppress)
        safe = {outcome: Fraction(outcome == "unharmed") for outcome in odds.OUTCOMES}
        return Odds(
            {"target": result, "attacker": safe}, f"{_working(salvos)} {self._hits(victim, suppress)}"
        )

    def battle_form(self) -> Sequence[Field]:
        terrains = tuple(
            Option(name, _pieces(pairs), Origin.HOUSE, label=name.title())
            for name, pairs in self.data.terrain.items()
        )
        usual = "light" if "light" in self.data.terrain else terrains[0].value
        return [
            SCENARIO,
            PickOne(key="terrain", label="Terrain", options=terrains, default=usual, origin=Origin.HOUSE),
        ]

    def table_size(self, options: Values) -> tuple[float, float]:
        table = own_table(options) or self.data.scenarios[chosen(self.battle_form(), options)["scenario"]]
        return table.width, table.depth

    def briefing(self, options: Values) -> Sequence[Text]:
        rules = self._battle_rules(options)
        deploy = (
            f"Roll off. The winner deploys within {inches(rules.ground.deploy)} of its edge, then the loser."
        )
        return [scenario_rule(self.rules, rules.scenario), Text("Deploy", deploy, Origin.HOUSE)]

    def assumptions(self, options: Values) -> Sequence[str]:
        rules = self._battle_rules(options)
        ground = rules.ground
        return [
            table_note(options, ground.width, ground.depth),
            "Each force lines up in a random order along its edge.",
            in_words(scenario_rule(self.rules, rules.scenario).body),
            "A squad moves as one body, so no figure ever hinders its activation by straying.",
            "Woods are light cover and ruins medium. Both block sight and slow nobody. A hedge is light "
            "cover for a unit that touches it. Buildings and walls stop all but flyers.",
            "Units pass through one another and block no sight. Close combat is one unit against one.",
            "The Damage, Catastrophe and Breakdown tables, and every unit but the Tripod, are house rules.",
        ]

    def guide(self, battle: Battle) -> Guide:
        from listbuilder.games.fubar_vsf.guide import FubarGuide

        assert isinstance(battle, FubarBattle)
        return FubarGuide(battle)

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> Matchup:
        require_bots(bots)
        first, second, rules = self._army(a), self._army(b), self._battle_rules(options)
        if rules.scenario == TRIPOD_RUN and not any(unit.tripod for unit in first.units + second.units):
            raise ListbuilderError("the Tripod's run needs a Tripod in one of the forces")
        if layout := rules.ground.layout:
            bases = [[2 * unit.radius for unit in army.units if not unit.flyer] for army in (first, second)]
            require_playable(layout, rules.ground.deploy, bases)
        return FubarMatchup(rules, (first, second), bots)

    def _army(self, roster: Roster) -> Army:
        name, total = roster.name.strip() or "Unnamed force", sum(unit.count for unit in roster.units)
        if not 1 <= total <= MOST_UNITS:
            raise ListbuilderError(
                f"{name} has {counted(total, 'unit')}: a battle needs 1 to {MOST_UNITS} a side"
            )
        return Army(
            name, tuple(playable(self.data, one.unit, one.name) for one in miniatures(roster, "kind"))
        )

    def _battle_rules(self, options: Values) -> BattleRules:
        data, values = self.data, chosen(self.battle_form(), options)
        scenario, terrain = data.scenarios[values["scenario"]], data.terrain[values["terrain"]]
        width, depth = self.table_size(options)
        return BattleRules(
            tables=tables_of(data),
            ground=Ground(
                width,
                depth,
                min(scenario.deploy, depth / 2),
                layout=own_table(options),
                **terrain.model_dump(),
            ),
            weave=data.moves.weave,
            crawl=data.moves.ground,
            assault=data.moves.assault,
            withdraw=data.moves.withdraw,
            edge=data.area_cover.edge,
            inside=data.area_cover.inside,
            scenario=values["scenario"],
            turns=scenario.turns,
            extra_turns=data.extra_turns,
            crate=Crate(**data.crate.model_dump()),
            broken=data.victory.broken,
            crippled=data.victory.crippled,
        )

    def _known(self, unit: Unit | None) -> Profile | None:
        design = design_of(self.data, unit) if unit else None
        return profile_of(self.data, design, "") if design else None

    def _hits(self, target: Profile, suppress: bool) -> str:
        if not target.on_foot:
            return f"Each unsaved hit rolls on the Damage{self.rules.origin('damage').mark} table."
        most = min(target.suppression, target.figures) if suppress else 0
        taken = f"up to {counted(most, 'hit')} as suppression, then" if most else "every hit as"
        return f"{counted(target.figures, 'figure')}, taking {taken} casualties."


def _working(salvos: Sequence[odds.Salvo]) -> str:
    return " ".join(
        f"{salvo.name}: {salvo.dice}D6 hitting on {salvo.hit}+, "
        + ("no save." if salvo.save >= NO_SAVE else f"saved on {salvo.save}+.")
        for salvo in salvos
    )


def _pieces(pairs: Terrain) -> str:
    cover = pairs.woods + pairs.ruins + pairs.hedges
    return f"Up to {2 * pairs.blocking} blocking pieces and {2 * cover} of cover"
