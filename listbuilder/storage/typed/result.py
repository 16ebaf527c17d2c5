"""What was understood of a text, and what is in doubt."""

from dataclasses import dataclass
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import listed
from listbuilder.storage.games import Read
from listbuilder.storage.typed.phrases import choices
from listbuilder.storage.typed.readings import Passage

_MOST_NAMED = 8


@dataclass(frozen=True)
class Typed:
    """`force` holds the units that are beyond doubt. `passages` are in the text's order."""

    force: Force
    notices: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()
    total_differs: bool = False

    @property
    def doubts(self) -> list[Passage]:
        """The passages to ask about."""
        return [passage for passage in self.passages if passage.chosen is None]

    @property
    def left_out(self) -> list[Passage]:
        """The passages that are no part of the list."""
        return [passage for passage in self.passages if passage.chosen and passage.chosen.is_left_out]

    def complete(self, file: Path | str | None = None) -> Read:
        """The list, if nothing is in doubt. Its notices say which lines were left out."""
        if self.doubts:
            first, *others = self.doubts
            causes = [self._asked(first), *(f"line {doubt.number}: {self._asked(doubt)}" for doubt in others)]
            raise ListbuilderError("\n  ".join(causes), file, first.number)
        return Read(self.force, (*self.notices, *self._left_out_notice()))

    def _asked(self, doubt: Passage) -> str:
        readings = [
            f"“{choice[:200]}”" if reading.units else f"“{choice.lower()}”"
            for reading, choice in zip(
                doubt.readings[:4], choices(self.force, doubt.readings[:4]), strict=True
            )
        ]
        stop = "" if doubt.doubt.endswith(("?", ".")) or not readings else "."
        return doubt.doubt + (f"{stop} It can be read as {listed(readings, 'or')}." if readings else "")

    def _left_out_notice(self) -> list[str]:
        runs: list[list[Passage]] = []
        for passage in self.left_out:
            near = runs and passage.number <= runs[-1][-1].last + 1
            if near and runs[-1][-1].readings[0].label == passage.readings[0].label:
                runs[-1].append(passage)
            else:
                runs.append([passage])
        named = [
            (f"line {run[0].number}" if len(run) == 1 else f"lines {run[0].number} to {run[-1].last}")
            + f" ({run[0].readings[0].label.partition(': ')[2]})"
            for run in runs[:_MOST_NAMED]
        ]
        more = [f"{len(runs) - _MOST_NAMED} more"] if len(runs) > _MOST_NAMED else []
        return [f"Left out: {listed(named + more)}."] if runs else []
