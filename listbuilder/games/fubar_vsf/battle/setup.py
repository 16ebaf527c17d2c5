"""Everything about a battle but the forces and the dice."""

from dataclasses import dataclass

from listbuilder.games.fubar_vsf.combat import Tables


@dataclass(frozen=True)
class Setup:
    """The rules' numbers, the scenario and the terrain. With `run`, a Tripod tries to cross the table."""

    tables: Tables
    weave: float
    ground: float
    assault: float
    withdraw: float
    edge: float
    inside: float
    run: bool
    width: float
    depth: float
    deploy: float
    turns: int
    woods: int
    ruins: int
    broken: float
    crippled: float
