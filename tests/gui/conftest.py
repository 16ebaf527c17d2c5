import pytest

from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import apply_theme


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme("light")


class Player:
    """Answers the app's prompts from `answers`, in order, and keeps what it was asked and told."""

    def __init__(self):
        self.answers = []
        self.asked = []
        self.told = []

    def answer(self, parent, title, *details, **options):
        self.asked.append(" ".join(map(str, (title, *details))))
        assert self.answers, f"unexpected prompt: {self.asked[-1]}"
        return self.answers.pop(0)


@pytest.fixture
def player(monkeypatch):
    player = Player()
    for name in ("ask", "file_to_open", "files_to_open", "file_to_save", "folder_to_use"):
        monkeypatch.setattr(prompts, name, player.answer)
    monkeypatch.setattr(prompts, "tell", lambda parent, title, text: player.told.append(f"{title}: {text}"))
    return player
