import json
from dataclasses import replace
from itertools import pairwise

import pytest

from listbuilder.app.files import open_list
from listbuilder.app.simulation import Setup
from listbuilder.app.table_file import open_table, save_table
from listbuilder.core.errors import ListbuilderError
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.replay import EventKind, Replay
from listbuilder.tabletop.terrain import TerrainPiece

ON_FOOT = {"ssusr": "Restless Dead", "fubar-vsf": "Redcoat Column", "irregular-space": "Colonial Marines"}
SIM = ("sim", "Sky-men", "Restless Dead", "--battles", 4, "--seed", 1, "--jobs", 1)


@pytest.fixture
def chapel(data):
    return data / "formats" / "table-1.yaml"


@pytest.fixture
def edited(chapel, tmp_path):
    def edit(old, new, encoding="utf-8"):
        path = tmp_path / "table.yaml"
        path.write_text(chapel.read_text().replace(old, new), encoding=encoding)
        return path

    return edit


def on(game, *pieces):
    force = open_list(ON_FOOT[game]).force
    return Setup(force, force, 1, {"terrain": Layout("Mine", 36.0, 36.0, pieces)})


def test_a_table_of_format_1_opens_whole_and_is_saved_as_it_was(chapel, tmp_path):
    table = open_table(chapel)
    building, wall, woods = table.layout.pieces
    assert (table.layout.name, building.turn, wall.y, woods.round) == ("Chapel", 330, 15, True)
    save_table(table, tmp_path / "again.yaml")
    assert open_table(tmp_path / "again.yaml") == table
    assert "{type: wall, at: [5, 9], size: [6, 0.5]}" in (tmp_path / "again.yaml").read_text()


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [("type: wall", "Type: Wall", "utf-8-sig"), ("[5, 5]", "5", "utf-16"), ("[24, 24]", "24", "cp1252")],
)
def test_a_table_as_people_type_it_is_the_same_table(chapel, edited, old, new, encoding):
    assert open_table(edited(old, new, encoding)) == open_table(chapel)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "newer Listbuilder"),
        ("type: wall", "type: lava", "line 7"),
        ("[5, 9]", "[5, 90]", "line 7: the wall at 5, 90 is off the table"),
        ("[5, 5]", "[5, 3]", "line 8"),
        ("[24, 24]", "[24, 2400]", "line 4"),
        ("file: table", "file: battle", "not a table"),
    ],
)
def test_a_bad_table_gets_its_line_and_cause(command, edited, old, new, message):
    status, _, errors = command(*SIM, "--terrain", edited(old, new))
    assert status == 2 and "table.yaml" in errors and message in errors


def test_a_battle_on_ones_own_table_counts_its_attacks_and_can_be_reviewed(command, chapel, tmp_path):
    options = ("--terrain", chapel, "--scenario", "shrines", "--json")
    answer = json.loads(command(*SIM, *options, "--log", "--save-battle", tmp_path / "battle.yaml")[1])
    assert json.loads(command("review", tmp_path / "battle.yaml", "--json")[1])["log"] == answer["log"]
    attacks = json.loads(command(*SIM, *options)[1])["attacks"]
    assert list(attacks) == ["melee", "ranged"] and attacks["ranged"] > 4


def test_a_table_is_never_replaced_by_a_pack(command, edited):
    path = edited("Chapel", "Mine")
    assert command("print", "Sky-men", "-o", path)[0] == 2
    assert open_table(path).layout.name == "Mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Sky-men", "Sky-men", "--scenario", "picnic"), "shrines"),
        (("Sky-men", "Sky-men", "--terrain", "swamp"), "or a table file"),
        (("Dune Riders", "Dune Riders", "--scenario", "shrines"), "use pitched, relays"),
    ],
)
def test_an_unknown_scenario_or_terrain_is_answered_with_the_choices(command, arguments, message):
    status, _, errors = command("sim", *arguments)
    assert status == 2 and message in errors


@pytest.mark.parametrize("game", ON_FOOT)
def test_nobody_walks_or_shoots_through_a_building(game):
    replay = Replay()
    on(game, TerrainPiece("building", 18.0, 18.0, 20.0, 4.0, 0.0, False)).matchup.prepare().fight(
        Dice(1), replay
    )
    at, lines = {}, []
    for event in replay.events:
        if event.kind == EventKind.SHOT:
            lines.append((at[event.piece], at[event.target]))
        elif event.path:
            lines += pairwise(event.path)
            at[event.piece] = event.path[-1]
    assert len(lines) > 20
    for (ax, ay), (bx, by) in lines:
        points = [(ax + (bx - ax) * step / 100, ay + (by - ay) * step / 100) for step in range(101)]
        assert not any(8.01 < x < 27.99 and 16.01 < y < 19.99 for x, y in points)


@pytest.mark.parametrize("game", ON_FOOT)
def test_a_table_with_no_way_across_says_where(game):
    wall = TerrainPiece("wall", 9.0, 20.0, 18.0, 0.5, 0.0, False)
    with pytest.raises(ListbuilderError, match="no way across: the wall at 9, 16 and the wall at 27, 16"):
        on(game, wall, replace(wall, x=27.0)).matchup.prepare()


def test_a_zone_with_too_little_room_names_what_to_move():
    with pytest.raises(ListbuilderError, match=r"no room .* bottom edge: move the building at 17.5, 4"):
        on("ssusr", TerrainPiece("building", 17.5, 32.0, 35.0, 8.0, 0.0, False)).matchup.prepare()
