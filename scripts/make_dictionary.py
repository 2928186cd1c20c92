"""Rebuilds the built-in word lists from Debian's `scowl` package, which must be installed."""

import gzip
import re
import shutil
import unicodedata
from pathlib import Path

LISTS = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).resolve().parent.parent / "server/boggle_lsp/wordlists/data"
SIZES = {"english": 80, "common": 40}


def words_up_to(size: int) -> set[str]:
    """Returns SCOWL's words up to a size, without accents or possessives.

    Names, abbreviations and contractions are in other files than `*-words`.
    """
    words = set()
    for spelling in ("english", "american", "british"):
        for path in LISTS.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= size:
                decomposed = unicodedata.normalize(
                    "NFD", path.read_text(encoding="utf-8").replace("ø", "o")
                )
                words.update(re.findall("(?m)^[a-z]+$", re.sub("[\u0300-\u036f]", "", decomposed)))
    return words


def main() -> None:
    if not LISTS.is_dir():
        raise SystemExit(f"{LISTS} is missing: install Debian's scowl package.")
    for name, size in SIZES.items():
        words = sorted(words_up_to(size))
        (TARGET / f"{name}.txt.gz").write_bytes(
            gzip.compress("\n".join([*words, ""]).encode(), mtime=0)
        )
        print(f"{name}: {len(words):,} words")
    shutil.copyfile(NOTICE, TARGET / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()
