"""One shot, step by step, worked out by the code that fights the battles."""

from dataclasses import replace
from itertools import cycle, islice

from listbuilder.core.content import Text
from listbuilder.core.words import counted, listed, signed
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.combat import Combat
from listbuilder.games.ssusr.reference import PLAIN

_MIGHT, _TARGET_MIGHT = 4, 3
_DICE = 2
_FACES = (5, 2, 3)
_HARM = {
    combat.NO_HARM: "The target is unharmed.",
    combat.STUN: "The target is stunned.",
    combat.WOUND: "The target is wounded.",
    combat.KILL: "The target is killed, and its side tests morale.",
}


def worked_attack(rules: Combat) -> list[Text]:
    """A boosted shot at a weaker fighter in cover."""
    shooter, row = replace(PLAIN, ranged_dice=_DICE), combat.compare(_MIGHT, _TARGET_MIGHT)
    in_the_open = combat.ranged_attack(rules, shooter, PLAIN, row)
    attack = combat.ranged_attack(rules, shooter, PLAIN, row, boost=True, hidden=True)
    faces = list(islice(cycle(_FACES), attack.dice))
    hits = sum(face >= attack.needs for face in faces)
    harm = combat.harm_of(rules, hits)
    if combat.hands_over(rules, row, harm):
        failure = "did not kill" if rules.only_kills_continue else "neither wounded nor killed a lower Might"
        after = f"The attack {failure}, so the turn passes, and the target activates next."
    else:
        after = "The attack did enough to keep the turn, so your run goes on."
    return [
        Text(
            "",
            f"Your fighter has Might {_MIGHT}, and its class shoots with {_DICE} dice. The closest enemy "
            f"that it can see has Might {_TARGET_MIGHT}, and stands behind a hedge.",
        ),
        Text("1. Compare Might.", f"Yours is higher, so each die would hit on {in_the_open.needs}+."),
        Text(
            "2. Apply modifiers.",
            f"The hedge partly hides the target, which is {signed(rules.hidden)}. You need {attack.needs}+.",
        ),
        Text(
            "3. Take the dice.",
            f"You spend one action on Boost and one on the shot, for {counted(attack.dice, 'die', 'dice')}.",
        ),
        Text("4. Roll.", f"The dice show {listed(map(str, faces))}: {counted(hits, 'hit')}. {_HARM[harm]}"),
        Text("5. See who is next.", after),
    ]
