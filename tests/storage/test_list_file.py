import base64
import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app import registry
from listbuilder.app.files import list_bytes, open_list, open_rules, save_list
from listbuilder.app.importing import read_pasted
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo, Roster, Unit
from listbuilder.storage.games import Setting
from listbuilder.storage.list_file import read_list
from listbuilder.storage.yaml_text import dump_yaml, parse_yaml

HEAD = "format: 1\ngame: ssusr\n"
CHIEF = "units:\n  - {name: Chief, class: Warrior, might: 5}\n"
plain_data = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**9), 10**9)
    | st.floats(-1e9, 1e9, width=32)
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize(
    "name", ["No", "on", "007", "2025-06-01", "1.10", "+1", "true", "12:30", "1e3", "0x1F", "Null"]
)
def test_a_name_stays_as_typed(opened, name):
    force = opened(f"{HEAD}name: {name}\nunits:\n  - name: {name}\n    class: Warrior\n    might: 5\n").force
    again = opened(list_bytes(force)).force
    assert [again.roster.name, again.roster.units[0].name] == [name, name]
    assert yaml.safe_load(list_bytes(force))["name"] == name


def test_letter_case_and_missing_keys_are_forgiven(opened):
    text = "Edition: April 2025\nName:\nUnits:\n- {CLASS: warrior, Might: '05', leader: Yes, count: }\n"
    roster = opened(text).force.roster
    assert (roster.game, roster.edition) == ("ssusr", "2025-04")
    assert roster.units == (Unit("", {"class": "Warrior", "might": 5, "leader": True}),)


def test_options_are_respelled_in_any_game(opened):
    text = "game: FUBAR VSF\nunits:\n- {kind: walker, level: ELITE, mounts: [light  cannon]}\n"
    expected = {"kind": "Walker", "level": "Elite", "mounts": [{"weapon": "Light Cannon"}]}
    assert opened(text).force.roster.units[0].values == expected
    assert opened(text).force.roster.units[0].values == expected


def test_the_caller_fills_in_only_what_the_file_leaves_out(opened):
    assert opened(CHIEF, edition="2025-04").force.rules.edition == "2025-04"
    assert (
        opened(f"{HEAD}edition: 2024-07\n{CHIEF}", game="damned", edition="2025-04").force.rules.edition
        == "2024-07"
    )


def test_json_is_read_as_yaml(opened):
    assert opened(json.dumps({"name": "😀 \\ud83d\\ude00", "units": []})).force.name == "😀 \\ud83d\\ude00"


def test_anchors_fences_and_no_break_spaces_are_read(opened):
    text = "```yaml\nunits:\n\xa0- &a {class: Mech, might: 5}\n\xa0- {<<: *a, might: 2}\nname:\xa0X\n```\n"
    force = opened(text).force
    assert (force.name, force.verdict.points) == ("X", 7)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "name: A\nname: B\n" + CHIEF, 4, "“name” is given twice"),
        (HEAD + "name: Æsir Œuvre\nunits:\n\t- {class: Warrior}\n", 5, "indented with a tab"),
        (HEAD + "name: Tribe: the return\n", 3, "put text that holds a colon in quotes"),
        (HEAD + CHIEF + "  - {class: Mech, might: lots}\n", 5, "might must be a whole number, not “lots”"),
        (HEAD + CHIEF + "  - {class: Mech, might: true}\n", 5, "might must be a whole number"),
        (HEAD + CHIEF + "  - {class: Mech, mihgt: 5}\n", 5, "is “mihgt” a slip"),
        (HEAD + CHIEF + "  - class: Mech\n    might: 2\n    count: 100\n", 7, "count must be 99 or less"),
        (HEAD + "units:\n- {class: Mech, might: 0}\n- Warrior 5\n", 4, "; line 5: write each unit like"),
        (HEAD + "unit:\n- {class: Mech, might: 1}\n", 3, "is “unit” a slip"),
        (HEAD + "units: {class: Mech}\n", 3, "units must be a list"),
        ("format: 1\ngame: susr\n" + CHIEF, 2, "did you mean ssusr?"),
        (HEAD + "edition: 1999\n" + CHIEF, 3, "no edition “1999”"),
        (HEAD + "rules:\n  lists:\n    rare_max: -1\n" + CHIEF, 5, "lists.rare_max must be 0 or more"),
        (HEAD + "rules: {banned: [Mech]}\n", 1, "a rules file"),
        ("format: 2\nforces: []\n", 1, "newer Listbuilder"),
        (HEAD + CHIEF + "---\n" + HEAD, 5, "a second document"),
        (HEAD + "name: !!python/object/apply:os.getcwd []\n", 3, "is not allowed"),
        (HEAD + "notes: !include other.yaml\n", 3, "is not allowed"),
        (HEAD + "units:\n- {class: Mech, might: 1, photo: ../me.jpg}\n", 4, "kept inside the list"),
        (HEAD + "name: a\x07\nnotes: " + "words " * 20, 3, "U+0007"),
        ("- a\n", 1, "a list has keys"),
        ("", None, "empty"),
    ],
)
def test_a_bad_file_gets_line_and_cause(refusal, text, line, cause):
    error = refusal(text)
    assert (error.line, cause in error.cause) == (line, True), error


