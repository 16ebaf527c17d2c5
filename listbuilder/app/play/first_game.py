"""The guided first game: a few lessons with fixed dice, which lead into an ordinary game."""

import math
from dataclasses import dataclass, replace

from listbuilder.app import registry
from listbuilder.app.battle_file import read_answer
from listbuilder.app.play.hint import opens
from listbuilder.app.play.offers import Offer
from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.app.simulation import Setup
from listbuilder.app.table_file import PieceFields
from listbuilder.core.guide import Choice, Way
from listbuilder.core.shipped import RESOURCES
from listbuilder.core.tables import TERRAIN
from listbuilder.storage.games import Setting
from listbuilder.storage.list_file import read_list
from listbuilder.storage.yaml_text import YamlFile, read_yaml
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.questions import Answer, IllegalAnswer, Place
from listbuilder.tabletop.terrain import TerrainPiece

_NEAR_THE_FLAG = 1.2


@dataclass(frozen=True)
class Lesson:
    """The player gives the script's answers from `start` up to `end`. If those are none, it is only read."""

    title: str
    words: str
    start: int
    end: int


class Coach:
    """Leads a session along a script. Where it stands in that follows from the session's answers."""

    def __init__(self, seed: int) -> None:
        source = read_yaml(RESOURCES / "games" / registry.DEFAULT_GAME / "first-game.yaml")
        data = source.data
        a, b = (read_list(YamlFile(each, source.file, ""), Setting(registry)).force for each in data["lists"])
        fields = map(PieceFields.model_validate, data["pieces"])
        pieces = tuple(TerrainPiece(p.type.value, *p.at, *p.size, p.turn, p.round) for p in fields)
        width, depth = map(float, data["size"])
        setup = Setup(a, b, seed, {TERRAIN: Layout("Village", width, depth, pieces)})
        self.script = _answers(data["opening"])
        self.session = Session(setup, Opponent.EASY, answers=self.script)
        self.lessons: list[Lesson] = []
        for lesson in data["lessons"]:
            start = len(self.script)
            self.script += _answers(lesson.get("do", ()))
            self.lessons.append(Lesson(lesson["title"], lesson["say"], start, len(self.script)))
            self.script += _answers(lesson.get("then", ()))
        self._read: set[Lesson] = set()

    @property
    def done(self) -> bool:
        """Whether the player is on their own."""
        return self.lessons[-1] in self._read

    def advance(self) -> bool:
        """Give the script's next answer, unless it is the player's to give."""
        if self._lesson():
            return False
        self.session.answer([self.script[self.session.count]])
        return True

    def offer(self) -> Offer:
        """The lesson that is due."""
        lesson = self._lesson()
        assert lesson is not None
        title = f"{lesson.title} ({self.lessons.index(lesson) + 1} of {len(self.lessons)})"
        words = lesson.words.replace("\n", "\n\n")
        if lesson.start == lesson.end:
            return Offer(title, words, {Choice("Go on", (), "arrow-right"): lambda: self._read.add(lesson)})
        return _Exercise(self.session, title, words, self.script[self.session.count : lesson.end])

    def _lesson(self) -> Lesson | None:
        count = self.session.count
        due = (
            lesson
            for lesson in self.lessons
            if lesson.start <= count < lesson.end
            or (lesson.start == lesson.end == count and lesson not in self._read)
        )
        return next(due, None)


class _Exercise(Offer):
    """The game's own question, with only the choice that the lesson is about."""

    def __init__(self, session: Session, title: str, words: str, answers: list[Answer]) -> None:
        super().__init__(title, words, {})
        question = session.decision()
        assert question is not None
        self._session, self._answers, self.active = session, answers, question.piece
        choice = next(choice for choice in session.guide.prompt(question).choices if opens(choice, answers))
        self.prompt = replace(self.prompt, choices=(choice,))
        if choice.walk and isinstance(place := answers[-1], Place):
            self.goal = place.path[-1]

    def take(self, choice: Choice, way: Way | None) -> str:
        if way and self.goal and math.dist(way.path[-1], self.goal) > _NEAR_THE_FLAG:
            raise IllegalAnswer("for this lesson, move to the flag")
        self._session.answer(self._answers)
        return ""

    def why_not(self, piece: int) -> str:
        return f"For this lesson, click the {'flag' if self.goal else 'ringed fighter'}."


def _answers(lines: list[str]) -> list[Answer]:
    return [answer for answer in map(read_answer, lines) if answer is not None]
