"""Each player's list as the results have left it. Nothing of it is stored, so it follows any correction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from listbuilder.app.club.league import League, Result, Side, side_of
from listbuilder.app.registry import force_of
from listbuilder.core.careers import Deed
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.identity import identified, miniature_uids
from listbuilder.core.roster import Career, Roster, Unit


@dataclass(frozen=True)
class History:
    """A list after its games. `news` is what came of each result, by its index, and `dead` holds uids."""

    force: Force
    wins: int
    news: dict[int, list[str]]
    dead: frozenset[str]


def history(league: League, name: str) -> History | None:
    """A player's list after every result, if the player has one."""
    if name not in league.histories:
        force = league.player(name).force
        league.histories[name] = _history(league, name, force) if force else None
    past: History | None = league.histories[name]
    return past


def _history(league: League, name: str, force: Force) -> History:
    force = force.with_roster(replace(force.roster, player=name))
    own = [(index, result) for index, result in enumerate(league.results) if name in result.players]
    wins = sum(result.winner_name == name for _, result in own)
    games = sorted((game for game in own if not game[1].is_bye), key=lambda game: game[1].round)
    if not (league.campaign and games):
        return History(force, wins, {}, frozenset())
    careers = force.game.careers(force.rules)
    roster = _singles(force)
    limit, news, dead = force.rules.limit(roster), dict[int, list[str]](), set[str]()
    costs = {unit.uid: force.lists.cost(unit) for unit in roster.units}
    followed = {unit.uid for unit in roster.units if careers.follows(roster, unit)}
    for index, result in games:
        side, news[index] = result.sides[result.players.index(name)], []
        fighters = {fighter.uid: fighter for fighter in side.fighters or side_of(name, force).fighters}
        for unit in roster.units:
            if unit.uid in followed and (fighter := fighters.get(unit.uid)):
                career = unit.career or Career()
                career = replace(career, games=career.games + 1, kills=career.kills + fighter.kills)
                die = fighter.die or Random(f"{result.round} {unit.uid}").randint(1, 6)
                fate = careers.after(
                    roster, replace(unit, career=career), Deed(fighter.fell, fighter.kills, die)
                )
                roster = roster.with_unit(fate.unit) if fate.unit else roster.without(unit.id)
                if fate.unit is None:
                    dead.add(unit.uid)
                if fate.news:
                    news[index].append(f"{force.unit_name(unit)} {fate.news}")
    limit += sum(force.lists.cost(unit) - costs[unit.uid] for unit in roster.units)
    roster = careers.regrouped(replace(roster, points=max(limit, 1)), len(games))
    return History(force.with_roster(roster), wins, news, frozenset(dead))


def next_list(league: League, name: str, opponent: str | None = None) -> tuple[Force | None, str]:
    """The list that a player brings to a game, and in a few words any help that it has as the underdog."""
    ours = history(league, name)
    theirs = history(league, opponent) if opponent and league.campaign else None
    if ours is None or theirs is None:
        return ours.force if ours else None, ""
    force = ours.force
    careers, wins_behind = force.game.careers(force.rules), theirs.wins - ours.wins
    enemy = replace(theirs.force.roster, points=theirs.force.rules.limit(theirs.force.roster))
    roster, help_given = careers.help_for(_singles(force), enemy, wins_behind)
    return force.with_roster(roster) if help_given else force, help_given


def enlisted(league: League, name: str, force: Force) -> League:
    """The league with a player's new or changed list. Its miniatures keep their histories."""
    terms, player = league.terms, league.player(name)
    if force.game is not terms.game:
        raise ListbuilderError(f"{force.name} is for {force.rules.book.title}, not {terms.rules.book.title}")
    careers, roster = force.game.careers(force.rules), identified(force.roster)
    units = [replace(careers.as_recruited(roster, unit), photo=None) for unit in roster.units]
    points = terms.roster.points or roster.points
    if player.force and (past := history(league, name)):
        before = _singles(player.force).units
        units = _recognised(force, units, before, past.dead)
        present = set(miniature_uids(replace(roster, units=tuple(units))))
        # The dead stay on the books, so that they come back if a result is corrected.
        buried = [unit for unit in before if unit.uid in past.dead - present]
        if any(map(force.advice.leads, units)):
            buried = [unit.with_values({"leader": None}) for unit in buried]
        units += buried
        if past.news:
            points = terms.roster.points or player.force.roster.points
    numbered = tuple(replace(unit, id=number) for number, unit in enumerate(units, 1))
    force = force_of(replace(roster, units=numbered, points=points, player=""))
    return league.with_player(replace(player, force=_under(terms, force)))


