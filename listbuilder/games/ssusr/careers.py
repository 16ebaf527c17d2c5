"""The campaign: injuries, experience, recruits, and help for the underdog. All of it is ours."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from listbuilder.core.careers import Careers, Deed, Fate
from listbuilder.core.content import Block, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Career, Roster, Unit
from listbuilder.core.words import counted, span
from listbuilder.games.ssusr.archetype_words import trait_text
from listbuilder.games.ssusr.data import DEAD, MIGHT, MOST_MIGHT, RECOVERS, leads, might_of
from listbuilder.games.ssusr.lists import SsusrLists


class SsusrCareers(Careers):
    """One die for each fighter: an injury if it fell, or else an advance if one is due."""

    rolls = True

    def __init__(self, lists: SsusrLists) -> None:
        super().__init__(lists)
        self.data, self.campaign = lists.data, lists.data.campaign

    def after(self, roster: Roster, unit: Unit, deed: Deed) -> Fate:
        career, campaign = unit.career or Career(), self.campaign
        if deed.fell:
            injury = campaign.injuries[str(deed.die)]
            if injury == DEAD:
                return Fate(None, "is dead")
            if injury == RECOVERS or injury in career.scars:
                return Fate(unit, "recovers")
            return Fate(
                replace(unit, career=replace(career, scars=(*career.scars, injury))), f"gets {injury}"
            )
        experience = career.experience + campaign.for_surviving + campaign.for_a_kill * deed.kills
        career = replace(career, experience=experience)
        unit, advances = replace(unit, career=career), career.gained + len(career.honours)
        if advances >= min(experience // campaign.advance_at, campaign.most_advances):
            return Fate(unit)
        for step in range(6):
            advance = campaign.advances[str((deed.die + step - 1) % 6 + 1)]
            if advance == MIGHT and self._may_grow(roster, unit):
                grown = replace(unit, career=replace(career, gained=career.gained + 1))
                return Fate(grown.with_values({"might": might_of(unit) + 1}), "gains 1 Might")
            if advance != MIGHT and advance not in career.honours:
                honoured = replace(career, honours=(*career.honours, advance))
                return Fate(replace(unit, career=honoured), f"becomes {advance}")
        return Fate(unit)

    def as_recruited(self, roster: Roster, unit: Unit) -> Unit:
        if career := unit.career:
            unit = unit.with_values({"might": max(might_of(unit) - career.gained - career.lent, 1)})
        return super().as_recruited(roster, unit)

    def regrouped(self, roster: Roster, games: int) -> Roster:
        roster = replace(
            roster, points=self.lists.rules.limit(roster) + games // self.campaign.games_for_a_point
        )
        if games and self.data.lists.leader and roster.units and not any(map(leads, roster.units)):
            return roster.with_unit(max(roster.units, key=might_of).with_values({"leader": True}))
        return roster

    def help_for(self, roster: Roster, enemy: Roster, wins_behind: int) -> tuple[Roster, str]:
        gap = (self._rating(enemy) - self._rating(roster)) // 2 + self.campaign.help_for_a_win * wins_behind
        lent = min(gap, self.campaign.most_help) if roster.units else 0
        if lent <= 0:
            return roster, ""
        for _ in range(lent):
            weakest = min(roster.units, key=might_of)
            career = weakest.career or Career()
            helped = replace(weakest, career=replace(career, lent=career.lent + 1))
            roster = roster.with_unit(helped.with_values({"might": min(might_of(weakest) + 1, MOST_MIGHT)}))
        return replace(roster, points=self.lists.rules.limit(roster) + lent), f"{lent} Might"

    def rules_page(self) -> Sequence[Block]:
        campaign = self.campaign
        texts = {
            "Experience": f"A fighter that survives gains {campaign.for_surviving}, and "
            f"{campaign.for_a_kill} for each kill. For every {campaign.advance_at} it rolls an advance: one "
            f"after a game at most, and {campaign.most_advances} in all. If it has that honour already, or "
            "more Might would double the next fighter's, it takes the next line down, and after the last "
            "the first.",
            "Recruits": "The points limit grows with each Might gained, and by 1 for every "
            f"{counted(campaign.games_for_a_point, 'game')}. A dead fighter's gains are lost, and the points "
            "that it first cost are free again. Spend free points on new fighters or more Might, within the "
            "list rules. If the leader is dead, the mightiest fighter leads.",
            "The underdog": "A warband's rating is its points limit, with half a point more for each honour "
            "and half a point less for each scar. Take your rating from the enemy's and round down. Add "
            f"{campaign.help_for_a_win} for each win that you are behind, or take that off for each that you "
            f"are ahead. You borrow that much Might for the game, {campaign.most_help} at most. Give it one "
            "point at a time to your weakest fighter.",
        }
        experience, *rest = (Text(title, body, Origin.HOUSE) for title, body in texts.items())
        injuries = self._table("Injuries: roll for each fighter that fell", campaign.injuries)
        note = "A fighter that already has that scar recovers."
        return [replace(injuries, note=note), experience, self._table("Advances", campaign.advances), *rest]

    def _table(self, title: str, faces: Mapping[str, str]) -> Table:
        plain = {DEAD: "Strike it from the list.", RECOVERS: "No lasting harm.", MIGHT: "It gains 1 Might."}
        rows = []
        for name, group in groupby(range(1, 7), lambda face: faces[str(face)]):
            run = list(group)
            rows.append((span(run[0], run[-1]), name, plain.get(name) or trait_text(self.data, name)))
        return Table(title, ("D6", "Result", "Effect"), tuple(rows), origin=Origin.HOUSE)

    def _may_grow(self, roster: Roster, unit: Unit) -> bool:
        others = [might_of(other) for other in roster.units if other.id != unit.id]
        doubles = self.data.lists.might_doubling and others and might_of(unit) + 1 >= 2 * max(others)
        return might_of(unit) < MOST_MIGHT and not doubles

    def _rating(self, roster: Roster) -> int:
        """In half points."""
        careers = [unit.career for unit in roster.units if unit.career]
        return 2 * self.lists.rules.limit(roster) + sum(len(c.honours) - len(c.scars) for c in careers)
