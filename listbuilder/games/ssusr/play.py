"""Odds and battles of S.S.U.S.R."""

from collections.abc import Sequence

from listbuilder.core.forms import Field
from listbuilder.core.game import Odds, Play
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.games.ssusr import odds
from listbuilder.games.ssusr.data import SsusrData
from listbuilder.tabletop.matchup import Matchup


class SsusrPlay(Play[SsusrData]):
    """Hands the rules value to the combat and battle code."""

    def attack_form(self, attacker: Unit | None, target: Unit | None) -> Sequence[Field]:
        return odds.attack_form(self.data, attacker)

    def odds(self, attacker: Unit, target: Unit, options: Values) -> Odds:
        return odds.odds(self.rules, attacker, target, options)

    def battle_form(self) -> Sequence[Field]:
        return ()

    def assumptions(self, options: Values) -> Sequence[str]:
        return ()

    def matchup(self, a: Roster, b: Roster, bots: tuple[str, str], options: Values) -> Matchup:
        raise NotImplementedError