def with_terms(league: League, terms: Force) -> League:
    """The league under the edition, points and house rules of this list or rules file."""
    if terms.game is not league.terms.game:
        raise ListbuilderError(f"these rules are for {terms.rules.book.title}, and the league is not")
    terms = terms_of(terms)
    players = (replace(p, force=_under(terms, p.force)) if p.force else p for p in league.players)
    return replace(league, terms=terms, players=tuple(players))


def terms_of(force: Force) -> Force:
    """What a list fixes for a whole league."""
    limit = force.rules.limit(force.roster)
    return force_of(Roster(force.game.id, force.rules.edition, points=limit, rules=force.roster.rules))


def league_of(name: str, rules: Force, entries: Sequence[tuple[str, Force]]) -> League:
    """A new league of these players and their lists. A name that is taken gets a number."""
    league = League(name, terms_of(rules))
    for player, force in entries:
        names = (
            f"{player[:90]} {number}" if number > 1 else player[:90] for number in range(1, len(entries) + 2)
        )
        league = league.joining(next(name for name in names if league.is_free(name)))
        league = enlisted(league, league.players[-1].name, force)
    return league


def as_known(side: Side, force: Force | None) -> Side:
    """A side whose miniatures have the uids of their namesakes in this list, if they have none of it."""
    known = side_of(side.player, force).fighters
    missing = {fighter.uid for fighter in known} - {fighter.uid for fighter in side.fighters}
    by_name = {fighter.name: fighter.uid for fighter in known if fighter.uid in missing}
    uids = {fighter.uid for fighter in known}
    fighters = (f if f.uid in uids else replace(f, uid=by_name.get(f.name, f.uid)) for f in side.fighters)
    return replace(side, fighters=tuple(fighters))


def with_photos(force: Force, others: Sequence[Force]) -> Force:
    """A league's list, which holds no photos, with those of its miniatures in these other lists."""
    photos = {
        uid: miniature.unit.photo
        for other in others
        for uid, miniature in zip(miniature_uids(other.roster), other.miniatures, strict=True)
        if miniature.unit.photo
    }
    units = (replace(unit, photo=photos.get(unit.uid, unit.photo)) for unit in force.roster.units)
    return force.with_roster(replace(force.roster, units=tuple(units)))


def with_dice(result: Result, rng: Random) -> Result:
    """The result with a die rolled for every miniature that has none."""
    sides = (
        replace(side, fighters=tuple(replace(f, die=f.die or rng.randint(1, 6)) for f in side.fighters))
        for side in result.sides
    )
    return replace(result, sides=tuple(sides))


def _under(terms: Force, force: Force) -> Force:
    fixed = terms.roster
    if fixed.points is None:
        return force
    return terms.with_roster(
        replace(force.roster, edition=fixed.edition, points=fixed.points, rules=fixed.rules)
    )


def _singles(force: Force) -> Roster:
    """The list with a row for each miniature that has a career."""
    careers, roster = force.game.careers(force.rules), force.roster
    units: list[Unit] = []
    for uid, miniature in zip(miniature_uids(roster), force.miniatures, strict=True):
        unit = miniature.unit
        if unit.count > 1 and careers.follows(roster, unit):
            units.append(
                replace(careers.single(unit, miniature.copy), name=miniature.name, uid=uid, id=len(units) + 1)
            )
        elif miniature.copy == 0:
            units.append(replace(unit, uid=uid, id=len(units) + 1))
    return replace(roster, units=tuple(units))


def _recognised(force: Force, units: list[Unit], before: Sequence[Unit], dead: frozenset[str]) -> list[Unit]:
    """Text and share codes hold no uids, so a unit that comes without a known one is known by its name."""
    known = {unit.uid for unit in before}
    taken = {*dead, *miniature_uids(force.roster)}
    by_name = {force.unit_name(unit): unit.uid for unit in before if unit.uid not in taken}
    names = (force.unit_name(unit) + (" 1" if unit.count > 1 else "") for unit in units)
    return [
        unit if unit.uid in known else replace(unit, uid=by_name.pop(name, unit.uid))
        for unit, name in zip(units, names, strict=True)
    ]
