"""Two warbands as the simulator takes them, and the fighting of one battle after another."""

from dataclasses import dataclass

from mypy_extensions import i64

from listbuilder.games.ssusr.battle import sequence
from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots import RandomBot, Rush
from listbuilder.games.ssusr.battle.log import Log
from listbuilder.games.ssusr.battle.muster import Scenario, Warband
from listbuilder.games.ssusr.battle.player import Player
from listbuilder.games.ssusr.battle.tactician import Tactician
from listbuilder.games.ssusr.combat import DEAD
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import Outcome
from listbuilder.tabletop.replay import Replay


class SsusrBattlefield:
    """A table and two bots, used again for each battle."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Fight one whole battle. Its terrain is the first thing drawn from the dice."""
        battle = self.battle
        battle.begin(dice)
        battle.zones.lay_terrain(battle.table, dice)
        if replay is not None:
            battle.log = Log(replay, battle.table)
        sequence.play(battle)
        fighters = battle.table.fighters
        kills = [int(fighter.kills) for fighter in fighters]
        return Outcome(battle.winner, battle.activations, kills, [f.state != DEAD for f in fighters])


@dataclass(frozen=True)
class SsusrMatchup:
    """The rules, the warbands and the names of their bots."""

    rules: Scenario
    warbands: tuple[Warband, Warband]
    bots: tuple[str, str]

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        first, second = self.warbands
        return tuple([r.name for r in first.recruits]), tuple([r.name for r in second.recruits])

    def prepare(self) -> SsusrBattlefield:
        """Get ready for a batch of battles."""
        battle = Battle(self.rules, self.warbands[0], self.warbands[1])
        # Two tacticians would come to the same values, so they share the work.
        appraiser = Appraiser(battle)
        battle.players = [_bot(self.bots[0], appraiser, 0), _bot(self.bots[1], appraiser, 1)]
        return SsusrBattlefield(battle)


def _bot(name: str, appraiser: Appraiser, number: i64) -> Player:
    if name == "random":
        return RandomBot(appraiser.battle, number)
    return Rush(appraiser.battle, number) if name == "rush" else Tactician(appraiser, number)
