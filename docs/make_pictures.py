"""Remakes the manual's pictures, mostly by going through one evening with fixed seeds.

Run `python docs/make_pictures.py` where the app is installed. It needs no display, and leaves your own lists
and settings alone. Make It Fair works to a budget of time, so its offers can differ between computers.
With the argument `cards` it remakes only that picture, the one which shows prices.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

PICTURES = Path(__file__).parent / "pictures"
OURS = "Borderland Horde"
MESSAGE = """Hi! Here is my lot for tonight
Harbour Watch
Captain Vale, leader, Soldier, Might 4
Bosun, warrior, might 4
Deck Gunner - gunner 4
Lookout (Sniper M4)
Spearman, warrior, might 4"""
CARDS = (  # A sample, one of its rows, a design, and whether it shows its back.
    ("Dragon Temple Wardens", "Young Dragon", "banner", False),
    ("Restless Dead", "Necromancer", "chronicle", False),
    ("Freed Machines", "Iron Foreman", "dossier", False),
    ("Windblade Elves", "Ranger", "ink-saver", False),
    ("Shambling Tide", "Shamblers", "banner", False),
    ("Redcoat Column", "Field Gun", "chronicle", False),
    ("Colonial Marines", "Marksman", "dossier", False),
    ("Windblade Elves", "Clan Elder", "banner", True),
)
PLAYERS = ("North", "South", "East", "West", "Harbour", "Hill", "River")
PATIENCE = 600


def wait(ready=lambda: True, settle=0.3):
    """Let the window work until something holds, and a little longer."""
    from PySide6.QtTest import QTest

    deadline = time.monotonic() + PATIENCE
    while not ready():
        assert time.monotonic() < deadline, "the window has stalled"
        QTest.qWait(1)
        time.sleep(0.02)
    for _ in range(round(settle / 0.02)):
        QTest.qWait(1)
        time.sleep(0.02)


def shown(dialog, width=1220, height=660):
    dialog.resize(width, height)
    dialog.show()
    return dialog


def keep(widget, name):
    """Save a picture in 256 colours, which takes a third of the room."""
    from PIL import Image

    path = PICTURES / f"{name}.png"
    widget.grab().save(str(path))
    picture = Image.open(path).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


def build(window):
    from listbuilder.gui.kit.theme import apply_theme

    builder = window.tabs.builder
    window.statusBar().clearMessage()
    wait(lambda: builder.inspector.card.faces and builder.rows.cards.pictures, 1)
    keep(window, "window")
    apply_theme("dark")
    builder.catalogue.picked.emit("Soldier")
    wait(lambda: builder.checklist.fixes.isVisible() and builder.checklist.fixes.isEnabled(), 4)
    keep(window, "window-dark")
    builder.open_list.undo()
    apply_theme("light")


def paste(ours):
    from listbuilder.gui.exchange.paste import PasteDialog

    dialog = shown(PasteDialog(None, MESSAGE, "ssusr", ours=ours.force), 1160, 380)
    wait()
    keep(dialog, "paste")
    dialog.opponent_button.click()
    ours.pinned = dialog.force


def simulate(ours):
    from listbuilder.app.saved_battle import fought_again
    from listbuilder.app.sim_report import example
    from listbuilder.gui.advice.fair import FairDialog
    from listbuilder.gui.sim.dialog import SimDialog
    from listbuilder.gui.sim.replay import ReplayDialog

    sim = shown(SimDialog(ours))
    wait(lambda: not (sim.task.running or sim.master.running))
    keep(sim, "quick-sim")
    sim.reject()
    fair = shown(FairDialog(ours, None, ours.pinned, sim.results), 1040, 500)
    wait(lambda: not fair.task.running)
    keep(fair, "make-it-fair")
    fair.reject()
    won = fought_again(sim.results.setup, example(sim.results.tally, 0))
    replay = shown(ReplayDialog(won, reviewing=True))
    wait(lambda: replay.review.review and not replay.review.task.running)
    keep(replay, "review")
    replay.reject()


def print_pack(ours):
    from listbuilder.gui.printing.dialog import PrintDialog

    dialog = shown(PrintDialog(ours))
    wait(lambda: dialog.printout, 4)
    keep(dialog, "print")
    dialog.reject()


def play_on_screen(ours):
    """Follow hints until a fighter of ours has an attack to choose."""
    from listbuilder.app import settings
    from listbuilder.app.play.session import Session
    from listbuilder.app.simulation import Setup
    from listbuilder.gui.play.options import usual_opponent
    from listbuilder.gui.play.window import PlayWindow

    settings.remember("play.speed", "INSTANT")
    game = shown(PlayWindow(Session(Setup(ours.force, ours.pinned, 4), usual_opponent()), None))
    game.play(game.session)
    wait(lambda: game.asker.offer)
    game.side.choices.itemClicked.emit(game.side.choices.item(0))
    wait(lambda: game.asker.offer)
    while not any("hoot" in choice.label for choice in game.asker.offer.prompt.choices):
        game.hint()
        game.hint()
        wait(lambda: game.asker.offer, 0)
    wait(settle=3)
    keep(game, "play")
    game.reject()


def beside_the_table(ours):
    """Attack whenever that can be, with the app's dice, to the end of the game."""
    from listbuilder.gui.companion.window import CompanionWindow

    window = shown(CompanionWindow(ours, None), 1280, 700)
    window.start.click()
    page, rng, rolls = window.page, Random(2), 0
    companion = page.game.companion
    companion.dice.seed(2)
    tiles = page.forces[0].tiles | page.forces[1].tiles
    while companion.outcome() is None:
        prompt, buttons = companion.prompt(), page.question.buttons
        enemies = [piece for piece in prompt.pieces if companion.pieces[piece].side != prompt.side]
        if "Roll for Me" in buttons:
            rolls += "Back" in buttons
            if rolls == 6 and "Back" in buttons:
                wait()
                keep(window, "companion")
            buttons["Roll for Me"].click()
        elif prompt.pieces:
            tiles[rng.choice(enemies or list(prompt.pieces))].click()
        else:
            buttons[prompt.answers[0].label].click()
    page.record.emit()
    wait(lambda: not window.form.task.running)
    keep(window, "result")


