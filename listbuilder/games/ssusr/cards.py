"""What the cards say."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Stats, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import inches, signed, span
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.combat import Attack, Combat, Profile
from listbuilder.games.ssusr.data import SsusrData, class_of, leads, might_of
from listbuilder.games.ssusr.reference import PLAIN, harm_text


class SsusrCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[SsusrData]) -> None:
        self.rules, self.data = rules, rules.data

    @cached_property
    def _combat(self) -> Combat:
        return combat_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        kind, profile, corner = class_of(unit), self._profile(unit), ("Might", str(might_of(unit)))
        harm = Boxes((("Stunned", 1), ("Wounded", 1)))
        if profile is None:
            unknown = Text("Unknown class", f"This edition has no “{kind}”, so it has no rules to print.")
            return Card(kind, kind, "help", corner, (unknown, harm))
        tier = self.rules.marked(self.data.classes[profile.name].tier, "classes", profile.name, "tier")
        blocks: list[Block] = [self._stats(profile), self._rolls(profile, might_of(unit))]
        blocks += self._class_rules(profile)
        if self._leads(unit):
            reach = self._distance("leader")
            override = (
                f"If the turn passes to a friend within {reach}, you may activate any friend within {reach}."
            )
            blocks.append(Text("Leader", override))
        subtitle = f"{tier} {profile.name}" + ("\nLeader" if self._leads(unit) else "")
        return Card(profile.name, subtitle, profile.emblem, corner, (*blocks, harm))

    def _profile(self, unit: Unit) -> Profile | None:
        return profile_of(self.rules, class_of(unit)) if self.data.class_named(class_of(unit)) else None

    def _leads(self, unit: Unit) -> bool:
        return self.data.lists.leader and leads(unit)

    def _distance(self, key: str) -> str:
        return self.rules.marked(inches(getattr(self.data.distances, key)), "distances", key)

    def _origin(self, *tables: str) -> Origin:
        """The least official origin of anything in these parts of the rules."""
        found = [origin for path, origin in self.rules.origins.items() if path[0] in tables]
        return max(found, key=list(Origin).index)

    def _figures(self, profile: Profile) -> list[tuple[str, str]]:
        def marked(text: object, key: str) -> str:
            return self.rules.marked(text, "classes", profile.name, key)

        if profile.totem:
            return [("Move", "–"), ("Melee dice", "–"), ("Shot dice", "–")]
        melee = {
            combat.melee_attack(self._combat, profile, PLAIN, row).dice for row in range(combat.HALF + 1)
        }
        return [
            ("Move", marked(inches(profile.move), "move")),
            ("Melee dice", marked(span(min(melee), max(melee)), "melee_dice")),
            ("Shot dice", marked(profile.ranged_dice, "ranged_dice") if profile.ranged_dice else "–"),
        ]

    def _stats(self, profile: Profile) -> Stats:
        move, *dice = self._figures(profile)
        actions = ("Actions", self.rules.marked(self.data.sequence.actions, "sequence", "actions"))
        if profile.totem:
            return Stats((move, ("Attacks", "–"), ("Reach", self._distance("totem"))))
        return Stats((move, actions, *(figure for figure in dice if figure[1] != "–")))

    def _rolls(self, profile: Profile, might: int) -> Table:
        """The rolls needed against each range of Might. A Totem shows those of a friend who borrows it."""
        rules, roller = self._combat, PLAIN if profile.totem else profile
        shoots = bool(roller.ranged_dice)
        bands = {combat.DOUBLE: 1, combat.HIGHER: might // 2 + 1, combat.EQUAL: might}
        bands |= {combat.LOWER: might + 1, combat.HALF: 2 * might}
        cells = {}
        for row, lowest in bands.items():
            if combat.compare(might, lowest) == row:
                melee = _roll(combat.melee_attack(rules, roller, PLAIN, row))
                shot = [_roll(combat.ranged_attack(rules, roller, row))] * shoots
                turn = "Turn passes" if combat.hands_over(rules, row, combat.NO_HARM) else "Play on"
                cells[lowest] = (melee, *shot, turn)
        merged = [next(group) for _, group in groupby(cells.items(), lambda item: item[1])]
        ends = [lowest - 1 for lowest, _ in merged[1:]]
        spans = [
            *(span(low, high) for (low, _), high in zip(merged, ends, strict=False)),
            f"{merged[-1][0]}+",
        ]
        failure = self.rules.marked(
            "No kill" if rules.only_kills_continue else "No wound", "sequence", "only_kills_continue"
        )
        sign = self._origin("to_hit").mark
        header = (
            "Enemy Might",
            "Melee" + (self._origin("melee").mark or sign),
            *[f"Shoot{sign}"] * shoots,
            failure,
        )
        note = "Melee: your dice v theirs, before their class's extras. " * rules.opposed + harm_text(
            self.rules
        )
        body = tuple((span, *row) for span, (_, row) in zip(spans, merged, strict=True))
        return Table("A friend using this Might" if profile.totem else "", header, body, note)

    def _class_rules(self, profile: Profile) -> Iterator[Text]:
        data, rules = self.data, self.rules
        defending = rules.marked(signed(data.modifiers.defending), "modifiers", "defending")
        forward = rules.marked(inches(data.board.forward_deploy), "board", "forward_deploy")
        bonus = "its highest die" if data.melee.opposed else "each die (in the table)"
        texts = {
            "totem": (
                "Totem",
                f"Friends within {self._distance('totem')} may use its Might, attacking or attacked.",
            ),
            "charge": ("Charge", "Move and melee as one action."),
            "defend": ("Defend", f"Move {self._distance('defend_move')}; attackers roll at {defending}."),
            "heal": ("Heal", f"Remove a wound from a friend within {self._distance('heal')}."),
            "close_dice": (
                "Close range",
                f"Shoots {profile.close_dice} dice within {self._distance('close')}.",
            ),
            "melee_bonus": ("Melee", f"{signed(profile.melee_bonus)} to {bonus}."),
            "forward": ("Forward", f"Deploys within {forward} of its edge."),
        }
        for key, (title, body) in texts.items():
            if getattr(profile, key):
                yield Text(title, body, rules.origin("classes", profile.name, key))
        if profile.sure_hit < PLAIN.sure_hit:
            body = f"Shots always hit on a natural {profile.sure_hit} or more."
            yield Text("Sure shot", body, rules.origin("classes", profile.name, "sure_hit"))


def _roll(attack: Attack) -> str:
    """`4+`, or in an opposed roll `3 v 2`."""
    return f"{attack.dice} v {attack.target_dice}" if attack.opposed else f"{attack.needs}+"
