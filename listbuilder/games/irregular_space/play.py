"""The odds of one attack, and battles between two forces."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.content import Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne
from listbuilder.core.game import Odds, Play
from listbuilder.core.guide import Guide
from listbuilder.core.options import chosen, require_bots
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.rules import Rules
from listbuilder.core.tables import own_table, require_playable, table_note
from listbuilder.core.words import counted, inches, listed
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.matchup import SpaceMatchup
from listbuilder.games.irregular_space.battle.setup import Army, BattleRules, Ground, Objectives, Victory
from listbuilder.games.irregular_space.battle.turns import SpaceBattle
from listbuilder.games.irregular_space.chances import after_blows, after_melee, after_shots
from listbuilder.games.irregular_space.combat import FACINGS, RANGES, SPEEDS, Profile
from listbuilder.games.irregular_space.data import TURN_ORDERS, Gun, SpaceData
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.profiles import combat_of, profile_of
from listbuilder.games.irregular_space.scenarios import SCENARIO, breaking_rule, scenario_rule
from listbuilder.tabletop.battle import Battle

MOST_FIGURES = 60
_FACING = PickOne(
    key="facing",
    label="Vehicle is hit on its",
    options=tuple(Option(name, label=name.capitalize()) for name in FACINGS),
    default=FACINGS[0],
    origin=Origin.HOUSE,
)


class SpacePlay(Play[SpaceData]):
    """Shooting or melee between two figures, and whole battles in the list's turn order."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        super().__init__(rules)
        self.combat = combat_of(self.data)

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        gun = Figure(self.data, attacker).gun if attacker else None
        armed = attacker is None or gun is not None
        melee = Option("melee", label="Melee")
        kinds = (Option("ranged", label="Shooting"), melee) if armed else (melee,)
        return [
            PickOne(key="attack", label="Attack", options=kinds, default=kinds[0].value, switches=True),
            *(self._shooting_fields(gun) if armed else ()),
            Flag(
                key="charging",
                label="Charging",
                hint="For melee",
                origin=self.rules.origin("melee", "charge"),
            ),
            *([_FACING] if target is None or Figure(self.data, target).vehicle else []),
            self._wounds_field("attacker", attacker),
            self._wounds_field("target", target),
        ]

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        one, other = self._profile(attacker), self._profile(target)
        if options.get("attack") == "ranged" and not one.gun.shots:
            raise ListbuilderError(f"{one.name} has no gun: choose melee")
        values = chosen(self.attack_form(attacker, target), options)
        return (self._melee if values["attack"] == "melee" else self._shooting)(one, other, values)

    def battle_form(self) -> Sequence[Field]:
        options = tuple(
            Option(
                name,
                f"Up to {2 * pairs.blocking} blocking pieces and {2 * pairs.cover} of cover",
                Origin.HOUSE,
                label=name.capitalize(),
            )
            for name, pairs in self.data.terrain.items()
        )
        default = "light" if "light" in self.data.terrain else options[0].value
        return [
            SCENARIO,
            PickOne(key="terrain", label="Terrain", options=options, default=default, origin=Origin.HOUSE),
        ]

    def table_size(self, options: Values) -> tuple[float, float]:
        layout = own_table(options)
        return (layout.width, layout.depth) if layout else (self.data.table.size, self.data.table.size)

    def briefing(self, options: Values) -> Sequence[Text]:
        deploy = (
            f"Roll off. The winner deploys within {inches(self.data.table.deploy)} of its edge, then the "
            "loser. Roll off again for who is side A."
        )
        scenario = scenario_rule(self.data, chosen(self.battle_form(), options)["scenario"])
        return [scenario, Text("Deploy", deploy, Origin.HOUSE), breaking_rule(self.data)]

    def assumptions(self, options: Values) -> Sequence[str]:
        return [
            f"Turn order: {TURN_ORDERS[self.data.turn_order]}.",
            table_note(options, *self.table_size(options)),
            self.briefing(options)[0].body,
            "Forces deploy in a line, in a random order that keeps squads together.",
            "Figures do not block sight or each other's paths.",
            "Bots choose one figure at a time, and do not plan for the whole force.",
        ]

    def guide(self, battle: Battle) -> Guide:
        from listbuilder.games.irregular_space.guide import SpaceGuide

        assert isinstance(battle, SpaceBattle)
        return SpaceGuide(battle)

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> SpaceMatchup:
        require_bots(bots)
        values = chosen(self.battle_form(), options)
        terrain = self.data.terrain[values["terrain"]]
        relays, through = self.data.scenarios.relays, self.data.scenarios.breakthrough
        objectives = Objectives(
            values["scenario"], relays.count, relays.reach, relays.from_turn, through.depth, through.times
        )
        layout = own_table(options)
        ground = Ground(
            *self.table_size(options), self.data.table.deploy, layout=layout, **terrain.model_dump()
        )
        rules = BattleRules(self.combat, ground, Victory(**self.data.victory.model_dump()), objectives)
        armies = self._army(a), self._army(b)
        if layout:
            require_playable(
                layout, ground.deploy, [[2 * one.radius for one in army.profiles] for army in armies]
            )
        return SpaceMatchup(rules, armies, (bots[0], bots[1]))

    def _army(self, roster: Roster) -> Army:
        name = roster.name.strip() or "Unnamed force"
        figures = miniatures(roster, "type")
        if not 1 <= len(figures) <= MOST_FIGURES:
            raise ListbuilderError(
                f"{name} has {counted(len(figures), 'figure')}: "
                f"a simulated battle takes 1 to {MOST_FIGURES} a side"
            )
        return Army(name, tuple(self._profile(miniature.unit, miniature.name) for miniature in figures))

    def _profile(self, unit: Unit, name: str = "") -> Profile:
        figure = Figure(self.data, unit)
        for unknown in figure.unknown:
            raise ListbuilderError(
                f"{figure.name} has an unknown {unknown.key}, “{unknown.name}”: "
                f"use {listed(unknown.known, 'or')}"
            )
        return profile_of(figure, name)

    def _shooting_fields(self, gun: Gun | None) -> list[Field]:
        ends = [f", to {inches(end)}" for end in gun.ranges] if gun else [""] * len(RANGES)
        moves = ("", "", *(f", over {inches(n)}" for n in (self.combat.fast_over, self.combat.racing_over)))
        ranges, speeds = (
            tuple(
                Option(name, label=name.capitalize() + span) for name, span in zip(names, spans, strict=True)
            )
            for names, spans in ((RANGES, ends), (SPEEDS, moves))
        )
        most_firing = max(self.data.lists.largest_squad, 1)
        return [
            PickOne(key="range", label="Range", options=ranges, default="medium"),
            PickOne(key="target_speed", label="Target's speed", options=speeds, default="still"),
            Flag(key="cover", label="Target in cover"),
            Number(key="aim", label="Turns spent aiming", low=0, high=self.combat.most_aim, default=0),
            Number(
                key="squad",
                label="Firing as a squad",
                hint="How many like figures",
                low=1,
                high=most_firing,
                default=1,
            ),
            Flag(key="jammed", label="Shooter jammed", origin=self.rules.origin("jamming")),
        ]

    def _wounds_field(self, who: str, unit: Unit | None) -> Number:
        kinds = [Figure(self.data, unit).type] if unit else self.data.types.values()
        most = max(kind.boxes for kind in kinds) - 1
        label = f"{who.title()}'s wound boxes ticked"
        return Number(key=f"{who}_wounds", label=label, low=0, high=most, default=0, origin=Origin.HOUSE)

    def _shooting(self, shooter: Profile, target: Profile, values: Values) -> Odds:
        rules, firers, ticked = self.combat, values["squad"], values["attacker_wounds"]
        card = combat.card_number(rules, shooter, RANGES.index(values["range"]))
        own = combat.shooter_modifier(rules, shooter, ticked, values["aim"], values["jammed"], firers > 1)
        speed = SPEEDS.index(values["target_speed"])
        theirs = combat.target_modifier(rules, shooter.gun, target, speed, values["cover"])
        number = card + own + theirs
        working = (
            f"{counted(shooter.gun.shots * firers, 'shot')} of {shooter.gun.name}, needing "
            f"{combat.hitting_faces(rules, number)} or less on a D20: {card} at {values['range']} range, "
            f"{own:+d} for the shooter, {theirs:+d} for the target. "
            f"Each hit rolls {self._effect(shooter.gun.effect, target, _facing(values))} for effect."
        )
        after = after_shots(rules, shooter, target, number, values["target_wounds"], firers, _facing(values))
        if values["charging"]:
            working += " Charging counts only in melee."
        return _odds(after, after_blows(rules, shooter, ticked, 0, 0, Fraction(0)), working)

    def _melee(self, one: Profile, other: Profile, values: Values) -> Odds:
        rules = self.combat
        attack = combat.melee_bonus(rules, one, values["attacker_wounds"], values["charging"])
        defence = combat.melee_bonus(rules, other, values["target_wounds"], False)
        working = (
            f"D20{attack:+d} against D20{defence:+d}; a tie harms no one. For effect, the attacker "
            f"would roll {self._effect(one.melee_effect, other, _facing(values))} "
            f"and the target {self._effect(other.melee_effect, one, combat.FRONT)}."
        )
        if any(values.get(key) for key in ("cover", "aim", "jammed")):
            working += " Cover, aim and jamming do not count in melee."
        return _odds(
            after_melee(rules, one, other, attack - defence, values["target_wounds"], _facing(values)),
            after_melee(rules, other, one, defence - attack, values["attacker_wounds"]),
            working,
        )

    def _effect(self, weapon: int, target: Profile, facing: int) -> str:
        return f"D20{weapon + combat.armour_modifier(self.combat, target, facing):+d}"


def _facing(values: Values) -> int:
    return FACINGS.index(values.get(_FACING.key, _FACING.default))


def _odds(target: dict[str, Fraction], attacker: dict[str, Fraction], working: str) -> Odds:
    caveat = " Nearly all these numbers are house values. Bravery tests are left out."
    return Odds({"target": target, "attacker": attacker}, working + caveat)
