"""The one kind of failure that players are meant to see."""

from pathlib import Path


class ListbuilderError(Exception):
    """Something that the player can put right. Its text gives the file, the place and the cause."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = [str(self.file)] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause
