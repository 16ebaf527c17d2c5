"""FUBAR VSF, by Craig Cartmell and the Forge of War group, with Captain Darling's Martian Tripods."""

from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.rules import Rules
from listbuilder.games.fubar_vsf.data import FubarData, UnitFields
from listbuilder.games.fubar_vsf.lists import FubarLists


class FubarVsf(Game[FubarData]):
    """Squads and steam machines that must roll to act."""

    id = "fubar-vsf"
    kind_key = "kind"
    data_model = FubarData
    unit_model = UnitFields

    def lists(self, rules: Rules[FubarData]) -> Lists[FubarData]:
        return FubarLists(rules)

    def paper(self, rules: Rules[FubarData]) -> Paper[FubarData]:
        from listbuilder.games.fubar_vsf.paper import FubarPaper

        return FubarPaper(rules)

    def play(self, rules: Rules[FubarData]) -> Play[FubarData]:
        from listbuilder.games.fubar_vsf.play import FubarPlay

        return FubarPlay(rules)

    def advice(self, rules: Rules[FubarData]) -> Advice[FubarData]:
        from listbuilder.games.fubar_vsf.advice import FubarAdvice

        return FubarAdvice(rules)
