"""Points that a text states for the whole list, and whether they are its limit or its total."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from listbuilder.storage.findings import quoted
from listbuilder.storage.typed.readings import Passage, Reading, Trust
from listbuilder.storage.typed.rows import Row, labelled
from listbuilder.storage.typed.traits import NotUnderstood

_NUMBER = r"\d{1,3}(?:[, ]\d{3})+|\d{1,9}"
_UNIT = r"(?:pts?|points?)\b\.?"
_POINTS = rf"(?:({_NUMBER}) ?(?:{_UNIT})? ?(?:/|of|out of) ?)?({_NUMBER})(?:[.,]0+)?[- ]?"
_SIZE = re.compile(rf"[(\[]?{_POINTS}{_UNIT}[)\]]?|[(\[](\d{{1,9}}) ?/ ?(\d{{1,9}})[)\]]", re.I)
TALLY = re.compile(r"\d+ (?:models|units|figures|miniatures|minis|fighters|activations)\b\W*", re.I)
_SUM = r"(?:totals?|sum|summe|gesamt)"
_TOTAL = re.compile(
    rf"\W*(?:(?:grand |sub-?|army |list |points |pts )?{_SUM}\b(?: (?:army|points|pts|cost|might|spent|is))*"
    r"|points (?:spent|used)|spent)(?=[\s:=,–—(\[-]*(?:$|\d|SUM\())",
    re.I,
)
_TOTAL_IN_WORDS = re.compile(
    rf"\W*(?:(?:that|so|this|it|which|should|all|in|total|for|a|of|comes?|came|to|makes?|is|be|['’]s|adds|up)\W*)*"
    rf"{_POINTS}(?:{_UNIT})?(?:\W*(?:total|in|all|exactly|on|the|nose|dot|altogether|spent|used|i|think))*\W*",
    re.I,
)


@dataclass(frozen=True)
class Stated:
    """Points for the whole list: `spent` if surely the total, `size` if it may be the limit.

    “197/200” has both.
    """

    row: Row
    spent: int | None = None
    size: int | None = None
    is_labelled: bool = False


def points_in(value: str) -> int:
    """The number in a value that must be a points limit."""
    size = re.fullmatch(rf"[(\[]?{_POINTS}(?:{_UNIT})?[)\]]?", value[:100], re.I)
    if size is None:
        raise NotUnderstood(f"the points limit must be a whole number, not {quoted(value)}")
    return _whole(size[2])


def stated_in(row: Row) -> Stated | None:
    """What a line says, if all that it does is to state points."""
    text = row.text[:200]
    label, value = labelled(row)
    if total := _TOTAL.match(text):
        rest = text[total.end() :]
        if sum(map(bool, row.cells)) < 2 and (both := re.search(_POINTS, rest)) and both[1]:
            return Stated(row, _whole(both[1]), _whole(both[2]), is_labelled=True)
        with_unit = re.search(rf"({_NUMBER}) ?{_UNIT}", rest, re.I)
        numbers = [int(number) for number in re.findall(r"(?<![A-Z.\d])\d{1,9}", rest)]
        return Stated(row, _whole(with_unit[1]) if with_unit else max(numbers, default=None))
    if label in ("points", "pts", "cost"):
        both = re.search(_POINTS, value)
        return Stated(row, _whole(both[1]) if both and both[1] else None, points_in(value), is_labelled=True)
    if row.cells and all(re.fullmatch(r"\d{0,6}", cell) for cell in row.cells):  # Sums under columns.
        return Stated(row, max(_whole(cell) for cell in row.cells if cell))
    if (tally := TALLY.search(text)) and (size := _SIZE.fullmatch(text.replace(tally[0], "").strip(" ,/|-"))):
        return Stated(row, _whole(size[1] or size[3] or size[2]))
    said = _TOTAL_IN_WORDS.fullmatch(text) if len(text) < 80 else None
    if said is None:
        return None
    if said[1] or _SIZE.fullmatch(text.rstrip(".")):
        return Stated(row, _whole(said[1]) if said[1] else None, _whole(said[2]))
    return (
        Stated(row, _whole(said[2]))
        if re.search(r"^\d{2,5}$|=|total|pts|points|to |that|should", text, re.I)
        else None
    )


def stated_beside(row: Row) -> Stated | None:
    """The points in a title, a heading or a sentence."""
    size = _SIZE.search(row.text[:300])
    if size is None:
        return None
    spent = size[1] or size[3]
    return Stated(row, _whole(spent) if spent else None, _whole(size[2] or size[4]))


def points_beside(text: str) -> int | None:
    """The number of points that a line ends or opens with."""
    size = _size_at_an_end(text)
    return _whole(size[2] or size[4]) if size else None


def _size_at_an_end(text: str) -> re.Match[str] | None:
    return _SIZE.search(text, max(len(text) - 40, 0)) or _SIZE.match(text)


def less_points(text: str) -> str:
    """A title or a heading without its points."""
    size = _size_at_an_end(text)
    if size is None:
        return text
    return f"{text[: size.start()].rstrip(' ,:–—-')} {text[size.end() :].lstrip(' –—-')}".strip()


class Points:
    """All that a text states. `first` is the line of its first unit. `limit` holds if it states no other.

    With `given`, that limit was set in so many words. In a text that `is_ours`, a size is always the limit.
    """

    def __init__(self, stated: list[Stated], first: int, limit: int, given: bool, is_ours: bool) -> None:
        self.first, self.standard, self.is_ours = first, limit, is_ours
        self.notices: list[str] = []
        self.differs = False
        sizes = [] if given else [each for each in stated if each.size is not None]
        if is_ours:  # Our total's line repeats the limit, which the list need not have set.
            sizes = [each for each in sizes if each.spent is None]
        self.size = min(sizes, key=lambda each: (not self._is_round(each), each.spent is None), default=None)
        stated = [each for each in stated if not each.row.text.lower().startswith("sub")]
        totals = [
            (each, each.size if each.spent is None else each.spent)
            for each in stated
            if each.spent is not None
            or (each.size not in (None, limit) and not self._may_be_limit(each, given))
        ]
        self.total_line = totals[-1][0] if totals else None
        self.total = totals[-1][1] if totals else None
        sure = self.size and (self._is_round(self.size) or self.size.row.number < first or is_ours)
        self.limit = self.size.size or limit if self.size and sure else limit
        self.is_agreed = given or bool(sure)

    def questions(self, passages: list[Passage], price: Callable[[Reading], int]) -> list[Passage]:
        """A passage for the limit, and one for a total that may show the list to be misread."""
        cost = sum(price(passage.chosen) for passage in passages if passage.chosen)
        is_whole = all(passage.chosen for passage in passages)
        asked = []
        if self.size:
            asked.append(_passage(self.size, self._size_readings(self.size, cost if is_whole else -1)))
            if (
                asked[0].chosen
                and asked[0].chosen.facts
                and self.total_line is self.size
                and not self.size.spent
            ):
                return asked
        if self.total_line and self.total not in (None, cost) and is_whole:
            self.differs = True
            total, number = self.total or 0, self.total_line.row.number
            # Where no line has another reading, a total that is a little off is a slip in adding up.
            unsure = any(p.had_rivals or p.last > p.number or p.readings[0].is_left_out for p in passages)
            unsure |= any(p.names_units and p.number > number for p in passages) and number > self.first
            edited = any(passage.is_answered for passage in passages)
            if self.is_ours or edited or not (unsure or abs(total - cost) > max(total, cost) / 4):
                self.notices.append(f"Line {number} gives another total: it is {cost} points.")
            else:
                clash = f"it gives a total of {total} points, but what was read costs {cost}"
                asked.append(_passage(self.total_line, [Reading(label="The total is wrong", clash=clash)]))
        return asked

    def _is_round(self, stated: Stated) -> bool:
        """Whether players would agree on this limit."""
        return (stated.size or 0) % (5 if self.standard < 100 else 50) == 0

    def _may_be_limit(self, stated: Stated, given: bool) -> bool:
        is_size = self.size and stated.size == self.size.size
        above = stated.row.number < self.first
        return (bool(is_size) and (above or stated.is_labelled or self._is_round(stated))) or (
            given and (self._is_round(stated) or self.is_ours or above)
        )

    def _size_readings(self, stated: Stated, cost: int) -> list[Reading]:
        """A total taken for the limit makes any list legal, so a limit just met must look like one."""
        size, standard = stated.size or 0, self.standard
        question = f"is {size} the points limit, or what the list costs?"
        limit = Reading(facts={"points": size}, label=f"The limit is {size}", question=question)
        total = Reading(label=f"It is the total, and the limit is {standard}", question=question)
        above, is_round = stated.row.number < self.first, self._is_round(stated)
        placed = above or stated.is_labelled or stated.spent is not None
        if size == standard or self.is_ours:
            return [limit]
        if size != cost:
            if above and not stated.is_labelled and size < cost / 2 and size < standard / 2:
                return [
                    limit.doubted(
                        Trust.NEEDS_ASKING, f"is this a title with a limit of {size} points, or a unit?"
                    )
                ]
            return [limit if placed or is_round else total]
        if is_round and placed:
            return [limit]
        return [total] if size < standard or not (placed or is_round) else [limit, total]


def _passage(stated: Stated, readings: list[Reading]) -> Passage:
    return Passage(stated.row.number, stated.row.number, stated.row.line.typed, readings)


def _whole(digits: str) -> int:
    return int(re.sub(r"\D", "", digits)[:12] or 0)
