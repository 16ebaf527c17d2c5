import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # There, Qt's offscreen platform looks for fonts in a folder that its wheel lacks.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--engine", choices=("compiled", "interpreted"), help="stop unless this engine is tested"
    )
    parser.addoption("--record-battles", action="store_true", help="write the golden battles again")


def pytest_configure(config):
    from listbuilder.tabletop.matchup import COMPILED

    engine = "compiled" if COMPILED else "interpreted"
    if config.getoption("--engine") not in (None, engine):
        raise pytest.UsageError(f"the engine under test is {engine}")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test out of the player's own folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LISTBUILDER_HOME", str(folder))
    return folder


@pytest.fixture
def data(request):
    """The folder of input files."""
    return request.config.rootpath / "tests" / "data"


@pytest.fixture
def command(capsys):
    """Runs a command in this process, and returns its status, output and errors."""
    from listbuilder.cli.main import run

    def call(*arguments):
        try:
            status = run([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return call


@pytest.fixture
def short_battle():
    """Two against two on a bare table, so that its review is quick without the compiled engine."""
    from listbuilder.app.registry import force_of
    from listbuilder.app.saved_battle import fought_again
    from listbuilder.app.simulation import Setup
    from listbuilder.core.roster import Roster, Unit

    force = force_of(Roster("ssusr").adding(Unit("", {"class": "Gunner", "might": 10}, 2)))
    return fought_again(Setup(force, force, 2, {"terrain": "open"}), 0)


class LoadedPool:
    """Stands in for the workers: the first list wins at `chance(roster)`, on dice set by the batch alone."""

    def __init__(self, chance, backwards):
        self.chance = chance
        self.backwards = backwards
        self.batches = []

    def tallies(self, tasks, cancelled):
        from listbuilder.sim.batches import Tally

        tasks = list(enumerate(tasks))
        for index, batch in reversed(tasks) if self.backwards else tasks:
            if cancelled():
                return
            self.batches.append(batch)
            rng, chance = Random(f"{batch.seed} {batch.first}"), self.chance(batch.matchup[0])
            yield index, Tally(batch.count, sum(rng.random() < chance for _ in range(batch.count)))


@pytest.fixture
def loaded_pool(monkeypatch):
    """Gives searches battles whose true win rates are known. A matchup is then just its two rosters."""

    def load(chance, backwards=False):
        pool = LoadedPool(chance, backwards)
        monkeypatch.setattr(
            "listbuilder.games.ssusr.play.SsusrPlay.matchup", lambda self, a, b, *rest: (a, b)
        )
        monkeypatch.setattr("listbuilder.app.advice.tune.shared_pool", lambda: pool)
        return pool

    return load


@pytest.fixture
def loaded_games(monkeypatch):
    """As `loaded_pool`, in this force's game: the first list wins at `chance(a, b, options)`, of two forces.

    What the game cannot play is still refused.
    """

    def load(force, chance):
        pool, play = LoadedPool(lambda game: chance(*game), False), type(force.play)
        real = play.matchup

        def matchup(self, a, b, bots, options):
            real(self, a, b, bots, options)
            return ((force.with_roster(a), force.with_roster(b), options),)

        monkeypatch.setattr(play, "matchup", matchup)
        for module in ("fair", "opponent", "tune"):
            monkeypatch.setattr(f"listbuilder.app.advice.{module}.shared_pool", lambda: pool)
        monkeypatch.setattr("listbuilder.app.advice.versions.SEARCHING", 1.0)
        return pool

    return load
