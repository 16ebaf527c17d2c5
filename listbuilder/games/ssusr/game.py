"""S.S.U.S.R., the Super Simple Universal Skirmish Rules, by the Deathzap blog."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.games.ssusr.data import FighterFields, SsusrData, WarbandFields
from listbuilder.games.ssusr.lists import SsusrLists

if TYPE_CHECKING:
    from listbuilder.core.careers import Careers
    from listbuilder.core.companion import Companion
    from listbuilder.tabletop.matchup import Matchup


class Ssusr(Game[SsusrData]):
    """A one-stat skirmish game."""

    id = "ssusr"
    kind_key = "class"
    data_model = SsusrData
    unit_model = FighterFields
    list_model = WarbandFields

    def lists(self, rules: Rules[SsusrData]) -> Lists[SsusrData]:
        return SsusrLists(rules)

    def paper(self, rules: Rules[SsusrData]) -> Paper[SsusrData]:
        from listbuilder.games.ssusr.paper import SsusrPaper

        return SsusrPaper(rules)

    def play(self, rules: Rules[SsusrData]) -> Play[SsusrData]:
        from listbuilder.games.ssusr.play import SsusrPlay

        return SsusrPlay(rules)

    def advice(self, rules: Rules[SsusrData]) -> Advice[SsusrData]:
        from listbuilder.games.ssusr.advice.advisor import SsusrAdvice

        return SsusrAdvice(rules)

    def companion(
        self, rules: Rules[SsusrData], matchup: "Matchup", rosters: Sequence[Roster]
    ) -> "Companion[Any]":
        from listbuilder.games.ssusr.battle.matchup import SsusrMatchup
        from listbuilder.games.ssusr.companion.prompts import SsusrCompanion

        assert isinstance(matchup, SsusrMatchup)
        return SsusrCompanion(matchup)

    def careers(self, rules: Rules[SsusrData]) -> "Careers":
        from listbuilder.games.ssusr.careers import SsusrCareers

        return SsusrCareers(SsusrLists(rules))
