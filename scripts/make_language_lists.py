"""Rebuilds the French, German and Spanish lists, without their slurs.

It needs Debian's `tanglet-data` and `zopfli` packages, and the lists of `make_rude_lists.py`.
Tanglet's Spanish has no accents but Ñ, so neither has the list that is made from it.
"""

import gzip
import shutil
import subprocess
import tempfile
from pathlib import Path

from boggle_lsp.engine.model.language import languages

TANGLET = Path("/usr/share/tanglet/gamedata")
DATA = Path(__file__).resolve().parent.parent / "server/boggle_lsp/wordlists/data"
NAMES = {"fr": "french", "de": "german", "es": "spanish"}


def tanglet_words(code: str) -> set[str]:
    """Returns Tanglet's words of a language in lower case, with the accents that it gives.

    A line is the word as it is played, and then its spellings if any of them differs from that.
    """
    path = TANGLET / code / "words"
    if not path.is_file():
        raise SystemExit(f"{path} is missing: install Debian's tanglet-data package.")
    language = languages()[code]
    words = set()
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        played, *spellings = line.split()
        for word in map(language.lower, spellings or [played]):
            if not word.isalpha() or language.spell(word) != played:
                raise SystemExit(f"{path}: the server would not play {word} as {played}.")
            words.add(word)
    return words


def read_labels(code: str) -> dict[str, str]:
    """Returns `vulgar` or `slur` for each word of a language's shipped list of rude words."""
    lines = gzip.decompress((DATA / f"rude-{code}.txt.gz").read_bytes()).decode().splitlines()
    return dict(line.split("\t") for line in lines)


def compress(text: str) -> bytes:
    """Returns text in gzip's format. Zopfli packs these lists far smaller than zlib does."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words")
        path.write_bytes(text.encode())
        return subprocess.run(["zopfli", "-c", path], check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    if not shutil.which("zopfli"):
        raise SystemExit("zopfli is missing: install Debian's zopfli package.")
    for code, name in NAMES.items():
        slurs = {word for word, label in read_labels(code).items() if label == "slur"}
        words = sorted(tanglet_words(code) - slurs)
        size = (DATA / f"{name}.txt.gz").write_bytes(compress("\n".join([*words, ""])))
        print(f"{name}: {len(words):,} words in {size:,} bytes")


if __name__ == "__main__":
    main()
