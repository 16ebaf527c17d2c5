"""The public Python interface. Every other module is internal, and may change in any release.

A list is a file's path or a sample's name. `rules` is a rules file, which replaces the lists' own rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.files import open_list, open_rules
from listbuilder.app.pairing import require_same_rules
from listbuilder.app.samples import Sample
from listbuilder.app.samples import all_samples as samples
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import explained

__all__ = ["Checked", "ListbuilderError", "Sample", "Simulated", "check", "samples", "simulate", "write_pdf"]

Source = str | Path


@dataclass(frozen=True)
class Checked:
    """A list's verdict. `problems` maps the id of each broken rule to its message."""

    name: str
    game: str
    legal: bool
    points: int
    limit: int
    problems: dict[str, str]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Simulated:
    """A matchup's result. `interval` is the 95% one for the first list's share of all battles."""

    battles: int
    wins: tuple[int, int]
    draws: int
    interval: tuple[float, float]
    seed: int


def check(source: Source, *, rules: Source | None = None) -> Checked:
    """Check a list against every rule."""
    force = _read(source, rules)
    verdict = force.verdict
    problems = {problem.rule: problem.message for problem in verdict.problems}
    return Checked(
        force.name, force.game.id, verdict.legal, verdict.points, verdict.limit, problems, verdict.warnings
    )


def simulate(
    a: Source, b: Source, *, battles: int = 2000, seed: int | None = None, rules: Source | None = None
) -> Simulated:
    """Fight whole battles. Workers are spawned, so a script needs an `if __name__ == "__main__"` guard."""
    from listbuilder.app.simulation import Setup, new_seed
    from listbuilder.sim.statistics import interval

    if battles < 1:
        raise ListbuilderError(f"the number of battles must be 1 or more, not {battles}")
    setup = Setup(_read(a, rules), _read(b, rules), new_seed() if seed is None else seed)
    tally = max(setup.totals(range(battles)), key=lambda total: total.battles)
    return Simulated(
        battles, (tally.wins, tally.losses), tally.draws, interval(tally.wins, battles), setup.seed
    )


def write_pdf(
    source: Source,
    output: Source,
    *,
    against: Source | None = None,
    parts: Sequence[str] | None = None,
    paper: str = "a4",
    rules: Source | None = None,
) -> tuple[str, ...]:
    """Write the printed pack, whole or not at all, and return its warnings."""
    from listbuilder.app.printing import make_pack
    from listbuilder.printing.options import PrintOptions

    forces = [_read(each, rules) for each in (source, against) if each is not None]
    require_same_rules(forces[0], forces[-1])
    try:
        options = PrintOptions.model_validate({"paper": paper} | ({} if parts is None else {"parts": parts}))
    except ValidationError as error:
        raise ListbuilderError(explained(error)) from error
    printout = make_pack(forces, options)
    write_whole(Path(output), printout.pdf)
    return printout.warnings


def _read(source: Source, rules: Source | None) -> Force:
    return open_list(source, rules=None if rules is None else open_rules(rules)).force
