"""The rules reader's page of examples: a worked attack, and a table that is ready for the first turn."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QImage

from listbuilder.app.examples import deployed, example_battle, first_telling_attack
from listbuilder.app.looks import colours_of, looks_of
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.core.content import Block, Heading, Text
from listbuilder.core.force import Force
from listbuilder.gui.sim.bases import Bases
from listbuilder.gui.sim.board import Board
from listbuilder.tabletop.replay import Event, EventKind

_BOARD = (680, 440)


@dataclass(frozen=True)
class Picture:
    """An image in a page. Its `name` is ours, and is not shown."""

    name: str
    image: QImage


def examples_page(force: Force) -> list[Block | Picture]:
    """Both follow the list's own rules."""
    battle = example_battle(force)
    attack = list(force.paper.worked_attack())
    if battle and not attack:
        attack = [Text(f"{n}.", line) for n, line in enumerate(first_telling_attack(battle), 1)]
    page: list[Block | Picture] = [Heading("An attack, step by step"), *attack] if attack else []
    if battle:
        first, second = battle.setup.sides
        caption = f"{first} and {second}, as they stand before the first turn."
        page += [Heading("Deployment"), Text("", caption), *force.play.briefing({}), _deployment(battle)]
    return page or [Text("", "Under this list's house rules, no two samples can meet for an example.")]


def _deployment(battle: SavedBattle) -> Picture:
    forces = battle.setup.a, battle.setup.b
    board = Board()
    board.bases = Bases(colours_of(*forces), looks_of(*forces))
    board.resize(*_BOARD)
    step = deployed(battle)
    board.show_step(battle.replay, replace(step, events=(Event(EventKind.NOTE),), before=step.after))
    return Picture("deployment", board.grab().toImage())
