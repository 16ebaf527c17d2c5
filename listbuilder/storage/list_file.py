"""Reading the list file, format 1. Text, tables and share codes pass through here as the same data."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from listbuilder.core.emblems import is_emblem
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.identity import identified
from listbuilder.core.roster import Career, Photo, Roster, Unit, Values
from listbuilder.core.rules import Rules, build_rules, value_at
from listbuilder.core.schema import Fields
from listbuilder.core.words import listed, nearest
from listbuilder.storage.findings import quoted, suggestion
from listbuilder.storage.games import Read, Registry, Setting
from listbuilder.storage.house_rules import (
    UNKNOWN_RULES,
    refuse_stray_bans,
    respelled,
    with_value,
    without_value,
)
from listbuilder.storage.limits import MOST_UNITS, TOO_MANY, too_many
from listbuilder.storage.saving import changes_since
from listbuilder.storage.schema import FORMAT, ListFields, PhotoFields, UnitFields
from listbuilder.storage.spelling import folded, keys_of, respelled_unit, with_known_keys, with_known_options
from listbuilder.storage.yaml_text import Place, YamlFile

_FRAME = frozenset({"format", "game", "units", "saved"})
_TEXT_KEYS = ("name", "player", "notes", "edition")


def read_list(source: YamlFile, setting: Setting) -> Read:
    """The list in a parsed file."""
    data = top_level(source)
    if not any(folded(key) == "units" for key in source.data):
        if typo := nearest("units", data):
            raise source.error(f"there are no units: is {quoted(typo)} a slip for “units”?", (typo,))
        if "rules" in data or not data.keys() & {"format", "game"}:
            raise source.error(
                "there are no units, so this is not a list" + " but a rules file" * ("rules" in data)
            )
    empty = read_heading(source, setting)
    force = with_units(empty.force, _units(source, empty.force, data.get("units", [])), source)
    changes = () if setting.rules else changes_since(data.get("saved"), force)
    return Read(force, (*empty.notices, *misspelled_keys(force), *_unknown_emblems(force), *changes))


def read_rules(source: YamlFile, setting: Setting) -> Force:
    """A rules file, as a list with no units and with its edition and points settled. A list will do too."""
    data = top_level(source)
    if "units" not in data:
        for key in data.keys() - _FRAME - keys_of(ListFields):
            hint = suggestion(key, keys_of(ListFields)) or ": house rules go under “rules:”"
            raise source.error(f"a rules file has no key {quoted(key)}{hint}", (key,))
    force = read_heading(source, setting, strict=True).force
    refuse_stray_bans(source, force)
    settled = replace(force.roster, edition=force.rules.edition, points=force.rules.limit(force.roster))
    return force.with_roster(settled)


def top_level(source: YamlFile) -> dict[str, Any]:
    """A file's own keys, if it is of a format that we can read."""
    if not isinstance(source.data, Mapping):
        cause = "the file is empty" if source.data is None else "a list has keys such as “game:” and “units:”"
        raise source.error(cause)
    data = with_known_keys(source.data, _FRAME | keys_of(ListFields))
    if data.get("file") == "battle" and "units" not in data:
        cause = (
            "this is a saved battle, not a list or rules: "
            "use “review”, or Watch a Saved Battle in the Play menu"
        )
        raise source.error(cause, ("file",))
    if data.get("file") == "campaign" and "units" not in data:
        cause = "this is a league, not a list or rules: use “campaign”, or Leagues in the Play menu"
        raise source.error(cause, ("file",))
    version = str(data.get("format", FORMAT)).strip()
    if not re.fullmatch(r"[0-9]{1,18}(\.[0-9]+)?", version) or float(version) < FORMAT:
        raise source.error(f"format must be {FORMAT}, not {quoted(version)}", ("format",))
    if float(version) > FORMAT:
        cause = f"this file has format {version}, from a newer Listbuilder. Update the app to open it"
        raise source.error(cause, ("format",))
    return data