def test_unknown_units_fields_and_house_rules_survive_and_are_flagged(opened):
    text = HEAD + "club: {table: 4}\nrules: {lists: {rare_mx: 1, max_fighters: 12}}\n"
    first = opened(text + "units:\n- {class: Wizard, might: 5, spells: [Fire, {level: 2}], base: null}\n")
    saved = yaml.safe_load(list_bytes(first.force))
    assert saved["units"] == [{"class": "Wizard", "might": 5, "spells": ["Fire", {"level": 2}], "base": None}]
    assert (saved["club"], saved["rules"]) == ({"table": 4}, {"lists": {"rare_mx": 1, "max_fighters": 12}})
    assert "did you mean rare_max?" in first.notices[0]
    assert "Wizard" in " ".join(check.message for check in first.force.verdict.problems)
    assert all(key in " ".join(first.force.verdict.warnings) for key in ("club", "spells"))


def test_a_misspelled_key_gets_a_suggestion(opened):
    notices = opened("pionts: 30\nunits:\n- {class: Mech, might: 1, leeder: yes, qty: 2}\n").notices
    assert [notice.split("“")[2] for notice in notices] == ["points”?", "leader”?", "count”?"]


def test_photo_lock_and_colour_are_in_the_file(opened, jpeg):
    unit = Unit(
        "Chief", {"class": "Warrior", "might": 5}, 2, "Red\ncloak", Photo(jpeg(), 0.25, 0.75, 2.0), True
    )
    roster = Roster("ssusr", "2025-04", "Tribe", 30, (unit,), "Me", "Hi", "#aa00ff", {"banned": ["Mech"]})
    assert opened(list_bytes(registry.force_of(roster))).force.roster == roster


def test_a_photo_must_be_a_small_jpeg(refusal, jpeg):
    for content, cause in [
        (jpeg((2001, 2000)), "pixels"),
        (jpeg(kind="PNG"), "not a JPEG"),
        (b"", "not a JPEG"),
    ]:
        photo = f"{{jpeg: '{base64.b64encode(content).decode()}'}}"
        assert cause in refusal(f"units:\n- {{class: Mech, might: 1, photo: {photo}}}\n").cause


@pytest.fixture
def new_data(monkeypatch):
    """Ships a second version of a game's data."""

    def call(game, change):
        book = registry.rulebook(game).model_copy(deep=True, update={"version": 2})
        change(book.rules)
        monkeypatch.setattr(registry, "rulebook", lambda _: book)
        registry._rules.cache_clear()

    yield call
    registry._rules.cache_clear()


def test_changed_game_data_is_told_and_nothing_is_dropped(opened, new_data):
    before = opened(
        "game: irregular-space\nunits:\n- {type: Leader}\n- {name: Al, type: Trooper, count: 2}\n"
    ).force
    saved, cost = list_bytes(before), before.lists.cost(before.roster.units[1])
    assert before.verdict.legal and opened(saved).notices == ()
    new_data("irregular-space", lambda rules: rules["types"]["Trooper"].update(points=200))
    after = opened(saved)
    assert after.force.roster == before.roster
    assert (
        after.notices[1]
        == f"Al now costs {after.force.lists.cost(before.roster.units[1])} points, not {cost}."
    )
    assert after.notices[-1] == "The list was legal, and is now illegal."


