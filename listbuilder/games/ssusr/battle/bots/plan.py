"""What a bot means to do with a step. It names fighters by number, so it holds in any copy of the battle."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.players import Action
from listbuilder.tabletop.routes import Route


class Plan:
    """The fighter to activate or pick and, if it has a `route`, its next two actions.

    `stake` is what handing over the turn would cost.
    """

    def __init__(self, fighter: i64, score: float, stake: float) -> None:
        self.fighter = fighter
        self.score = score
        self.stake = stake
        self.first = Action.WAIT
        self.second = Action.WAIT
        self.target = fighter
        self.route: Route | None = None


def demerit(plan: Plan) -> float:
    """Sorts the best plan first."""
    return -plan.score