def read_heading(source: YamlFile, setting: Setting, strict: bool = False) -> Read:
    """All of a list but its units. Unless `strict`, unknown house rules are kept aside with a notice."""
    data, games, imposed = top_level(source), setting.games, setting.rules
    wanted = data.get("game") or (imposed.game.id if imposed else setting.game or games.DEFAULT_GAME)
    game_id = game_named(str(wanted), games)
    if game_id is None:
        hint = suggestion(str(wanted), games.GAME_IDS)
        raise source.error(
            f"there is no game {quoted(wanted)}{hint}: use {listed(games.GAME_IDS, 'or')}", ("game",)
        )
    game = games.find_game(game_id)
    data = with_known_keys({key: data[key] for key in data if key not in _FRAME}, keys_of(game.list_model))
    try:
        shared = ListFields.model_validate(_with_text(source, data, ()))
        values = _own_values(game.list_model, shared)
    except ValidationError as error:
        raise source.invalid(error) from error
    roster = Roster(game_id, values=values, **{key: getattr(shared, key) for key in ListFields.model_fields})
    if imposed:
        return _under(imposed, roster, source)
    meant_for_it = game_id == (setting.game or games.DEFAULT_GAME)
    offered = (
        setting.edition if meant_for_it or setting.edition in games.rules_of(game_id).book.editions else ""
    )
    roster = replace(roster, edition=_edition(source, games, game_id, roster.edition or offered))
    roster, notices = _with_usable_rules(source, games, roster, strict) if roster.rules else (roster, [])
    force = games.force_of(roster)
    if roster.values:
        spelled = with_known_options(force.lists.list_form(roster), roster.values)
        force = force.with_roster(replace(roster, values=spelled))
    return Read(force, tuple(notices))


def game_named(name: str, games: Registry) -> str | None:
    """The id of the game with this id or title, however it is punctuated."""
    if name in games.GAME_IDS:
        return name
    wanted = _letters(name)
    by_id = next((game for game in games.GAME_IDS if _letters(game) == wanted), None)
    return by_id or next((g for g in games.GAME_IDS if _letters(games.rulebook(g).title) == wanted), None)


def read_unit_data(source: YamlFile, force: Force, data: Values, place: Place = ()) -> Unit:
    """One unit, with no id yet. Bad values raise pydantic's ValidationError."""
    model = force.game.unit_model
    shared = UnitFields.model_validate(
        _with_text(source, with_known_keys(data, keys_of(UnitFields, model)), place)
    )
    photo = None
    if shared.photo is not None:
        if not isinstance(shared.photo, Mapping):
            raise source.error("a photo is kept inside the list: add it in the window", (*place, "photo"))
        fields = PhotoFields.model_validate(shared.photo)
        photo = Photo(fields.jpeg, fields.x, fields.y, fields.zoom)
    values = _own_values(model, shared)
    unit = Unit(shared.name, values, shared.count, shared.notes, photo, shared.locked, shared.emblem)
    career = Career(**vars(shared.career)) if shared.career else None
    return respelled_unit(force, replace(unit, uid=shared.uid, career=career))


def with_units(empty: Force, units: list[Unit], source: YamlFile) -> Force:
    """The list with these units, if they are within the limits."""
    if too_many(units):
        raise _too_many(source)
    numbered = tuple(replace(unit, id=number) for number, unit in enumerate(units, 1))
    return empty.with_roster(identified(replace(empty.roster, units=numbered)))


def misspelled_keys(force: Force) -> list[str]:
    """A question for each unknown field that is nearly a known one."""
    game, roster = force.game, force.roster
    unit_keys = {key: None for unit in roster.units for key in unit.values}
    questions = []
    for keys, known in (
        (roster.values, _FRAME | keys_of(ListFields, game.list_model)),
        (unit_keys, keys_of(UnitFields, game.unit_model)),
    ):
        for key in [key for key in keys if key not in known][:20]:
            if meant := "count" if key in ("qty", "quantity") and "count" in known else nearest(key, known):
                questions.append(f"Is {quoted(key)} a slip for “{meant}”?")
    return questions


def _unknown_emblems(force: Force) -> list[str]:
    picked = dict.fromkeys((force.roster.emblem, *(unit.emblem for unit in force.roster.units)))
    unknown = [quoted(name) for name in picked if name and not is_emblem(name)][:20]
    return [f"There is no emblem {listed(unknown, 'or')}: pick one in the window."] if unknown else []