def test_a_players_own_edit_is_not_blamed_on_the_data(opened, data):
    saved = list_bytes(open_list(data / "hill-tribe.yaml").force)
    edited = opened(saved.replace(b"might: 6", b"might: 9"))
    assert (edited.force.verdict.points, edited.notices) == (23, ())


def test_an_edited_record_is_not_blamed_on_the_data(opened, data):
    saved = list_bytes(open_list(data / "hill-tribe.yaml").force)
    total = opened(saved.replace(b", points: 20", b", points: 15"))
    assert total.notices == ("The total was edited to “15”, and is ignored: the list costs 20 points.",)
    verdict = opened(saved.replace(b"broken: []", b"broken: [points]"))
    assert verdict.notices[0] == "This list does not match the record that was saved with it."


def test_a_mistyped_ban_stops_a_rules_file_with_its_line(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text("game: ssusr\nrules:\n  banned:\n  - Mech\n  - Soldeir\n")
    with pytest.raises(ListbuilderError, match=r"line 5: the ban on “Soldeir” .* did you mean Soldier\?"):
        open_rules(path)


def test_a_list_that_would_not_open_again_is_not_saved(data, tmp_path):
    force, path = open_list(data / "hill-tribe.yaml").force, tmp_path / "list.yaml"
    save_list(force, path)
    with pytest.raises(ListbuilderError, match="cannot be saved: the list is over the limit"):
        save_list(force.with_roster(replace(force.roster, units=force.roster.units * 200)), path)
    assert open_list(path).force.roster == force.roster


def test_the_files_of_format_1_still_open(data):
    folder = data / "formats"
    force, rules = open_list(folder / "list-1.yaml").force, open_rules(folder / "rules-1.yaml")
    chief = force.roster.units[0]
    assert (force.name, force.verdict.points, force.roster.colour) == ("Hill Tribe", 20, "#8a4b16")
    assert (chief.values, chief.locked, chief.photo.zoom) == (
        {"class": "Warrior", "might": 5, "leader": True},
        True,
        1.5,
    )
    assert (rules.roster.points, rules.roster.rules) == (20, force.roster.rules)
    assert rules.rules.data.banned == ("Mech",)
    shared = read_pasted((folder / "share-1.code").read_text()).force.roster
    assert shared == force.roster.with_unit(replace(chief, photo=None))


@given(plain_data)
def test_any_plain_data_is_written_as_it_reads_back(value):
    assert parse_yaml(dump_yaml({"key": value})).data == {"key": value}


KEYS = ["format", "game", "edition", "name", "points", "rules", "units", "saved", "colour"]
UNIT_KEYS = ["name", "class", "might", "count", "photo", "locked", "notes"]


@given(st.sampled_from(KEYS), st.sampled_from(UNIT_KEYS), plain_data, st.booleans())
def test_any_value_in_any_place_is_read_or_refused_with_a_line(key, unit_key, value, in_unit):
    unit = {"class": "Warrior", "might": 5} | ({unit_key: value} if in_unit else {})
    text = dump_yaml({"game": "ssusr", "units": [unit]} | ({} if in_unit else {key: value}))
    try:
        assert list_bytes(read_list(parse_yaml(text), Setting(registry)).force)
    except ListbuilderError as error:
        assert error.line


@given(st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"#%\n\t ", "a", "<<", "units", "---", "é"]), max_size=20))
def test_any_yaml_is_read_or_refused(pieces):
    try:
        assert read_list(parse_yaml("".join(pieces)), Setting(registry)).force.verdict
    except ListbuilderError as error:
        assert error.cause


def test_an_edition_meant_for_one_game_is_not_forced_on_anothers_list(tmp_path):
    (tmp_path / "other.yaml").write_text("game: damned\nunits: []\n")
    assert open_list(tmp_path / "other.yaml", "ssusr", "2025-04").force.game.id == "damned"
