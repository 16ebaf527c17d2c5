"""The roll-off."""

from mypy_extensions import i64

from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.log import Log


def roll_off(dice: Dice, log: Log | None, prize: str, sides: i64 = 6) -> i64:
    """The side that rolls higher. Ties are rolled again."""
    while True:
        first = dice.roll_die(0, "Roll off", sides)
        second = dice.roll_die(1, "Roll off", sides)
        if log is not None:
            log.roll_off(first, second, prize)
        if first != second:
            return 0 if first > second else 1
