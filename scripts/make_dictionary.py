"""Rebuilds the English word lists from Debian's `scowl` package, which must be installed.

Every word gets a level: the easiest list that holds it. SCOWL's sizes decide first, then
`english_corrections.txt`, and last the list of rude words.

Exported pages store progress under a hash of the answers as release 0.2.0 had them, so the server
must be able to rebuild that release's lists. `english-0.2.0.txt.gz` therefore has a line
`word<TAB>level` with the released level of each word that has moved since. Each run derives it from
the shipped lists and its own last version, so commit or restore these files together.
"""

import gzip
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from enum import IntEnum
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SCRIPTS = Path(__file__).resolve().parent
CORRECTIONS = SCRIPTS / "english_corrections.txt"
TARGET = SCRIPTS.parent / "server/boggle_lsp/wordlists/data"
RUDE_WORDS = TARGET / "rude-en.txt.gz"
RELEASED_LEVELS = "english-0.2.0.txt.gz"


class Level(IntEnum):
    """A built-in list, valued at the largest SCOWL size that it holds, or no list at all."""

    EASY = 20
    COMMON = 40
    FAMILIAR = 60
    ENGLISH = 80
    NONE = 100


LISTS = [level for level in Level if level is not Level.NONE]
HEADINGS = {f"[{level.name.lower()}]": level for level in Level}

# SCOWL gives a variant the size of the usual spelling, so NITE is as easy as NIGHT and ALTHO as
# ALTHOUGH. Each kind of spelling therefore has an easiest level, and the corrections promote the
# everyday variants, such as DONUT.
EASIEST_LEVEL_BY_SPELLING = {
    "english": Level.EASY,
    "american": Level.EASY,
    "british": Level.EASY,
    "british_z": Level.FAMILIAR,
    "variant_1": Level.FAMILIAR,
    "british_variant_1": Level.FAMILIAR,
    "variant_2": Level.ENGLISH,
    "british_variant_2": Level.ENGLISH,
    "variant_3": Level.ENGLISH,
}
EASIEST_LEVEL_BY_RUDENESS = {"vulgar": Level.ENGLISH, "slur": Level.NONE}


def read_lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """Writes the lines sorted and gzipped, with no timestamp, so that a rebuild is identical."""
    path.write_bytes(gzip.compress("\n".join([*sorted(lines), ""]).encode(), mtime=0))


def read_scowl_file(path: Path) -> list[str]:
    """Returns the lower-case words of one SCOWL file, without accents or possessives."""
    decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8").replace("ø", "o"))
    return re.findall("(?m)^[a-z]+$", re.sub("[\u0300-\u036f]", "", decomposed))


def read_scowl() -> dict[str, Level]:
    """Returns the level that SCOWL gives each word.

    Names, abbreviations and contractions are in other files than `*-words`.
    """
    levels: dict[str, Level] = {}
    for spelling, easiest in EASIEST_LEVEL_BY_SPELLING.items():
        for path in SCOWL.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            level = min(level for level in Level if level >= max(size, easiest))
            if level is not Level.NONE:
                for word in read_scowl_file(path):
                    levels[word] = min(level, levels.get(word, Level.NONE))
    return levels


def read_rude_words() -> dict[str, Level]:
    """Returns the easiest level that each rude word may have."""
    lines = read_lines(RUDE_WORDS)
    entries = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return {word: EASIEST_LEVEL_BY_RUDENESS[rudeness] for word, rudeness in entries}


def parse_corrections(text: str) -> Iterator[tuple[int, str, Level]]:
    """Yields each correction's line number, its word, and the level of the heading above it."""
    level = None
    for number, line in enumerate(text.splitlines(), 1):
        for entry in line.partition("#")[0].split():
            if entry in HEADINGS:
                level = HEADINGS[entry]
            elif not re.fullmatch("[a-z]+", entry):
                raise SystemExit(
                    f"{CORRECTIONS.name}:{number}: {entry} is neither a lower-case word "
                    f"nor one of {', '.join(HEADINGS)}."
                )
            elif level is None:
                raise SystemExit(f"{CORRECTIONS.name}:{number}: {entry} is under no heading.")
            else:
                yield number, entry, level


def assign_levels(
    scowl: dict[str, Level], corrections: str, rude: dict[str, Level]
) -> dict[str, Level]:
    """Returns every word's final level, or exits naming each repeated or useless correction."""
    corrected: dict[str, Level] = {}
    problems = []
    for number, word, level in parse_corrections(corrections):
        place = f"{CORRECTIONS.name}:{number}"
        if word in corrected:
            problems.append(f"{place}: {word} is listed twice.")
        elif word in rude:
            problems.append(f"{place}: {word} gets its level from {RUDE_WORDS.name}.")
        elif level is scowl.get(word, Level.NONE):
            problems.append(f"{place}: {word} already has the level {level.name.lower()}.")
        corrected[word] = level
    if problems:
        raise SystemExit("\n".join(problems))
    return {
        word: max(level, rude.get(word, Level.EASY)) for word, level in (scowl | corrected).items()
    }


def words_up_to(hardest: Level, levels: dict[str, Level]) -> list[str]:
    """Returns the sorted words of one list."""
    return sorted(word for word, level in levels.items() if level <= hardest)


def read_released_levels(folder: Path) -> dict[str, Level]:
    """Returns each word's level in release 0.2.0: the folder's lists, with every move undone."""
    levels: dict[str, Level] = {}
    for level in reversed(LISTS):
        levels |= dict.fromkeys(read_lines(folder / f"{level.name.lower()}.txt.gz"), level)
    moved = (line.split("\t") for line in read_lines(folder / RELEASED_LEVELS))
    return levels | {word: Level[name.upper()] for word, name in moved}


def write_lists(folder: Path, levels: dict[str, Level]) -> None:
    """Replaces the folder's lists, and its record of how they differ from release 0.2.0."""
    released = read_released_levels(folder)
    moved = [
        f"{word}\t{released.get(word, Level.NONE).name.lower()}"
        for word in released.keys() | levels.keys()
        if released.get(word, Level.NONE) is not levels.get(word, Level.NONE)
    ]
    write_lines(folder / RELEASED_LEVELS, moved)
    for hardest in LISTS:
        write_lines(folder / f"{hardest.name.lower()}.txt.gz", words_up_to(hardest, levels))


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package.")
    levels = assign_levels(read_scowl(), CORRECTIONS.read_text(encoding="utf-8"), read_rude_words())
    write_lists(TARGET, levels)
    for hardest in LISTS:
        print(f"{hardest.name.lower()}: {len(words_up_to(hardest, levels)):,} words")
    shutil.copyfile(NOTICE, TARGET / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()
