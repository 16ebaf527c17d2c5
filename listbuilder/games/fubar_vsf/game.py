"""FUBAR VSF, by Craig Cartmell and the Forge of War group, with Captain Darling's Martian Tripods."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.games.fubar_vsf.data import FubarData, UnitFields
from listbuilder.games.fubar_vsf.lists import FubarLists

if TYPE_CHECKING:
    from listbuilder.core.careers import Careers
    from listbuilder.core.companion import Companion
    from listbuilder.tabletop.matchup import Matchup


class FubarVsf(Game[FubarData]):
    """Squads and steam machines that must roll to act."""

    id = "fubar-vsf"
    kind_key = "kind"
    data_model = FubarData
    unit_model = UnitFields
    _lists: FubarLists | None = None

    def lists(self, rules: Rules[FubarData]) -> Lists[FubarData]:
        """The same one while the rules stay the same, so that its options are worded once."""
        lists = self._lists
        if lists is None or lists.rules is not rules:
            lists = self._lists = FubarLists(rules)
        return lists

    def paper(self, rules: Rules[FubarData]) -> Paper[FubarData]:
        from listbuilder.games.fubar_vsf.paper import FubarPaper

        return FubarPaper(rules)

    def play(self, rules: Rules[FubarData]) -> Play[FubarData]:
        from listbuilder.games.fubar_vsf.play import FubarPlay

        return FubarPlay(rules)

    def advice(self, rules: Rules[FubarData]) -> Advice[FubarData]:
        from listbuilder.games.fubar_vsf.advice import FubarAdvice

        return FubarAdvice(rules)

    def companion(
        self, rules: Rules[FubarData], matchup: "Matchup", rosters: Sequence[Roster]
    ) -> "Companion[Any]":
        from listbuilder.games.fubar_vsf.battle.matchup import FubarMatchup
        from listbuilder.games.fubar_vsf.companion.prompts import FubarCompanion

        assert isinstance(matchup, FubarMatchup)
        return FubarCompanion(matchup, rules.data)

    def careers(self, rules: Rules[FubarData]) -> "Careers":
        from listbuilder.core.careers import Promotions

        return Promotions(self.lists(rules), "level", list(rules.data.levels), rules.data.promotion)
