"""The tactician's tastes. They are not rules: `tests/benchmarks/train_fubar_vsf.py` fitted them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """Most are measured against the points that a unit expects to destroy this turn."""

    next_turn: float = 0.18  # Next turn's fire.
    cover: float = 0.41  # For each step of cover, the share added to next turn's fire.
    approach: float = 0.0074  # For each inch closed, the share gained of the fire not yet brought to bear.
    pace: float = (
        6.0  # Closing by more inches than this gains nothing, so that the swift do not arrive alone.
    )
    hurry: float = 0.41  # It thinks of running when it has less than this share of its best fire.
    guard_within: float = 20.0

    # The fire that a unit draws, of which its friends draw their share.
    caution: float = 1.9
    crew_caution: float = 1.2  # That of a machine.
    ahead: float = 0.06  # How much more it draws for each inch that it is ahead of them.

    # Close combat needs no activation roll, goes on next turn, and silences the enemy's guns.
    blows_dealt: float = 1.1
    blows_taken: float = 1.1

    # The share of a machine's points that one unsaved hit destroys.
    machine: float = 0.04
    wreck: float = 0.088  # Divided by the wrecks that it can still take.
    crew: float = 0.21  # Divided by its crew.
