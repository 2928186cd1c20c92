"""Rebuilds the lists of rude words from npm's `naughty-words` and this project's corrections.

It needs npm, and Debian's `scowl` and `tanglet-data` packages. Run `make_dictionary.py` and
`make_language_lists.py` afterwards, since they leave out the slurs.

The corrections are in `rude-corrections/`, compressed so that no search of the repository turns up
their words. To edit the English ones:

    gunzip scripts/rude-corrections/en.txt.gz
    $EDITOR scripts/rude-corrections/en.txt
    gzip -9n scripts/rude-corrections/en.txt

A line is a label and then patterns, and `#` starts a comment. Every word of `naughty-words` starts
as `vulgar`, and a later line overrides an earlier one. The labels are:

    slur        the word has no other use, so no built-in list holds it
    vulgar      any other word that a teacher or an editor would not want on a board
    innocent    the word is not rude

A vulgar word leaves the easier lists and is kept off generated boards, so a word whose everyday
meaning is innocent is spared, whatever it means in slang. So are mild insults, nursery words and
the neutral names of groups of people. A slur that has an ordinary use is at most `vulgar`. Words
that are played with the same tiles share one label.

The patterns are:

    darn            that word
    darn{,s,ed}     each of those words
    *darn*          the dictionary's words that match, where a star is any letters or none
    zut+er          the dictionary's words among the stem's regular forms: see `ENDINGS`
    zut++er         all the stem's regular forms, for slang that the dictionary lacks

The last three can catch innocent words, so read the changes that the script prints.

`lookalikes-en.txt.gz` and its like, in the same folder, hold what a pupil would point at in a grid
although it is no rude word. Generate keeps these out of a word-find's filler, and nothing else
reads them. Their only patterns are words and braces, and their labels are:

    spelling        a rude word, misspelt or cut short
    abbreviation    initials that stand for swearing or sex
    hate            a symbol, a name or a slogan of a hate group, or an insult to a group
    subject         an ordinary word about sex, drugs or the toilet, which the rude lists spare

Each string of three letters is in about one in twenty 12x12 grids, so it must be well known.
"""

import gzip
import json
import re
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from make_language_lists import DATA, NAMES, read_labels, tanglet_words

from boggle_lsp.engine.model.language import languages

PACKAGE = "naughty-words@1.2.0"
CORRECTIONS = Path(__file__).resolve().with_name("rude-corrections")
SCOWL = Path("/usr/share/dict/scowl")
LABELS = ("slur", "vulgar", "innocent")
LOOKALIKE_LABELS = ("spelling", "abbreviation", "hate", "subject")

_FRENCH_FUTURE = "r{ai,as,a,ons,ez,ont,ais,ait,ions,iez,aient}"
_GERMAN_CASES = "{,e,em,en,er,es}"
_SPANISH_FUTURE = "r{,é,ás,á,emos,éis,án,ía,ías,íamos,íais,ían}"
_SPANISH_ER_AND_IR = (
    "o,es,e,en,a,as,amos,áis,an,ía{,s,mos,is,n},í,iste,ió,imos,isteis,ieron,"
    "ie{ra,se,re}{,s,is,n},ié{ra,se,re}mos,iendo,id{o,a}{,s}"
)
ENDINGS = {
    "en": {
        "s": "{,s,es}",
        "verb": "{,s,es,ed,ing,ings}",
        "e": "{e,es,ed,ing,ings}",
        "y": "{y,ies,ier,iest,ily,iness,inesses}",
    },
    "fr": {
        "s": "{,s}",
        "e": "{,e}{,s}",
        "eur": "{eur,euse}{,s}",
        "er": (
            "{er,e,es,ent,ez,ions,iez,èrent,é{,e}{,s},e" + _FRENCH_FUTURE + ","
            "{ons,ais,ait,aient,ai,as,a,âmes,âtes,ât,ass{e,es,ions,iez,ent},ant}}"
        ),
    },
    "de": {
        "noun": "{,e,en,n,s,es,ns,in,innen}",
        "adjective": "{,er,st,est}" + _GERMAN_CASES,
        "verb": "{,e,en,n,st,est,t,et,{t,et}{e,en,est,et},{end,nd}" + _GERMAN_CASES + "}",
        "cases": _GERMAN_CASES,
    },
    "es": {
        "s": "{,s,es}",
        "o": "{o,a}{,s}",
        "ón": "{ón,ones,ona,onas}",
        "ar": (
            "{o,as,a,amos,áis,an,ás,ad,e,es,emos,éis,en,ab{a,as,ais,an},ábamos,é,aste,ó,asteis,"
            "aron,a{ra,se,re}{,s,is,n},á{ra,se,re}mos,ando,ad{o,a}{,s},arse,a"
            + _SPANISH_FUTURE
            + "}"
        ),
        "er": "{" + _SPANISH_ER_AND_IR + ",emos,éis,és,ed,erse,e" + _SPANISH_FUTURE + "}",
        "ir": "{" + _SPANISH_ER_AND_IR + ",ís,id,irse,i" + _SPANISH_FUTURE + "}",
    },
}


def expand_braces(pattern: str) -> set[str]:
    """Returns every choice among the alternatives in braces, as a shell does."""
    innermost = re.search(r"\{([^{}]*)\}", pattern)
    if not innermost:
        return {pattern}
    before = pattern[: innermost.start()]
    after = pattern[innermost.end() :]
    choices = innermost[1].split(",")
    return {word for choice in choices for word in expand_braces(before + choice + after)}