def league(window):
    """Two rounds of a Swiss league, with the third paired."""
    from listbuilder.app import settings
    from listbuilder.app.club.book import new_book
    from listbuilder.app.club.league import League, Player, Result, Side, System
    from listbuilder.app.club.rounds import next_round, recorded
    from listbuilder.app.registry import new_force
    from listbuilder.gui.club.leagues import LeaguesWindow
    from listbuilder.tabletop.battle import DRAW

    winter = League("Winter league", new_force(), System.SWISS, players=tuple(map(Player, PLAYERS)))
    for winners in ((0, 1, 0), (1, DRAW, 0)):
        coming = next_round(winter)
        for game, winner in zip([game for game in coming.games if game[1]], winners, strict=True):
            winter = recorded(winter, Result(tuple(map(Side, game)), winner, coming.number))
    book = new_book(settings.home() / "winter.yaml", winter)
    dialog = shown(LeaguesWindow(window.tabs, book.path), 1080, 470)
    wait()
    keep(dialog, "league")
    dialog.reject()


def cards(width=312, gap=10, across=4):
    """In full colour, since 256 would band their gradients."""
    from PIL import Image

    from listbuilder.app.card_preview import card_preview
    from listbuilder.app.files import open_list

    faces = []
    for sample, name, design, back in CARDS:
        force = open_list(sample).force
        unit = next(unit for unit in force.roster.units if unit.name == name)
        pages = card_preview(force.with_roster(replace(force.roster, template=design)), unit.id, width)
        faces.append(Image.open(BytesIO(pages[-1] if back else pages[0])))
    wide, tall = width + gap, faces[0].height + gap
    sheet = Image.new("RGB", (across * wide + gap, len(faces) // across * tall + gap), "#999999")
    for at, face in enumerate(faces):
        sheet.paste(face, (gap + at % across * wide, gap + at // across * tall))
    sheet.save(PICTURES / "cards.png", optimize=True)


def main():
    from PySide6.QtWidgets import QApplication

    from listbuilder.app import simulation
    from listbuilder.gui.window.application import open_window

    simulation.SystemRandom = lambda: Random(1)  # Every new seed is then the same.
    window = open_window(QApplication([]), [OURS])
    window.showNormal()
    window.resize(1280, 720)
    build(window)
    for step in (paste, simulate, print_pack, play_on_screen, beside_the_table):
        step(window.tabs.builder.open_list)
    league(window)
    cards()
    simulation.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LISTBUILDER_HOME=home, QT_QPA_PLATFORM="offscreen", LC_ALL="C.UTF-8")
        if sys.argv[1:] == ["cards"]:
            cards()
        else:
            main()
