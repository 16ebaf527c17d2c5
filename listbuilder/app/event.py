"""Checking many lists at once, as the organiser of an event does."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from listbuilder.app.files import LIST_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES, open_list
from listbuilder.app.naming import shortened, wrappable
from listbuilder.core.content import Block, Table, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import filled
from listbuilder.core.words import counted, listed
from listbuilder.storage.limits import MOST_ENTRIES
from listbuilder.storage.spelling import folded

COLUMNS = ("Player", "List", "Points", "Verdict", "Notes", "File")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Entry:
    """One file: its list, or why it cannot be read."""

    file: str
    force: Force | None = None
    error: ListbuilderError | None = None
    notices: tuple[str, ...] = ()
    duplicates: tuple[str, ...] = ()

    @property
    def player(self) -> str:
        """Who sent it: the list's player, or else the file's name."""
        return (self.force.roster.player.strip() if self.force else "") or Path(self.file).stem

    @property
    def standing(self) -> str:
        """Legal, Illegal or Unreadable."""
        return ("Legal" if self.force.verdict.legal else "Illegal") if self.force else "Unreadable"

    @property
    def faults(self) -> list[str]:
        """What the player must put right."""
        if self.force:
            return [check.message for check in self.force.verdict.problems]
        return (
            str(ListbuilderError(self.error.cause, None, self.error.line)).split("\n  ") if self.error else []
        )

    @property
    def warnings(self) -> list[str]:
        """What is worth knowing, and does not make the list illegal."""
        return [*(self.force.verdict.warnings if self.force else ()), *self.notices, *self.duplicates]

    @property
    def row(self) -> tuple[str, ...]:
        """The entry under COLUMNS."""
        force, notes = self.force, shortened(wrappable(" ".join([*self.duplicates, *self.faults])), 600)
        name, points = (force.name, f"{force.verdict.points} / {force.verdict.limit}") if force else ("", "")
        player, name, file = (shortened(text, 40) for text in (self.player, name, Path(self.file).name))
        return player, name, points, self.standing, notes, file

    @property
    def reply(self) -> str:
        """A message for the organiser to send back."""
        if self.force is None:
            opening = f"I could not read your file {Path(self.file).name}:"
        else:
            verdict = self.force.verdict
            state = "legal" if verdict.legal else "not legal yet"
            opening = (
                f"Your {self.force.words.force} {shortened(self.force.name)} is {state}"
                f" ({game_and_edition(self.force)},"
                f" {verdict.points} of {verdict.limit} points){'.' if verdict.legal else ':'}"
            )
        lines = [f"Hello {shortened(self.player)},", "", opening, *(f"- {fault}" for fault in self.faults)]
        if notes := [warning for warning in self.warnings if warning not in self.duplicates]:
            lines += ["", "Please note:", *(f"- {note}" for note in notes)]
        return "\n".join([*lines, "", "Please send it again." if self.faults else "See you at the table."])


def read_entry(source: Path | str, game: str = "", edition: str = "", rules: Force | None = None) -> Entry:
    """One list, whether or not it can be read."""
    try:
        opened = open_list(source, game, edition, rules)
    except ListbuilderError as error:
        return Entry(str(source), error=ListbuilderError(error.cause, error.file or source, error.line))
    return Entry(str(source), opened.force, notices=opened.notices)


def read_folder(
    folder: Path,
    rules: Force | None,
    ours: Sequence[Path] = (),
    game: str = "",
    edition: str = "",
    cancelled: Callable[[], bool] = lambda: False,
) -> list[Entry]:
    """Every entry in a folder, by file name. `ours` are files that are no entries, such as the rules."""
    skipped = {path.resolve() for path in ours}
    try:
        paths = [
            path for path in sorted(folder.iterdir()) if _is_entry(path) and path.resolve() not in skipped
        ]
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", folder) from error
    if not paths:
        raise ListbuilderError("there are no lists in this folder", folder)
    if len(paths) > MOST_ENTRIES:
        raise ListbuilderError(f"the folder is over the limit of {MOST_ENTRIES:,} entries", folder)
    entries = []
    for path in paths:
        if cancelled():
            break
        if path.resolve().parent != folder.resolve():
            cause = "this is a link to a file outside the folder, and is not followed"
        elif path.suffix.lower() not in (*LIST_SUFFIXES, *TEXT_SUFFIXES, *WORKBOOK_SUFFIXES, ".json", ""):
            cause = "this kind of file cannot be checked: ask for a list file, text or a spreadsheet"
        else:
            entries.append(read_entry(path, game, edition, rules))
            continue
        entries.append(Entry(str(path), error=ListbuilderError(cause, path)))
    return _with_duplicates(entries)


def by_player(entries: Sequence[Entry]) -> list[Entry]:
    """The entries in the order of the organiser's table."""
    return sorted(entries, key=lambda entry: folded(entry.player))


