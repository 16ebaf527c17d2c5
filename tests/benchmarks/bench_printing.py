"""How long a pack takes, in a process that has printed before, and how large it is."""

import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PIL import Image

from listbuilder.app.card_preview import card_preview
from listbuilder.app.files import open_list
from listbuilder.app.photos import load_photo
from listbuilder.app.printing import make_pack
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.photos import cropped

PACK = PrintOptions(paper="a4", sides="long")
CARDS = PrintOptions(paper="a4", sides="long", parts=("cards",))


def seconds(work):
    """The median of five runs."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return sorted(times)[2]


def fighters(count):
    """That many separately named fighters, of a sample's classes."""
    force = open_list("Restless Dead").force
    roster = replace(force.roster, units=())
    for number in range(count):
        model = force.miniatures[number % len(force.miniatures)]
        roster = roster.adding(replace(model.unit, name=f"{model.name} {number}", count=1))
    return force.with_roster(roster)


def phone_photos(folder):
    """Ten different 12-megapixel JPEGs, with grain that survives scaling down."""
    paths = [Path(folder, f"{number}.jpg") for number in range(10)]
    for path in paths:
        grain = Image.merge("RGB", [Image.effect_noise((1000, 750), 40) for _ in range(3)])
        grain.resize((4000, 3000), Image.Resampling.BILINEAR).save(path, quality=92)
    return paths


def measure() -> Iterator[tuple[str, str, str, bool]]:
    ten, hundred = fighters(10), fighters(100)
    plain = seconds(lambda: make_pack([ten], PACK))
    yield "Full two-sided pack, ten fighters", "0.5 s", f"{plain:.2f} s", plain <= 0.5

    with tempfile.TemporaryDirectory() as folder:
        paths = phone_photos(folder)

        def with_photos():
            cropped.cache_clear()
            units = (
                replace(u, photo=load_photo(path)) for u, path in zip(ten.roster.units, paths, strict=True)
            )
            return make_pack([ten.with_roster(replace(ten.roster, units=tuple(units)))], PACK).pdf

        taken, size = seconds(with_photos), len(with_photos()) / 1e6
    yield "The same, reading ten 12-megapixel photos", "2 s", f"{taken:.2f} s", taken <= 2
    yield "Size of that PDF", "under 5 MB", f"{size:.1f} MB", size < 5

    # A hundred fighters are illegal, which adds to every card, so the ten are put over their limit too.
    over = ten.with_roster(replace(ten.roster, points=1))
    ratio = seconds(lambda: make_pack([hundred], CARDS)) / seconds(lambda: make_pack([over], CARDS))
    yield "100 cards against 10", "12 times as long", f"{ratio:.1f} times", ratio <= 12

    preview = seconds(lambda: card_preview(ten, 1, 400))
    yield "Preview of one card, front and back", "none set", f"{preview * 1000:.0f} ms", True
