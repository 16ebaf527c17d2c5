"""Civil War: 23rd Regiment of the Damned, from a forum post in the thread "Gaming Block"."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.games.damned.data import DamnedData, ListFields, UnitFields
from listbuilder.games.damned.lists import DamnedLists

if TYPE_CHECKING:
    from listbuilder.core.careers import Careers
    from listbuilder.core.companion import Companion
    from listbuilder.tabletop.matchup import Matchup


class Damned(Game[DamnedData]):
    """A regiment digs in on a map of tiles, and the undead come for it."""

    id = "damned"
    kind_key = "type"
    data_model = DamnedData
    unit_model = UnitFields
    list_model = ListFields
    _lists: DamnedLists | None = None

    def lists(self, rules: Rules[DamnedData]) -> Lists[DamnedData]:
        """The same one while the rules stay the same, so that its options are worded once."""
        lists = self._lists
        if lists is None or lists.rules is not rules:
            lists = self._lists = DamnedLists(rules)
        return lists

    def paper(self, rules: Rules[DamnedData]) -> Paper[DamnedData]:
        from listbuilder.games.damned.paper import DamnedPaper

        return DamnedPaper(rules)

    def play(self, rules: Rules[DamnedData]) -> Play[DamnedData]:
        from listbuilder.games.damned.play import DamnedPlay

        return DamnedPlay(rules)

    def advice(self, rules: Rules[DamnedData]) -> Advice[DamnedData]:
        from listbuilder.games.damned.advice import DamnedAdvice

        return DamnedAdvice(rules)

    def companion(
        self, rules: Rules[DamnedData], matchup: "Matchup", rosters: Sequence[Roster]
    ) -> "Companion[Any]":
        from listbuilder.games.damned.battle.matchup import DamnedMatchup
        from listbuilder.games.damned.companion import DamnedCompanion

        assert isinstance(matchup, DamnedMatchup)
        return DamnedCompanion(matchup, rules, rosters)

    def careers(self, rules: Rules[DamnedData]) -> "Careers":
        from listbuilder.games.damned.careers import DamnedCareers

        return DamnedCareers(
            self.lists(rules), "experience", list(rules.data.experience), rules.data.promotion
        )