def tally(entries: Sequence[Entry]) -> str:
    """`5 entries: 3 legal, 2 illegal`."""
    standings = [entry.standing.lower() for entry in entries]
    counts = [f"{standings.count(s)} {s}" for s in ("legal", "illegal", "unreadable") if s in standings]
    if doubles := sum(bool(entry.duplicates) for entry in entries):
        counts[-1] += f"; {doubles} flagged as duplicates"
    return f"{counted(len(entries), 'entry', 'entries')}: {', '.join(counts)}"


def game_and_edition(force: Force) -> str:
    """The game's title, and the edition's if there are several."""
    book = force.rules.book
    return (
        f"{book.title}, {book.editions[force.rules.edition].title}" if len(book.editions) > 1 else book.title
    )


def terms(rules: Force) -> str:
    """What a rules file fixes, in a sentence or two."""
    text = f"{game_and_edition(rules)}, {rules.rules.limit(rules.roster)} points."
    return text + (f" House rules: {'; '.join(rules.rules.house_rules)}." if rules.rules.house_rules else "")


def table_pdf(entries: Sequence[Entry], rules: Force | None) -> bytes:
    """The organiser's table, in the order given."""
    from listbuilder.app.printing import sheet_pdf

    blocks: list[Block] = [
        Text("Rules", terms(rules) if rules else "Each list was checked by its own rules.")
    ]
    blocks.append(Table(tally(entries), COLUMNS, tuple(entry.row for entry in entries)))
    return sheet_pdf(rules.roster.name if rules and rules.roster.name else "Entries", blocks)


def all_rosters_pdf(entries: Sequence[Entry]) -> bytes:
    """The roster of every readable entry, in the order given."""
    from listbuilder.app.printing import rosters_pdf

    forces = [e.force.with_roster(replace(e.force.roster, player=e.player)) for e in entries if e.force]
    if not forces:
        raise ListbuilderError("no entry can be read, so there are no rosters")
    return rosters_pdf(forces)


def _is_entry(path: Path) -> bool:
    return path.is_file() and not path.name.startswith((".", "~$")) and path.name.lower() not in _SYSTEM_FILES


def _with_duplicates(entries: list[Entry]) -> list[Entry]:
    flags: list[list[str]] = [[] for _ in entries]
    for what, key in (("player", lambda entry: folded(entry.player)), ("list", _contents)):
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, entry in enumerate(entries):
            groups[key(entry)].append(index)
        for group in groups.values():
            for index in group if len(group) > 1 else ():
                names = [Path(entries[other].file).name for other in group[:4] if other != index][:3]
                more = [f"{len(group) - 4} more"] if len(group) > 4 else []
                flags[index].append(f"Duplicate: same {what} as {listed(names + more)}.")
    return [replace(entry, duplicates=tuple(found)) for entry, found in zip(entries, flags, strict=True)]


def _contents(entry: Entry) -> Hashable:
    """What two copies of a list share, whatever their names and order."""
    force = entry.force
    if force is None or not force.roster.units:
        return entry.file
    profiles = []
    for unit in force.roster.units:
        profiles += [repr(filled(force.lists.unit_form(force.roster, unit), unit.values))] * unit.count
    return force.game.id, *sorted(profiles)
