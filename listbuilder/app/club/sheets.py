"""A league for other people: on paper, in a chat, or in a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from itertools import zip_longest

from listbuilder.app.club.careers import history, next_list
from listbuilder.app.club.league import USUAL_PLAYERS, League, Result, Round
from listbuilder.app.club.standings import TIE_BREAKS, standings
from listbuilder.app.naming import wrappable
from listbuilder.core.content import Block, Boxes, Table, Text
from listbuilder.core.force import Force
from listbuilder.core.words import percent
from listbuilder.tabletop.battle import DRAW

STANDINGS = ("Place", "Player", "Played", "Wins", "Draws", "Losses", "Points", "Opponents' points")
PAIRINGS = ("Table", "Player", "Opponent", "Underdog's help")
BYE = "Bye"
Rows = list[tuple[str, ...]]


def standings_rows(league: League) -> Rows:
    """The table under STANDINGS."""
    rows: Rows = []
    for place, line in enumerate(standings(league), 1):
        name = f"{line.player} (dropped out)" if league.player(line.player).dropped else line.player
        figures = (line.played, line.wins, line.draws, line.losses, line.points, line.opponents)
        rows.append((str(place), name, *map(str, figures)))
    return rows


def pairing_rows(league: League, coming: Round) -> Rows:
    """The games under PAIRINGS. A game keeps its table when others of its round are over."""
    paired = league.paired
    everyone = paired.games if paired and set(coming.games) <= set(paired.games) else coming.games
    rows: Rows = []
    for a, b in coming.games:
        helped = (
            f"{name} borrows {given}"
            for name, enemy in ((a, b), (b, a))
            if league.campaign and name and enemy and (given := next_list(league, name, enemy)[1])
        )
        rows.append((str(everyone.index((a, b)) + 1) if b else "", a, b or BYE, ", ".join(helped)))
    return rows


def result_words(result: Result) -> str:
    """`North beat South`."""
    if result.is_bye:
        return f"{result.players[0]} had a bye"
    if result.players == USUAL_PLAYERS:
        return {0: "You won", 1: "You lost", DRAW: "You drew"}[result.winner]
    if result.winner == DRAW:
        return " drew with ".join(result.players)
    return f"{result.winner_name} beat {result.players[1 - result.winner]}"


def forecast_words(result: Result) -> str:
    """The chance that the winner was given, or in a draw the player named first."""
    if result.forecast is None:
        return ""
    return percent(1 - result.forecast if result.winner == 1 else result.forecast)


def aftermath(league: League, index: int) -> list[str]:
    """What a result has done to each list in a campaign, a line for each."""
    pasts = ((name, history(league, name)) for name in league.results[index].players if league.campaign)
    return [
        f"{name}: {', '.join(past.news[index])}." for name, past in pasts if past and past.news.get(index)
    ]


def chat_text(league: League, coming: Round) -> str:
    """The standings and the next round, in short lines."""
    lines = [league.title]
    if league.results:
        lines += ["", "Standings (wins-draws-losses)"]
        lines += [
            f"{place}. {name}: {points} ({wins}-{draws}-{losses})"
            for place, name, _, wins, draws, losses, points, _ in standings_rows(league)
        ]
    lines += ["", f"Round {coming.number}" if coming.games else nothing_to_play(league)]
    for table, a, b, helped in pairing_rows(league, coming):
        lines.append(
            f"Table {table}: {a} v {b}{f' ({helped})' if helped else ''}" if table else f"{BYE}: {a}"
        )
    return "\n".join(lines) + "\n"


def nothing_to_play(league: League) -> str:
    """Why there is no next round."""
    if sum(not player.dropped for player in league.players) < 2:
        return "A round needs two players."
    return "Everyone has met everyone: the league is over."


def standings_csv(league: League) -> bytes:
    """The table for a spreadsheet, which takes no name for a formula."""
    from listbuilder.storage.typed.rows import guarded

    stream = io.StringIO()
    csv.writer(stream).writerows([STANDINGS, *(map(guarded, row) for row in standings_rows(league))])
    return stream.getvalue().encode("utf-8-sig", "replace")


def round_pdf(league: League, coming: Round) -> bytes:
    """The pairings and the standings, and then a result slip for each game."""
    from listbuilder.app.printing import sheets_pdf

    rows = pairing_rows(league, coming)
    width = len(PAIRINGS) if any(row[-1] for row in rows) else -1
    blocks: list[Block] = [_table(f"Round {coming.number}", PAIRINGS[:width], [row[:width] for row in rows])]
    if not rows:
        blocks = [Text("", nothing_to_play(league))]
    if league.results:
        blocks.append(_table("Standings", STANDINGS, standings_rows(league), TIE_BREAKS))
    slips = [
        (f"Round {coming.number}, table {row[0]}: {a} v {b}", _slip(league, a, b))
        for row, (a, b) in zip(rows, coming.games, strict=True)
        if b
    ]
    return sheets_pdf(league.title, blocks, slips)


def rules_pdf(terms: Force) -> bytes:
    """The campaign's rules."""
    from listbuilder.app.printing import sheet_pdf

    return sheet_pdf(f"A campaign for {terms.rules.book.title}", rules_blocks(terms))


def rules_blocks(terms: Force) -> list[Block]:
    """The campaign's rules, which say whose they are."""
    whose = Text(
        "House rules", "The campaign is ours, not the author's. A club can change any of its numbers."
    )
    return [whose, *terms.game.careers(terms.rules).rules_page()]


def _slip(league: League, a: str, b: str) -> list[Block]:
    blocks: list[Block] = [Boxes(((f"{wrappable(a)} won", 1), (f"{wrappable(b)} won", 1), ("A draw", 1)))]
    forces = [next_list(league, name)[0] for name in (a, b)] if league.campaign else []
    if any(forces):
        marks = (
            ("Fell", "Kills", "D6")
            if league.terms.game.careers(league.terms.rules).rolls
            else ("Fell", "Kills")
        )
        names = [[miniature.name for miniature in force.miniatures] if force else [] for force in forces]
        blank = ("",) * len(marks)
        rows = [(ours, *blank, theirs, *blank) for ours, theirs in zip_longest(*names, fillvalue="")]
        blocks.append(_table("", (a, *marks, b, *marks), rows))
    return blocks


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]], note: str = "") -> Table:
    return Table(
        title, tuple(map(wrappable, header)), tuple(tuple(map(wrappable, row)) for row in rows), note
    )
