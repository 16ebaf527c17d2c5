"""Irregular Space: a design sketch by the Deathzap blog, filled out with house values."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.games.irregular_space.data import FigureFields, SpaceData
from listbuilder.games.irregular_space.lists import SpaceLists

if TYPE_CHECKING:
    from listbuilder.core.companion import Companion
    from listbuilder.tabletop.matchup import Matchup


class IrregularSpace(Game[SpaceData]):
    """A D20 science-fiction skirmish."""

    id = "irregular-space"
    kind_key = "type"
    data_model = SpaceData
    unit_model = FigureFields

    def lists(self, rules: Rules[SpaceData]) -> Lists[SpaceData]:
        return SpaceLists(rules)

    def paper(self, rules: Rules[SpaceData]) -> Paper[SpaceData]:
        from listbuilder.games.irregular_space.paper import SpacePaper

        return SpacePaper(rules)

    def play(self, rules: Rules[SpaceData]) -> Play[SpaceData]:
        from listbuilder.games.irregular_space.play import SpacePlay

        return SpacePlay(rules)

    def advice(self, rules: Rules[SpaceData]) -> Advice[SpaceData]:
        from listbuilder.games.irregular_space.advice import SpaceAdvice

        return SpaceAdvice(rules)

    def companion(
        self, rules: Rules[SpaceData], matchup: "Matchup", rosters: Sequence[Roster]
    ) -> "Companion[Any]":
        from listbuilder.games.irregular_space.battle.matchup import SpaceMatchup
        from listbuilder.games.irregular_space.companion.prompts import SpaceCompanion

        assert isinstance(matchup, SpaceMatchup)
        return SpaceCompanion(matchup)
