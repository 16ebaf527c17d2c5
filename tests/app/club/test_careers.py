"""A campaign's lists, the uids that they hang on, and the rules of an event."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from listbuilder.app.advice.fixes import make_legal
from listbuilder.app.club import sheets
from listbuilder.app.club.careers import enlisted, history, league_of, next_list, with_terms
from listbuilder.app.club.league import Result, Side, side_of
from listbuilder.app.club.records import forecast_report, record_of
from listbuilder.app.club.rounds import next_round
from listbuilder.app.document import Document
from listbuilder.app.exchange import export
from listbuilder.app.files import open_list, sample_forces, save_list
from listbuilder.app.printing import make_pack
from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.app.simulation import Setup
from listbuilder.core.identity import identified
from listbuilder.core.roster import Roster, Unit
from listbuilder.printing.options import PrintOptions
from listbuilder.tabletop.battle import DRAW


def warband(name):
    roster = Roster("ssusr", name=name)
    for fighter, kind, might, count in (
        ("Chief", "Warrior", 7, 1),
        ("Bow", "Soldier", 5, 1),
        ("Dog", "Beast", 4, 2),
    ):
        roster = roster.adding(
            Unit(fighter, {"class": kind, "might": might, "leader": fighter == "Chief"}, count)
        )
    return force_of(identified(roster))


def campaign(a=None, b=None):
    a, b = a or warband("Reds"), b or warband("Blues")
    return replace(league_of("Winter", a, [("North", a), ("South", b)]), campaign=True)


def after(league, winner=DRAW, **deeds):
    """A game in which North's named miniatures have (fell, kills, die), and all others roll a 6."""
    sides = []
    for name in ("North", "South"):
        side = side_of(name, next_list(league, name)[0])
        fighters = []
        for fighter in side.fighters:
            own = deeds.get(fighter.name.replace(" ", "_")) if name == "North" else None
            fighters.append(
                replace(fighter, **dict(zip(("fell", "kills", "die"), own or (False, 0, 6), strict=True)))
            )
        sides.append(replace(side, fighters=tuple(fighters)))
    return league.with_result(Result(tuple(sides), winner, len(league.results) + 1))


def units(league, name="North", opponent=None):
    return {unit.name: unit for unit in next_list(league, name, opponent)[0].roster.units}


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def test_the_fallen_roll_for_injury_and_survivors_advance():
    league = after(campaign(), Chief=(True, 0, 1), Bow=(False, 3, 5), Dog_1=(True, 0, 2), Dog_2=(False, 3, 4))
    assert sheets.aftermath(league, 0) == [
        "North: Chief is dead, Bow gains 1 Might, Dog 1 gets Limp, Dog 2 becomes Wary."
    ]
    now = units(league)
    assert (now["Bow"].values["might"], now["Bow"].values["leader"]) == (6, True)
    verdict = next_list(league, "North")[0].verdict
    assert (verdict.points, verdict.limit, verdict.legal) == (14, 21, True)


def test_more_might_never_breaks_the_doubling_rule():
    league = after(campaign(), Bow=(True, 0, 1))
    league = after(league, Chief=(False, 3, 5))
    assert units(league)["Chief"].career.honours == ("Fleet",)


def test_cards_odds_and_battles_follow_scars_and_honours():
    league = after(campaign(), Dog_1=(True, 1, 2), Dog_2=(False, 3, 4))
    north, south = (next_list(league, name)[0] for name in ("North", "South"))
    printed = text_of(make_pack([north], PrintOptions(parts=("cards", "roster"))).pdf)
    assert all(words in printed for words in ("Limp", "Wary", "1 game, 3 kills"))
    profiles = {
        recruit.name: recruit.profile for recruit in Setup(north, south, 0).matchup.warbands[0].recruits
    }
    assert [(profiles[dog].move, profiles[dog].shots_at) for dog in ("Dog 1", "Dog 2")] == [(3, 0), (4, -1)]
    odds = south.play.between(south.roster, north.roster).odds
    assert "on 4+" in odds(units(league, "South")["Bow"], units(league)["Dog 1"], {}).working
    assert "on 5+" in odds(units(league, "South")["Bow"], units(league)["Dog 2"], {}).working


def test_the_underdog_borrows_might_for_one_game():
    league = after(campaign(), 0, Chief=(False, 3, 6))
    assert next_list(league, "North", "South")[1] == ""
    helped, given = next_list(league, "South", "North")
    assert (given, helped.verdict.points, helped.verdict.legal) == ("3 Might", 23, True)
    assert next_list(enlisted(league, "South", helped), "South")[0].verdict.points == 20


@pytest.mark.parametrize("suffix", [".yaml", ".txt"])
def test_a_history_lasts_through_recruiting_and_a_correction_brings_back_the_dead(tmp_path, suffix):
    league = after(campaign(), Chief=(False, 3, 6), Dog_1=(True, 0, 1))
    document = Document(next_list(league, "North")[0])
    roster = document.force.roster.adding(Unit("Pup", {"class": "Beast", "might": 4}))
    if suffix == ".yaml":
        roster = roster.with_unit(replace(roster.units[0], name="King"))
    document.edit(roster.moving(roster.units[1].id, 2), "Edit")
    export(document.force, tmp_path / f"north{suffix}")
    league = enlisted(league, "North", open_list(tmp_path / f"north{suffix}").force)
    chief, dog, bow, pup = units(league).values()
    assert (chief.values["might"], chief.career.kills, dog.name, bow.career.games, pup.career) == (
        8,
        3,
        "Dog 2",
        1,
        None,
    )
    assert next_list(league, "North")[0].verdict.legal
    undone = units(league.with_result(None, 0))
    assert (undone[chief.name].values["might"], "Dog 1" in undone) == (7, True)