def _too_many(source: YamlFile) -> ListbuilderError:
    return source.error(f"the list is {TOO_MANY}", ("units",))


def _units(source: YamlFile, force: Force, rows: object) -> list[Unit]:
    if not isinstance(rows, list):
        raise source.error("units must be a list: start each unit with “- ”", ("units",))
    if len(rows) > MOST_UNITS:
        raise _too_many(source)
    units = []
    faults: list[tuple[str, Place]] = []
    for index, row in enumerate(rows):
        place = ("units", index)
        if not isinstance(row, Mapping):
            faults.append((f"write each unit like {{name: ..., {force.game.kind_key}: ...}}", place))
            continue
        try:
            units.append(read_unit_data(source, force, row, place))
        except ValidationError as error:
            faults += source.faults(error, place)
    if faults:
        raise source.errors(faults)
    return units


def _with_text(source: YamlFile, data: dict[str, Any], place: Place) -> dict[str, Any]:
    """A name such as 1.10 is text all the same."""
    for key in _TEXT_KEYS:
        if isinstance(data.get(key), int | float) and (key in ("name", "notes") or not place):
            data[key] = source.written((*place, key)) or str(data[key])
    return data


def _own_values(model: type[Fields], holder: Fields) -> Values:
    own = model.model_validate(holder.model_extra)
    return own.model_dump(mode="json", by_alias=True, exclude_unset=True)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _edition(source: YamlFile, games: Registry, game_id: str, wanted: str) -> str:
    book = games.rulebook(game_id)
    if not wanted or wanted in book.editions:
        return wanted
    for key, edition in book.editions.items():
        if _letters(wanted) in (_letters(key), _letters(edition.title)):
            return key
    cause = f"{book.title} has no edition {quoted(wanted)}: use {listed(book.editions, 'or')}"
    raise source.error(cause, ("edition",))


def _with_usable_rules(
    source: YamlFile, games: Registry, roster: Roster, strict: bool
) -> tuple[Roster, list[str]]:
    standard: Rules[Any] = games.rules_of(roster.game, roster.edition)
    known = standard.data.model_dump(mode="json", by_alias=True)
    rules = respelled(roster.rules, known)
    unknown: Values = {}
    notices = []
    try:
        games.rules_of(roster.game, roster.edition, rules)
    except ListbuilderError:
        try:
            build_rules(standard.book, type(standard.data), roster.edition, rules)
        except ValidationError as error:
            faults = source.faults(error, ("rules",))
            for index, item in enumerate(error.errors()[: len(faults)]):
                path = tuple(map(str, item["loc"]))
                if item["type"] == "extra_forbidden" and value_at(rules, path) is not None:
                    cause = faults[index][0] + suggestion(path[-1], value_at(known, path[:-1]) or ())
                    faults[index] = (cause, faults[index][1])
                    notices.append(f"In the house rules, {cause}. It is kept, and has no effect.")
                    unknown = with_value(unknown, path, value_at(rules, path))
                    rules = without_value(rules, path)
            if strict or len(notices) < error.error_count():
                raise source.errors(faults) from error
    return replace(roster, rules=rules).with_values({UNKNOWN_RULES: unknown} if unknown else {}), notices


def _under(imposed: Force, roster: Roster, source: YamlFile) -> Read:
    """A list under a rules file, which settles edition, points and house rules whatever the list claims."""
    fixed = imposed.roster
    if roster.game != fixed.game:
        raise source.error(f"this list is for {roster.game}, but the rules are for {fixed.game}", ("game",))
    claims = [
        f"edition {quoted(roster.edition)}" if roster.edition not in ("", fixed.edition) else "",
        f"limit of {roster.points} points" if roster.points not in (None, fixed.points) else "",
        "house rules" if roster.rules and roster.rules != fixed.rules else "",
    ]
    notices = (
        (f"The rules file replaces the list's own {listed(filter(None, claims))}.",) if any(claims) else ()
    )
    force = imposed.with_roster(
        replace(roster, edition=fixed.edition, points=fixed.points, rules=fixed.rules)
    )
    spelled = with_known_options(force.lists.list_form(force.roster), roster.values)
    return Read(force.with_roster(replace(force.roster, values=spelled)), notices)
