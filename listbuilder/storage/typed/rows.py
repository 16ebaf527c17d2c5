"""A document as numbered rows: lines of text, and the cells of a table if it holds one."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_LINES
from listbuilder.storage.spelling import plain
from listbuilder.storage.typed.traits import COUNT_WORDS

KIND_HEADERS = frozenset({"class", "type", "kind", "unit type", "unit class", "profile"})
NAME_HEADERS = frozenset({"name", "names", "unit", "unit name", "model", "miniature", "figure", "fighter"})

_CELL_START, _FORMULA = r"(?:^|(?<=[;\t\r\n]))", r"""(?=[\s"]{0,9}[-=+@'＝＋－＠]|0\d)"""
_RISK = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(f"{_CELL_START}'{_FORMULA}")
_HEADER_WORD = re.compile("|".join(KIND_HEADERS | NAME_HEADERS))
_ALIGNED = "  "
_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2008\u2009\u200a\u202f\u3000"), " ")
_TIDY = _SPACES | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad\x1a"))
_BULLET = re.compile(r"(?:>\s*)*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|-(?=\S)|[•·◦▪▫‣●○■►➤]\s*|\d{1,3}[.)]\s+)?")
_EMPHASIS = re.compile(r"\\([!-/:-@\[-`{-~])|\*\*|__|`|(?<![\w*])[*_](?=\w)|(?<=\S)[*_](?![\w*])")
_RULE = re.compile(r"[-=_*|:+~`#.,;\s─━═]*|```\w*|sep=.\W*")


@dataclass(frozen=True)
class Row:
    """A line, less bullets and emphasis. `cells` is set from a table's header on. An empty row is a gap."""

    number: int
    text: str
    cells: tuple[str, ...] = ()
    heading: bool = False


def lines_of(text: str) -> list[str]:
    """The text's lines, whatever ends them."""
    return re.split("\r\n|[\r\n\u2028\u2029\x0b\x0c\x85]", text)


def rows_of(text: str, file: Path | str | None = None) -> tuple[list[Row], Row | None]:
    """The rows, and the one among them that is a table's header."""
    lines = lines_of(text.translate(_TIDY))
    if len(lines) > MOST_LINES:
        raise ListbuilderError(f"the text is over the limit of {MOST_LINES:,} lines", file)
    found = next(((at, d) for at, line in enumerate(lines) if (d := _delimiter(line))), None)
    if found is None:
        return [text_row(number, line) for number, line in enumerate(lines, 1)], None
    start, delimiter = found
    rows = []
    at = 0
    while at < len(lines):
        cells, used = _cells(lines, at, delimiter, joining=at >= start)
        filled = [cell for cell in cells if cell]
        if at == start + 1 and "-" in lines[at] and _RULE.fullmatch(lines[at].strip()):
            pass  # The line under a header is no gap.
        elif _RULE.fullmatch(lines[at].strip()) or (delimiter in ("|", _ALIGNED) and len(cells) < 2):
            rows.append(text_row(at + 1, lines[at]))
        elif len(filled) == 1:
            row = text_row(at + 1, filled[0])
            rows.append(Row(at + 1, row.text, cells if at > start else (), row.heading))
        else:
            rows.append(Row(at + 1, ", ".join(filled), cells if filled else ()))
        at += used
    return rows, next(row for row in rows if row.number == start + 1)


def text_row(number: int, line: str) -> Row:
    """A line of text. Braces at its end hold data, and are left as they are."""
    line = line.strip()
    if _RULE.fullmatch(line):
        return Row(number, "")
    bullet = _BULLET.match(line)
    line = line[bullet.end() if bullet else 0 :]
    heading = line.startswith(("#", "**", "__", "==")) and not re.match(r"#\d", line)
    if heading:
        line = line.lstrip("#= ").rstrip("= ")
    words, brace, data = line.partition("{") if line.endswith("}") and "\\{" not in line else (line, "", "")
    return Row(number, (_unmarked(words) + brace + data).strip(), heading=heading)


def header_key(cell: str) -> str:
    """A column's title, without case, punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+|#", plain(cell.partition("(")[0][:200])))


def _unmarked(text: str) -> str:
    return _EMPHASIS.sub(lambda match: match[1] or "", text)


def _delimiter(line: str) -> str | None:
    """What divides this line's cells, if they are the titles of columns."""
    if len(line) > 1000 or ("{" in line and ": " in line) or re.match(r"[^,;|\t]*: +\w", line):
        return None
    for delimiter in (
        ("\t", "|", ";", ",", _ALIGNED) if _HEADER_WORD.search(normalize("NFKC", line).lower()) else ()
    ):
        if delimiter in line:
            keys = [header_key(cell) for cell in _cells([line], 0, delimiter, False)[0] if cell]
            named = NAME_HEADERS.intersection(keys) and (COUNT_WORDS | {"points", "pts"}).intersection(keys)
            if len(keys) > 1 and (KIND_HEADERS.intersection(keys) or named):
                return delimiter
    return None


def _cells(lines: list[str], at: int, delimiter: str, joining: bool) -> tuple[tuple[str, ...], int]:
    """The cells of the row that starts at this line, and the number of lines that it takes."""
    line = lines[at]
    if delimiter == _ALIGNED:
        return tuple(re.split(" {2,}", line.strip())), 1
    if delimiter == "|":
        parts = re.findall(r"((?:\\.|[^|])*)\|", line.strip().removeprefix("|") + "|")
        parts = parts[:-1] if len(parts) > 1 and not parts[-1] else parts
        return tuple(_unmarked(part).strip() for part in parts), 1
    rest = (lines[n] + "\n" for n in range(at, min(at + 200, len(lines)) if joining else at + 1))
    reader = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        cells, used = next(reader), reader.line_num
    except csv.Error:  # A quotation mark that quotes no cell.
        cells, used = line.split(delimiter), 1
    return tuple(_unguarded(cell.strip()) for cell in cells), used


def guarded(cell: str) -> str:
    """A cell that no spreadsheet runs as a formula or turns from 007 into 7, whatever divides its cells."""
    return _RISK.sub("'", cell)


def _unguarded(cell: str) -> str:
    if len(cell) > 3 and cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return _GUARD.sub("", cell) if "'" in cell else cell