def test_a_list_of_the_release_has_the_same_uids_each_time_and_saves_them(data, tmp_path):
    first, second = (open_list(data / "formats" / "list-1.yaml").force for _ in range(2))
    uids = [unit.uid for unit in first.roster.units]
    assert uids == [unit.uid for unit in second.roster.units]
    assert len(set(uids)) == len(uids)
    renamed = replace(first.roster, name="New", units=first.roster.units[::-1])
    save_list(first.with_roster(renamed), tmp_path / "new.yaml")
    assert [unit.uid for unit in open_list(tmp_path / "new.yaml").force.roster.units] == uids[::-1]


def test_a_newcomer_does_not_inherit_the_record_of_the_unit_whose_row_it_takes():
    document = Document(warband("Reds"))
    results = [Result((side_of("Me", document.force, [1, 0, 2, 0]), Side("You")))]
    dog = document.force.roster.units[-1]
    document.edit(document.force.roster.without(dog.id), "Remove")
    document.edit(document.force.roster.adding(dog), "Add")
    record = record_of(document.force, results)
    assert record.summary == "1 game: 1 win, 0 draws, 0 losses"
    assert [(f.games, f.kills) for f in record.fighters] == [(1, 1), (1, 0), (0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("sample", "unit", "key", "level"),
    [
        ("23rd Regiment", "Pickets 2", "experience", "Veteran"),
        ("Redcoat Column", "Line Section 2", "level", "Veteran"),
    ],
)
def test_units_climb_the_authors_levels_and_the_list_stays_legal(sample, unit, key, level):
    force = open_list(sample).force
    league = campaign(force, force)
    for _ in range(3):
        assert units(league).get(unit, Unit()).values.get(key) != level
        league = after(league, **{unit.replace(" ", "_"): (False, 1, 0)})
    grown = history(league, "North").force
    assert units(league)[unit].values[key] == level
    assert grown.verdict.legal
    assert grown.verdict.limit - force.verdict.limit == grown.verdict.points - force.verdict.points > 0
    assert history(enlisted(league, "North", grown), "North").force.verdict.points == grown.verdict.points


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_games_campaign_rules_are_labelled_and_fit_one_page(game_id):
    pdf = sheets.rules_pdf(sample_forces(game_id)[0])
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 1
    assert "House rules" in text_of(pdf)


def test_a_club_can_change_the_campaigns_data():
    league = campaign()
    kinder = force_of(Roster("ssusr", rules={"campaign": {"injuries": {"1": "Recovers"}}}))
    league = after(league, Chief=(True, 0, 1))
    assert ("Chief" in units(league), "Chief" in units(with_terms(league, kinder))) == (False, True)


def test_names_stay_text_on_paper_and_in_spreadsheets():
    names = ["=1+1", "<b>Bold</b> & Co"]
    league = league_of("Winter", warband("Reds"), [(name, warband(name)) for name in names])
    league = league.with_result(Result(tuple(map(Side, names))))
    printed = text_of(sheets.round_pdf(replace(league, campaign=True), next_round(league)))
    assert all(printed.count(name) >= 3 for name in names)
    assert "Standings" in printed
    assert "\r\n1,'=1+1,1,1,0,0,3,0\r\n" in sheets.standings_csv(league).decode()


def test_the_forecasts_are_judged_only_on_enough_games():
    def games(won, lost):
        return [Result((Side("A"), Side("B")), int(n >= won), forecast=0.7) for n in range(won + lost)]

    assert "won 0 of 19 games, where it expected 13. That is too few" in forecast_report(games(0, 19))
    assert "as close as luck allows" in forecast_report(games(26, 14))
    assert "lists matter less" in forecast_report(games(18, 22))


def problems(force, **rules):
    return {
        check.rule: check.message for check in force_of(replace(force.roster, rules=rules)).verdict.problems
    }


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_two_alike_counts_copies_and_renamed_twins(game_id):
    force = sample_forces(game_id)[0]
    one = replace(force.roster.units[0], count=1)
    alone = replace(force.roster, units=(one,))
    assert "no-two-alike" not in problems(force.with_roster(alone), no_two_alike=True)
    for roster in (alone.adding(replace(one, name="Twin")), alone.with_unit(replace(one, count=2))):
        assert "no-two-alike" in problems(force.with_roster(roster), no_two_alike=True)
        assert "no-two-alike" not in problems(force.with_roster(roster))


@pytest.mark.parametrize("sample", ["Restless Dead", "23rd Regiment", "Redcoat Column", "Iron Column"])
def test_make_legal_tells_twins_apart_and_keeps_most_of_them(sample):
    force = force_of(replace(open_list(sample).force.roster, rules={"no_two_alike": True}))
    mended = force.with_roster(make_legal(force).roster)
    assert (force.verdict.legal, mended.verdict.legal) == (False, True)
    assert len(mended.miniatures) >= 0.8 * len(force.miniatures)


@pytest.mark.parametrize("sample", ["Redcoat Column", "Colonial Marines"])
def test_figures_can_be_capped(sample):
    force = open_list(sample).force
    cards = [dict(force.card(miniature).tracks) for miniature in force.miniatures]
    figures = sum(tracks.get("Figures", 1) for tracks in cards)
    assert problems(force, lists={"most_figures": figures}) == {}
    over = problems(force, lists={"most_figures": figures - 1})
    assert over == {"max-figures": f"{figures} figures is over {figures - 1}: remove 1."}
