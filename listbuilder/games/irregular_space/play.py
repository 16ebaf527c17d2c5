"""The odds of one attack, and battles between two forces."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne, filled
from listbuilder.core.game import Odds, Play
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit, Values, miniatures
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.turns import SpaceMatchup
from listbuilder.games.irregular_space.chances import after_blows, after_melee, after_shots
from listbuilder.games.irregular_space.combat import RANGES, SPEEDS, Profile
from listbuilder.games.irregular_space.data import TURN_ORDERS, Gun, SpaceData
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.profiles import laws_of, profile_of
from listbuilder.tabletop.matchup import BOTS, Matchup

MOST_FIGURES = 60


class SpacePlay(Play[SpaceData]):
    """Shooting or melee between two figures, and whole battles in the list's turn order."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        super().__init__(rules)
        self.laws = laws_of(self.data)

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        gun = Figure(self.data, attacker).gun if attacker else None
        armed = attacker is None or gun is not None
        kinds = (Option("ranged", label="Shooting"), Option("melee", label="Melee"))[0 if armed else 1 :]
        return [
            PickOne(key="attack", label="Attack", options=kinds, default=kinds[0].value, switches=True),
            *(self._shooting_fields(gun) if armed else ()),
            Flag(
                key="charging",
                label="Charging",
                hint="For melee",
                origin=self.rules.origin("melee", "charge"),
            ),
            self._wounds_field("attacker", attacker),
            self._wounds_field("target", target),
        ]

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        one, other = self._profile(attacker), self._profile(target)
        if options.get("attack") == "ranged" and not one.gun.shots:
            raise ListbuilderError(f"{one.name} has no gun: choose melee")
        chosen = _checked(self.attack_form(attacker, target), options)
        return (self._melee if chosen["attack"] == "melee" else self._shooting)(one, other, chosen)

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
            PickOne(key="terrain", label="Terrain", options=options, default=default, origin=Origin.HOUSE)
        ]

    def assumptions(self, options: Values) -> Sequence[str]:
        terrain = _checked(self.battle_form(), options)["terrain"]
        return [
            f"Turn order: {TURN_ORDERS[self.data.turn_order]}.",
            f"Terrain is {terrain}: round pieces between the deployment zones, the same from either edge.",
            "Forces deploy in a line, in a random order that keeps squads together.",
            "Figures move in straight lines. They do not block sight or each other's paths.",
            "Bots choose one figure at a time, and do not plan for the whole force.",
        ]

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> Matchup:
        for bot in bots:
            if bot not in BOTS:
                raise ListbuilderError(f"there is no bot “{bot}”: use {listed(BOTS, 'or')}")
        terrain = self.data.terrain[_checked(self.battle_form(), options)["terrain"]]
        names = (_force_name(a), _force_name(b))
        return SpaceMatchup(
            self.laws, names, self._side(a), self._side(b), bots, terrain.blocking, terrain.cover
        )

    def _side(self, roster: Roster) -> tuple[Profile, ...]:
        figures = miniatures(roster, "type")
        if not 1 <= len(figures) <= MOST_FIGURES:
            raise ListbuilderError(
                f"{_force_name(roster)} has {counted(len(figures), 'figure')}: "
                f"a simulated battle takes 1 to {MOST_FIGURES} a side"
            )
        return tuple(self._profile(miniature.unit, miniature.name) for miniature in figures)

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
        moves = ("", "", *(f", over {inches(n)}" for n in (self.laws.fast_over, self.laws.racing_over)))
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
            Number(key="aim", label="Turns spent aiming", low=0, high=self.laws.most_aim, default=0),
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

    def _shooting(self, shooter: Profile, target: Profile, chosen: Values) -> Odds:
        laws, firers, ticked = self.laws, chosen["squad"], chosen["attacker_wounds"]
        card = combat.card_number(laws, shooter, RANGES.index(chosen["range"]))
        own = combat.shooter_modifier(laws, shooter, ticked, chosen["aim"], chosen["jammed"], firers > 1)
        speed = SPEEDS.index(chosen["target_speed"])
        theirs = combat.target_modifier(laws, shooter.gun, target, speed, chosen["cover"])
        number = card + own + theirs
        working = (
            f"{counted(shooter.gun.shots * firers, 'shot')} of {shooter.gun.name}, needing "
            f"{combat.hitting_faces(laws, number)} or less on a D20: {card} at {chosen['range']} range, "
            f"{own:+d} for the shooter, {theirs:+d} for the target. "
            f"Each hit rolls {self._effect(shooter.gun.effect, target)} for effect."
        )
        after = after_shots(laws, shooter, target, number, chosen["target_wounds"], firers)
        working += " Charging counts only in melee." * chosen["charging"]
        return _odds(after, after_blows(laws, shooter, ticked, 0, 0, Fraction(0)), working)

    def _melee(self, one: Profile, other: Profile, chosen: Values) -> Odds:
        laws = self.laws
        attack = combat.melee_bonus(laws, one, chosen["attacker_wounds"], chosen["charging"])
        defence = combat.melee_bonus(laws, other, chosen["target_wounds"], False)
        working = (
            f"D20{attack:+d} against D20{defence:+d}; a tie harms no one. For effect, the attacker "
            f"would roll {self._effect(one.melee_effect, other)} "
            f"and the target {self._effect(other.melee_effect, one)}."
        )
        if any(chosen.get(key) for key in ("cover", "aim", "jammed")):
            working += " Cover, aim and jamming do not count in melee."
        return _odds(
            after_melee(laws, one, other, attack - defence, chosen["target_wounds"]),
            after_melee(laws, other, one, defence - attack, chosen["attacker_wounds"]),
            working,
        )

    def _effect(self, weapon: int, target: Profile) -> str:
        return f"D20{weapon + combat.armour_modifier(self.laws, target):+d}"


def _odds(target: dict[str, Fraction], attacker: dict[str, Fraction], working: str) -> Odds:
    caveat = " Nearly all these numbers are house values. Bravery tests are left out."
    return Odds({"target": target, "attacker": attacker}, working + caveat)


def _checked(fields: Sequence[Field], options: Values) -> Values:
    """The options with their defaults, once each is known to be on offer."""
    chosen = filled(fields, options)
    for field in fields:
        value = chosen[field.key]
        if isinstance(field, Number) and not field.low <= value <= field.high:
            raise ListbuilderError(f"{field.label} cannot be {value}: use {field.low} to {field.high}")
        if isinstance(field, PickOne) and value not in (known := [option.value for option in field.options]):
            raise ListbuilderError(f"{field.label} cannot be “{value}”: use {listed(known, 'or')}")
    return chosen


def _force_name(roster: Roster) -> str:
    return roster.name.strip() or "Unnamed force"