class Dictionary:
    """The words of one language, which patterns are matched against."""

    def __init__(self, code: str) -> None:
        self._spell = languages()[code].spell
        self._endings = {name: expand_braces(endings) for name, endings in ENDINGS[code].items()}
        words = scowl_words() if code == "en" else tanglet_words(code)
        self._text = "\n".join(["", *words, ""])
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for word in words:
            self._spellings[self._spell(word)].add(word)

    def spellings(self, word: str) -> set[str]:
        """Returns the dictionary's words that are played with the same tiles as a word."""
        return self._spellings.get(self._spell(word), set())

    def matches(self, pattern: str) -> set[str]:
        """Returns the words that a pattern stands for.

        A board shows no accents, so each word brings the others that are played as it is.
        """
        words: set[str] = set()
        for choice in expand_braces(pattern):
            if "*" in choice:
                words.update(self._wildcard_matches(choice))
            elif "++" in choice:
                stem, name = choice.split("++")
                words.update(stem + ending for ending in self._endings[name])
            elif "+" in choice:
                stem, name = choice.split("+")
                forms = (stem + ending for ending in self._endings[name])
                words.update(filter(self.spellings, forms))
            else:
                words.add(choice)
        return words.union(*map(self.spellings, words))

    def _wildcard_matches(self, pattern: str) -> list[str]:
        # Searching for a fixed part first is far quicker than trying the pattern on every word.
        whole = re.compile(pattern.replace("*", ".*"))
        candidates = (
            self._text[self._text.rfind("\n", 0, found.start()) + 1 : found.end()]
            for found in re.finditer(max(pattern.split("*"), key=len) + ".*", self._text)
        )
        return list(filter(whole.fullmatch, candidates))


def scowl_words() -> set[str]:
    """Returns SCOWL's lower-case words of every size and spelling, which users' lists draw on."""
    paths = list(SCOWL.glob("*-words.*"))
    if not paths:
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package.")
    words = {word for path in paths for word in path.read_text(encoding="utf-8").split()}
    return {word for word in words if word.isalpha() and word.islower()}


def fetch_naughty_words() -> dict[str, set[str]]:
    """Returns the single words of the npm package, by language code."""
    entries = {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            for code in ("en", *NAMES):
                member = archive.extractfile(f"package/{code}.json")
                assert member is not None
                entries[code] = {entry.lower() for entry in json.load(member) if entry.isalpha()}
    return entries


def labelled_lines(
    path: Path, labels: Sequence[str], matches: Callable[[str], set[str]]
) -> Iterator[tuple[str, set[str]]]:
    """Yields the label of each line of a file, with the words that its patterns stand for."""
    for number, line in enumerate(gzip.decompress(path.read_bytes()).decode().splitlines(), 1):
        fields = line.partition("#")[0].split()
        if not fields:
            continue
        label, *patterns = fields
        words = {word for pattern in patterns for word in matches(pattern)}
        if label not in labels or not all(word.isalpha() and word.islower() for word in words):
            raise SystemExit(f"{path}:{number}: expected a label and then lower-case patterns.")
        yield label, words


def lookalike_labels(code: str) -> dict[str, str]:
    """Returns the label of each lookalike of a language."""
    path = CORRECTIONS / f"lookalikes-{code}.txt.gz"
    lines = labelled_lines(path, LOOKALIKE_LABELS, expand_braces)
    return {word: label for label, words in lines for word in words}


def corrected_labels(code: str, naughty_words: set[str]) -> dict[str, str]:
    """Returns the label of each rude word of a language."""
    dictionary = Dictionary(code)
    spell = languages()[code].spell
    labelled = {word for entry in naughty_words for word in dictionary.matches(entry)}
    labels_by_tiles = dict.fromkeys(map(spell, labelled), "vulgar")
    path = CORRECTIONS / f"{code}.txt.gz"
    for label, words in labelled_lines(path, LABELS, dictionary.matches):
        labelled.update(words)
        labels_by_tiles.update(dict.fromkeys(map(spell, words), label))
    labels = {word: labels_by_tiles[spell(word)] for word in labelled}
    return {word: label for word, label in labels.items() if label != "innocent"}


def print_changes(old: dict[str, str], new: dict[str, str]) -> None:
    """Prints the words whose label has changed, under their new labels."""
    changed = sorted(word for word in old | new if old.get(word) != new.get(word))
    for label in LABELS:
        if words := [word for word in changed if new.get(word, "innocent") == label]:
            print(f"  now {label}:", *words)


def write_list(path: Path, labels: dict[str, str]) -> None:
    lines = "".join(f"{word}\t{labels[word]}\n" for word in sorted(labels))
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))


def main() -> None:
    for code in ENDINGS:  # these come first, as they need no package
        labels = lookalike_labels(code)
        print(f"lookalikes-{code}.txt.gz: {len(labels):,} lookalikes")
        write_list(DATA / f"lookalikes-{code}.txt.gz", labels)
    for code, naughty_words in fetch_naughty_words().items():
        labels = corrected_labels(code, naughty_words)
        path = DATA / f"rude-{code}.txt.gz"
        slurs = list(labels.values()).count("slur")
        print(f"{path.name}: {len(labels) - slurs:,} vulgar words and {slurs:,} slurs")
        if path.exists():
            print_changes(read_labels(code), labels)
        write_list(path, labels)


if __name__ == "__main__":
    main()
