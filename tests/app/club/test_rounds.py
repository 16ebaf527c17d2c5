"""Standings and pairings."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.club.entering import likely_players
from listbuilder.app.club.league import League, Player, Result, Side, System
from listbuilder.app.club.rounds import announced, next_round, recorded
from listbuilder.app.club.standings import standings
from listbuilder.app.registry import new_force
from listbuilder.tabletop.battle import DRAW


def league_of(players, system=System.SWISS, *games):
    names = [f"P{n}" for n in range(players)] if isinstance(players, int) else players
    results = tuple(Result(tuple(map(Side, who)), winner, number) for number, who, winner in games)
    return League("", new_force(), system, players=tuple(map(Player, names)), results=results)


def after_a_round(league, rng):
    coming = next_round(league)
    games = [list(game) for game in coming.games if game[1]]
    rng.shuffle(games)
    for game in games:
        rng.shuffle(game)
        league = recorded(league, Result(tuple(map(Side, game)), rng.choice((0, 1, DRAW)), coming.number))
    return league


def meetings(league):
    return Counter(frozenset(result.players) for result in league.results)


def can_all_meet_anew(names, met):
    """By trying every way. A bye is a meeting with None."""
    if not names:
        return True
    first, *rest = names
    return any(
        not met[frozenset({first, other} - {None})]
        and can_all_meet_anew([n for n in rest if n != other], met)
        for other in rest
    )


def test_a_win_and_a_bye_are_3_points_and_a_draw_1():
    league = league_of("ABC", System.SWISS, (1, "AB", 1), (1, "C", 0), (2, "BC", DRAW), (2, "A", 0))
    table = [(s.player, s.played, s.wins, s.draws, s.losses, s.points) for s in standings(league)]
    assert table == [("B", 2, 1, 1, 0, 4), ("C", 2, 1, 1, 0, 4), ("A", 2, 1, 0, 1, 3)]


def test_ties_go_to_opponents_points_then_to_the_game_between_them():
    strong = league_of("ABCD", System.SWISS, (1, "AB", 0), (1, "CD", 0), (2, "DB", 0))
    assert [s.player for s in standings(strong)] == ["C", "D", "A", "B"]
    games = (1, "AB", 1), (1, "CD", 1), (2, "AC", 0), (2, "BD", 1), (3, "AD", 0), (3, "BC", 0)
    level = league_of("ABCD", System.SWISS, *games[:3], (2, "BD", 0), (3, "AD", 0), (3, "BC", 1))
    assert [(s.player, s.points) for s in standings(level)] == [("B", 6), ("A", 6), ("D", 3), ("C", 3)]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 8, 11])
def test_swiss_has_no_rematch_or_second_bye_while_another_pairing_exists(players):
    for seed in range(4):
        rng, league = Random(seed), league_of(players)
        for number in range(1, players + 1):
            if number == 3 and seed % 2:
                league = league.joining("Late").leaving("P0").joining("Later")
            active, met = [p.name for p in league.players if not p.dropped], meetings(league)
            games = next_round(league).games
            assert sorted(name for game in games for name in game if name) == sorted(active)
            if can_all_meet_anew(active + [None] * (len(active) % 2), met):
                assert not any(met[frozenset(game) - {None}] for game in games)
            if any(not met[frozenset({name})] for name in active):
                assert not any(met[frozenset({a})] for a, b in games if b is None)
            league = after_a_round(league, rng)


def test_swiss_pairs_winners_with_winners_and_gives_the_bye_to_the_last():
    league = league_of("ABCDE", System.SWISS, (1, "AB", 1), (1, "CD", 1), (1, "E", 0))
    games = next_round(league).games
    assert games[0] == ("B", "D")
    assert games[-1] == ("C", None)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 9, 16])
def test_a_round_robin_has_everyone_meet_once_in_the_fewest_rounds(players):
    rng, league = Random(players), league_of(players, System.ROUND_ROBIN)
    names = [player.name for player in league.players]
    rng.shuffle(names)  # The organiser has paired the first round in a way of their own.
    league = replace(
        league, results=tuple(Result(tuple(map(Side, names[n : n + 2]))) for n in range(0, players, 2))
    )
    for _ in range(players - 2 + players % 2):
        league = after_a_round(league, rng)
    assert next_round(league).games == ()
    assert set(meetings(league).values()) == {1}
    assert len(meetings(league)) == players * (players - 1) // 2 + players % 2 * players


def test_a_round_robin_takes_in_a_latecomer_and_lets_a_player_go():
    rng, league = Random(1), league_of(6, System.ROUND_ROBIN)
    league = after_a_round(after_a_round(league, rng), rng).joining("Late").leaving("P2").joining("Later")
    while next_round(league).games:
        league = after_a_round(league, rng)
    met, active = meetings(league), [p.name for p in league.players if not p.dropped]
    assert set(met.values()) == {1}
    assert all(met[frozenset((a, b))] for a in active for b in active if a != b)


def test_an_announced_round_stands_through_results_corrections_and_newcomers():
    league = announced(after_a_round(league_of(7), Random(2)))
    first, *rest = next_round(league).games
    league = league.with_result(replace(league.results[1], winner=DRAW), 1).joining("Late")
    assert next_round(league).games == (first, *rest)
    league = recorded(league, Result(tuple(map(Side, first)), 0, 2))
    assert next_round(league).games == tuple(rest[:-1])
    assert league.results[-2].players == rest[-1][:1]
    assert next_round(league.with_result(None, len(league.results) - 1)).games[0] == first


def test_one_known_player_is_guessed_to_have_met_the_one_they_are_paired_with():
    league = league_of(["North", "South", "East", "West"])
    game = Result((Side("East"), Side("Opponent")), 0)
    assert likely_players(league, game) == ("East", "")
    assert likely_players(league, game, guessing=True) == ("East", "West")
    assert likely_players(league, Result((Side("Me"), Side("Opponent")), 0), guessing=True) == ("", "")
