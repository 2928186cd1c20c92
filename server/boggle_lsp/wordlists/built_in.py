"""The word lists that come with the package."""

from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class BuiltInList:
    """One list, by the name that a puzzle gives it."""

    name: str
    language: str
    level: int  # it holds each list of its language with a lower level

    @property
    def path(self) -> Path:
        return DATA / f"{self.name}.txt.gz"

    def holds(self, other: "BuiltInList") -> bool:
        """Whether every word of another list is in this one."""
        return self.language == other.language and self.level >= other.level


BUILT_IN = {
    each.name: each
    for each in (
        BuiltInList("easy", "en", 1),
        BuiltInList("common", "en", 2),
        BuiltInList("familiar", "en", 3),
        BuiltInList("english", "en", 4),
        BuiltInList("french", "fr", 1),
        BuiltInList("german", "de", 1),
        BuiltInList("spanish", "es", 1),
    )
}
