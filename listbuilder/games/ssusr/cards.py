"""A fighter's card. Every figure on it comes from the code that fights the battles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from listbuilder.core.card import Card, RollRow, Rolls
from listbuilder.core.content import Block, Heading, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, signed, span
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.combat import Attack, Profile
from listbuilder.games.ssusr.data import SsusrData, class_of, leads, might_of
from listbuilder.games.ssusr.reference import PLAIN, morale_roll

_HARM = (("Stunned", 1), ("Wounded", 1))


class SsusrCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[SsusrData]) -> None:
        self.rules, self.data = rules, rules.data
        self._combat = combat_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        """The card of one fighter."""
        kind, might = class_of(unit), might_of(unit)
        corner, leader = ("Might", str(might)), self.data.lists.leader and leads(unit)
        if not self.data.class_named(kind):
            unknown = Text("Unknown class", f"This edition has no “{kind}”, so it has no rules to print.")
            return Card(kind, kind, "help", corner, (unknown,), tracks=_HARM, leader=leader)
        profile = profile_of(self.rules, kind)
        tier = self.rules.marked(self.data.classes[profile.name].tier, "classes", profile.name, "tier")
        general, rules = [self._harm(), *self._handing_over(might)], list(self._class_rules(profile))
        if not unit.career:  # A veteran's card needs the room, so has these only where they fit.
            general, rules = [], general + rules
        if leader:
            reach = self._distance("leader")
            body = (
                f"When a friend within {reach} is due to go next, any friend within {reach} may go instead."
            )
            rules.append(Text("Leader", body))
        if career := unit.career:
            lent = (f"{career.lent} Might borrowed",) if career.lent else ()
            if gains := (*career.honours, *career.scars, *lent):
                rules.append(Text("Campaign", f"{', '.join(gains)}.", Origin.HOUSE))
        return Card(
            profile.name,
            f"{tier} {profile.name}",
            profile.emblem,
            corner,
            tuple(rules),
            stats=self._stats(profile),
            rolls=self._rolls(profile, might),
            tracks=_HARM,
            hints=(*general, *self._hints(profile)),
            back=self._back(self.rules.limit(roster), profile),
            leader=leader,
        )

    def _distance(self, key: str) -> str:
        return self.rules.marked(inches(getattr(self.data.distances, key)), "distances", key)

    def _value(self, table: str, key: str) -> str:
        return self.rules.marked(self.rules.tree[table][key], table, key)

    def _modifier(self, key: str) -> str:
        return self.rules.marked(signed(getattr(self.data.modifiers, key)), "modifiers", key)

    def _stats(self, profile: Profile) -> tuple[tuple[str, str], ...]:
        def marked(text: object, key: str) -> str:
            return "–" if profile.totem else self.rules.marked(text, "classes", profile.name, key)

        rows = range(combat.HALF + 1)
        melee = {combat.melee_attack(self._combat, profile, PLAIN, row).dice for row in rows}
        return (
            ("Move", marked(inches(profile.move), "move")),
            ("Melee dice", marked(span(min(melee), max(melee)), "melee_dice")),
            ("Shot dice", marked(profile.ranged_dice, "ranged_dice") if profile.ranged_dice else "–"),
        )

    def _rolls(self, profile: Profile, might: int) -> Rolls:
        """The rolls needed against each range of Might. A Totem shows those of a friend who borrows it."""
        rules, roller = self._combat, PLAIN if profile.totem else profile
        needs = {
            lowest: (
                _roll(combat.melee_attack(rules, roller, PLAIN, row)),
                _roll(combat.ranged_attack(rules, roller, PLAIN, row)) if roller.ranged_dice else "",
            )
            for row, lowest in _bands(might).items()
        }
        starts = [next(alike) for _, alike in groupby(needs, needs.get)]
        columns = [span(low, following - 1) for low, following in pairwise(starts)]
        melee, shots = (tuple(needs[start][way] for start in starts) for way in (0, 1))
        rows = [RollRow("Your dice v theirs" if rules.opposed else "Melee hits on", melee)]
        if shots == melee:
            rows = [RollRow("Friends hit on" if profile.totem else "Melee or shoot", melee)]
        elif roller.ranged_dice:
            rows.append(RollRow("Shots hit on", shots))
        origins = (origin for path, origin in self.rules.origins.items() if path[0] in ("melee", "to_hit"))
        origin = max(origins, key=list(Origin).index)
        return Rolls("Enemy Might", (*columns, f"{starts[-1]}+"), tuple(rows), origin)

    def _harm(self) -> Text:
        harm = self.data.harm
        steps = (
            self.rules.marked(f"1 hit {result}s" if hits == 1 else f"{hits} hits {result}", "harm", result)
            for result, hits in (("stun", harm.stun), ("wound", harm.wound), ("kill", harm.kill))
        )
        margin = " In melee, the winner's lead counts as hits." if self._combat.opposed else ""
        return Text("Harm", f"{', '.join(steps)}.{margin}")

    def _handing_over(self, might: int) -> Iterator[Text]:
        """When an attack gives its target the next activation."""
        origin = self.rules.origin("sequence", "only_kills_continue")
        if self._combat.only_kills_continue:
            yield Text("Your turn ends", "if an attack fails to kill.", origin)
        elif might > 1:
            yield Text("Your turn ends", f"if you fail to wound Might\xa0{span(1, might - 1)}.", origin)

    def _class_rules(self, profile: Profile) -> Iterator[Text]:
        data, rules = self.data, self.rules
        forward = rules.marked(inches(data.board.forward_deploy), "board", "forward_deploy")
        bonus = "its highest die" if data.melee.opposed else "each die, counted above"
        texts = {
            "totem": (
                "Totem",
                f"Friends within {self._distance('totem')} may use its Might, attacking or attacked.",
            ),
            "charge": ("Charge", "Move and melee as one action."),
            "defend": (
                "Defend",
                f"Move {self._distance('defend_move')}, and attackers roll at {self._modifier('defending')}.",
            ),
            "heal": ("Heal", f"Remove a wound from a friend within {self._distance('heal')}."),
            "close_dice": (
                "Close range",
                f"Shoots {profile.close_dice} dice within {self._distance('close')}.",
            ),
            "melee_bonus": ("Melee", f"{signed(profile.melee_bonus)} to {bonus}."),
            "forward": ("Forward", f"Deploys within {forward} of your edge."),
            "shots_at": ("Under fire", f"Shots at it roll at {signed(profile.shots_at)}."),
            "melee_at": ("Under attack", f"Melee attacks on it roll at {signed(profile.melee_at)}."),
            "tireless": ("Tireless", "Keeps all its actions when stunned or wounded."),
        }
        for key, (title, body) in texts.items():
            if getattr(profile, key):
                yield Text(title, body, rules.origin("classes", profile.name, key))
        if profile.sure_hit < PLAIN.sure_hit:
            body = f"Its shots always hit on {profile.sure_hit}+, whatever the penalties."
            yield Text("Sure shot", body, rules.origin("classes", profile.name, "sure_hit"))

    def _boost(self) -> str:
        dice = counted(self.data.modifiers.boost_dice, "die", "dice")
        return self.rules.marked(dice, "modifiers", "boost_dice")

    def _states(self, profile: Profile) -> tuple[Text, Text]:
        if profile.tireless:
            return Text("Stunned", "A second stun wounds."), Text("Wounded", "A second wound kills.")
        hurt = counted(self.data.sequence.hurt_actions, "action")
        hurt = self.rules.marked(hurt, "sequence", "hurt_actions")
        return (
            Text("Stunned", f"Has {hurt} next time. A second stun wounds."),
            Text("Wounded", f"Has {hurt}. A second wound kills."),
        )

    def _hints(self, profile: Profile) -> Iterator[Text]:
        if profile.ranged_dice:
            yield Text("Shoot", "Always at the closest visible enemy.")
        if not profile.totem:
            yield Text(
                "Boost", f"Use 1 of {self._value('sequence', 'actions')} actions to add {self._boost()}."
            )
        yield from self._states(profile)

    def _back(self, limit: int, profile: Profile) -> tuple[Block, ...]:
        data = self.data
        failure = "does not kill" if data.sequence.only_kills_continue else "fails to wound a lower Might"
        failure = self.rules.marked(failure, "sequence", "only_kills_continue")
        melee = " Highest die wins." if data.melee.opposed else ""
        morale = morale_roll(self.rules)
        test = "Below your total of Might lost, your side breaks."
        if limit != data.morale.scale:
            test = self.rules.marked("Below the roster's number, your side breaks.", "morale", "scale")
        return (
            Heading(f"Take {self._value('sequence', 'actions')} actions"),
            Text("Move", "Up to its Move, never through a fighter."),
            Text("Melee", f"Attack an enemy in base contact.{melee}"),
            Text(
                "Shoot",
                f"At the closest visible enemy; {self._modifier('hidden')} if it is partly hidden. "
                "A natural 6 always hits.",
            ),
            Text("Boost", f"Add {self._boost()} to the attack that follows."),
            Heading("Harm"),
            replace(self._harm(), title=""),
            *self._states(profile),
            Text("Killed", f"Roll {morale}. {test}"),
            Heading("Who goes next"),
            Text(
                "",
                f"If an attack {failure}, its target goes next. Otherwise use another fighter, up to "
                f"{self._value('sequence', 'run')} in a row; then pick the enemy who goes.",
            ),
        )


def _bands(might: int) -> dict[int, int]:
    """For each row of the attack tables that an enemy can fall in, the lowest Might that does."""
    lowest = {combat.DOUBLE: 1, combat.HIGHER: might // 2 + 1, combat.EQUAL: might}
    lowest |= {combat.LOWER: might + 1, combat.HALF: 2 * might}
    return {row: enemy for row, enemy in lowest.items() if combat.compare(might, enemy) == row}


def _roll(attack: Attack) -> str:
    """`4+`, or in an opposed roll `3v2`."""
    return f"{attack.dice}v{attack.target_dice}" if attack.opposed else f"{attack.needs}+"
