"""A document as numbered rows: lines of text, and the cells of a table if it holds one."""

import csv
import re
from dataclasses import dataclass, replace
from enum import Enum
from unicodedata import normalize

from listbuilder.storage.spelling import plain
from listbuilder.storage.typed.vocabulary import COUNT_WORDS, POINT_WORDS
from listbuilder.storage.typed.wrapping import Line

KIND_HEADERS = frozenset({"class", "type", "kind", "unit type", "unit class", "troop type", "profile"})
NAME_HEADERS = frozenset(
    {"name", "names", "unit", "units", "unit name", "model", "miniature", "figure", "fighter", "troops"}
)

_CELL_START, _FORMULA = r"(?:^|(?<=[;\t\r\n]))", r"""(?=[\s"]{0,9}[-=+@'＝＋－＠]|0\d)"""
_RISK = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(f"{_CELL_START}'{_FORMULA}")
_HEADER_WORD = re.compile("|".join(KIND_HEADERS | NAME_HEADERS))
_ALIGNED = "  "
_MOST_ROW_LINES = 200
_BULLET = re.compile(
    r"(?:>\s*)*(?P<bullet>[-*+–—]\s+(?:\[[ xX]\]\s+)?|-(?=\S)|(?:\. )+|o\t|[a-z]\)\s+|[•·●■►➤]\s*"
    r"|(?P<inner>[◦▪▫‣○└├↳][─ ]*)|(?P<ordinal>\d{1,3})(?:\.?\)\s*|\.\s+|\.(?=[^\W\d])))?"
)
_FRAMED = re.compile(r"(?:\+\+*|==*|--+|~+|\*{3,}|[-*] )\s*(\w.*?)\s*(?: \++|\+{2,}|=+|--+|~+|\*{3,}| [-*])")
_EMPHASIS = re.compile(r"\\([!-/:-@\[-`{-~])|\*\*|__|`|(?<![\w*])[*_](?=\w)|(?<=\S)[*_](?![\w*])")
_RULE = re.compile(r"[-=_*|:+~`#.,;\s─━═—–]*|\"\"[;,]*|```\w*|sep=.\W*")


class Look(Enum):
    """How a line stands out."""

    PLAIN = 0
    BOLD = 1
    HEADING = 2


@dataclass(frozen=True)
class Row:
    """A line, less bullets and emphasis. `cells` is set from a table's header on. An empty row is a gap.

    `level` grows with indentation and bullets. `ordinal` is the number of an item in a numbered list.
    """

    line: Line
    text: str
    cells: tuple[str, ...] = ()
    look: Look = Look.PLAIN
    level: int = 0
    ordinal: int | None = None
    more_lines: int = 0

    @property
    def number(self) -> int:
        """The number of its first line."""
        return self.line.number

    def joined(self, below: "Row", text: str) -> "Row":
        """This row and the one below as one, with that text."""
        return replace(self, text=text, more_lines=below.number + below.more_lines - self.number)


def rows_of(lines: list[Line]) -> tuple[list[Row], Row | None]:
    """The rows, and the one among them that is a table's header."""
    found = next(((at, d) for at, line in enumerate(lines) if (d := _delimiter(line.text))), None)
    if found is None:
        return [text_row(line) for line in lines], None
    start, delimiter = found
    texts = [line.text for line in lines]
    if delimiter == ",":
        texts = _out_of_one_column(texts, start)
    rows = []
    at = 0
    while at < len(lines):
        cells, used = _cells(texts, at, delimiter, joining=at >= start)
        filled = [cell for cell in cells if cell]
        line, is_rule = lines[at], _RULE.fullmatch(texts[at].strip())
        if at == start + 1 and "-" in texts[at] and is_rule:
            pass  # The line under a header is no gap.
        elif is_rule or (delimiter in ("|", _ALIGNED) and len(cells) < 2):
            rows.append(text_row(line))
        elif len(filled) == 1:
            row = text_row(replace(line, text=filled[0]))
            rows.append(replace(row, cells=cells if at > start else (), more_lines=used - 1))
        else:
            rows.append(Row(line, ", ".join(filled), cells if filled else (), more_lines=used - 1))
        at += used
    return rows, next(row for row in rows if row.number == lines[start].number)


def text_row(line: Line) -> Row:
    """A line of text. Braces at its end hold data, and are left as they are."""
    text = line.text.strip()
    if _RULE.fullmatch(text):
        return Row(line, "")
    if len(text) < 200 and (framed := _FRAMED.fullmatch(text)):
        return Row(line, _unmarked(framed[1]).strip(), look=Look.HEADING)
    opening = _BULLET.match(text)
    assert opening  # Every part of it is optional.
    indent = len(line.text.expandtabs(4)) - len(line.text.expandtabs(4).lstrip())
    level = indent // 2 * 2 + (2 if opening["inner"] else 1 if opening["bullet"] else 0)
    text, look = text[opening.end() :], Look.PLAIN
    if re.match(r"#(?!\d)|==|\+\+", text):
        text, look = text.lstrip("#=+ ").rstrip("= "), Look.HEADING
    elif text.startswith(("**", "__")) or re.fullmatch(r"\*[^*]+\*", text):
        look = Look.BOLD
    words, brace, data = text.partition("{") if text.endswith("}") and "\\{" not in text else (text, "", "")
    ordinal = int(opening["ordinal"]) if opening["ordinal"] else None
    return Row(line, (_unmarked(words) + brace + data).strip(), (), look, level, ordinal)


def header_key(cell: str) -> str:
    """A column's title, without case, punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+|#", plain(cell.partition("(")[0][:200])))


def labelled(row: Row) -> tuple[str, str]:
    """The label and value of `Label: value`, or of a row with two cells."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 2 and ": " not in cells[0]:
        return header_key(cells[0]), cells[1]
    label, colon, value = row.text.partition(":")
    return (header_key(label), value.strip()) if colon and re.fullmatch(r"[\w ]+", label) else ("", "")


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
            amounts = COUNT_WORDS | POINT_WORDS | {"#", "no", "total"}
            named = NAME_HEADERS.intersection(keys) and amounts.intersection(keys)
            if len(keys) > 1 and (KIND_HEADERS.intersection(keys) or named):
                return delimiter
    return None


def _out_of_one_column(texts: list[str], start: int) -> list[str]:
    """Where Excel divides cells by “;”, it takes each line of our CSV for one cell, and quotes it so."""
    width = texts[start].count(",")
    lines = [";".join(_split([text], ";")[0]).rstrip(";") for text in texts]
    quoted = (
        len(_split([text.rstrip(";")], ",")[0]) == 1
        and len(_split(lines[at : at + _MOST_ROW_LINES], ",")[0]) > width
        for at, text in enumerate(texts[start:], start)
        if text.startswith('"')
    )
    return lines if texts[start].endswith(";") or any(quoted) else texts


def _split(lines: list[str], delimiter: str, skip_spaces: bool = False) -> tuple[list[str], int]:
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, strict=True, skipinitialspace=skip_spaces)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # A quotation mark that quotes no cell.
        return lines[0].split(delimiter), 1


def _cells(lines: list[str], at: int, delimiter: str, joining: bool) -> tuple[tuple[str, ...], int]:
    """The cells of the row that starts at this line, and the number of lines that it takes."""
    line = lines[at]
    if delimiter == _ALIGNED:
        return tuple(re.split(" {2,}", line.strip())), 1
    if delimiter == "|":
        parts = re.findall(r"((?:\\.|[^|])*)\|", line.strip().removeprefix("|") + "|")
        parts = parts[:-1] if len(parts) > 1 and not parts[-1] else parts
        return tuple(_unmarked(part).strip() for part in parts), 1
    cells, used = _split(lines[at : at + (_MOST_ROW_LINES if joining else 1)], delimiter, skip_spaces=True)
    return tuple(_unguarded(cell.strip()) for cell in cells), used


def guarded(cell: str) -> str:
    """A cell that no spreadsheet runs as a formula or turns from 007 into 7, whatever divides its cells."""
    return _RISK.sub("'", cell)


def _unguarded(cell: str) -> str:
    if len(cell) > 3 and cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return _GUARD.sub("", cell) if "'" in cell else cell
