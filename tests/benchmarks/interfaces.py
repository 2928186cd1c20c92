"""Every feature through every interface, on a small and a large input, beside the release."""

import random
import statistics
from contextlib import ExitStack
from functools import cache, partial
from itertools import count

import boggle_lsp
from tests.benchmarks.callers import OURS, Api, Call, Command, Lsp, OpenDocument, Rpc
from tests.benchmarks.editing import json_pack, text_pack
from tests.benchmarks.measure import Figure, interleaved
from tests.benchmarks.workloads import built_in_trie, rolled, with_slashes
from tests.wire import framed

TURNS = 5
INTERFACES = {
    "`rpc`": Rpc,
    "LSP": Lsp,
    "open document": OpenDocument,
    "Python": Api,
    "command": Command,
}
SMALL_COMMAND_TARGET = 1.25
DOCUMENT = {"uri": "untitled:a"}


def _board(chance, side):
    letters = rolled(chance, side * side).upper()
    return "".join(" ".join(row) + "\n" for row in with_slashes(letters, side).split("/"))


def _with_word(chance, side):
    """Returns a board with its longest word."""
    text = _board(chance, side)
    words = boggle_lsp.solve(text)["words"]
    if not words:
        return _with_word(chance, side)
    return text, max(words, key=lambda entry: len(entry["word"]))


def _solve(chance, side):
    return Call("solve", {"text": _board(chance, side)}, ("solve", "FILE"))


@cache
def _common_words():
    return list(built_in_trie("common"))


def _check(chance, side, listed):
    """Up to half of the words are on the board."""
    text = _board(chance, side)
    found = [entry["word"] for entry in boggle_lsp.solve(text)["words"]]
    words = chance.sample(found, min(len(found), listed // 2))
    words += chance.sample(_common_words(), listed - len(words))
    return Call("check", {"text": text + "\nwords:\n" + "\n".join(words)}, ("judge", "FILE"))


def _one_word(method, chance, side):
    text, entry = _with_word(chance, side)
    return Call(method, {"text": text, "word": entry["word"]}, (method, "FILE", entry["word"]))


def _move(chance, side):
    text, entry = _with_word(chance, side)
    tiles = entry["witnessTileIndices"]
    return Call("move", {"text": text, "tiles": tiles}, ("move", "FILE", *tiles))


def _locate(chance, side):
    text, entry = _with_word(chance, side)
    position = {"line": side + 2, "character": 1}
    return Call("locate", {"text": f"{text}\nwords:\n{entry['word']}\n", "position": position})


def _score(chance, boards, rules="classic"):
    rolls = [with_slashes(rolled(chance), 4) for _ in range(boards)]
    params = {"boards": rolls, "settings": {"rules": rules}}
    return Call("score", params, ("score", "FILE", "--rules", rules))


def _rolls(method, chance, rolls, rules="classic"):
    seed = chance.randrange(1 << 30)
    params = {"dice": "new", "count": rolls, "seed": seed, "settings": {"rules": rules}}
    flags = ("--dice", "new", "--count", rolls, "--seed", seed, "--rules", rules)
    return Call(method, params, (method, *flags))


def _export(form, chance, boards):
    text = "---\n".join(_board(chance, 4) for _ in range(boards))
    return Call("export", {"text": text, "format": form}, ("export", "FILE", "--format", form))


# Each kind of work, with the calls in one turn, and what makes a new one.
SMALL = [
    ("solve, 4x4", 100, partial(_solve, side=4)),
    ("check, 10 words", 100, partial(_check, side=4, listed=10)),
    ("witness, 4x4", 100, partial(_one_word, "witness", side=4)),
    ("move, 4x4", 100, partial(_move, side=4)),
    ("trace, 4x4", 100, partial(_one_word, "trace", side=4)),
    ("locate, 4x4", 100, partial(_locate, side=4)),
    ("score, 10 boards", 50, partial(_score, boards=10)),
    ("simulate, 100 rolls", 20, partial(_rolls, "simulate", rolls=100)),
    ("generate, 1 roll", 20, partial(_rolls, "generate", rolls=1)),
    ("export, a sheet", 20, partial(_export, "sheet", boards=1)),
    ("export, a page", 20, partial(_export, "page", boards=1)),
    ("export, an SVG", 20, partial(_export, "svg", boards=1)),
]
LARGE = [
    ("solve, 40x40", 1, partial(_solve, side=40)),
    ("check, 10,000 words", 1, partial(_check, side=20, listed=10_000)),
    ("witness, 40x40", 1, partial(_one_word, "witness", side=40)),
    ("move, 40x40", 1, partial(_move, side=40)),
    ("trace, 40x40", 1, partial(_one_word, "trace", side=40)),
    ("locate, 40x40", 1, partial(_locate, side=40)),
    ("score, 50,000 boards", 1, partial(_score, boards=50_000)),
    ("the same under `ruzzle`", 1, partial(_score, boards=50_000, rules="ruzzle")),
    ("simulate, 100,000 rolls", 1, partial(_rolls, "simulate", rolls=100_000)),
    ("the same under `ruzzle`", 1, partial(_rolls, "simulate", rolls=100_000, rules="ruzzle")),
    ("generate, 2,000 rolls", 1, partial(_rolls, "generate", rolls=2_000)),
    ("export, 100 sheets", 1, partial(_export, "sheet", boards=100)),
    ("export, a page of 100", 1, partial(_export, "page", boards=100)),
]


def _cell(ours, release):
    """Writes milliseconds, and how many times as fast as the release that is."""
    if ours is None:
        return ""
    return f"{ours:,.{2 if ours < 1 else 1 if ours < 100 else 0}f} ({release / ours:.1f}×)"


def _row(*cells):
    return f"| {' | '.join(cells)} |"


def _milliseconds(callers, turns):
    """Returns each caller's median for one call. The first turn only loads what is needed."""
    times = [[caller.seconds(calls) for caller in callers] for calls in turns][1:]
    return [
        None if column[0] is None else 1000 * statistics.median(column) / len(turns[0])
        for column in zip(*times, strict=True)
    ]


def request_figures(options):
    chance = random.Random(1)
    table = ["", _row("work, in ms", *INTERFACES), "|---" * (1 + len(INTERFACES)) + "|"]
    with ExitStack() as stack:
        callers = [
            stack.enter_context(kind(program))
            for kind in INTERFACES.values()
            for program in (OURS, options.release)
        ]
        for name, calls, make in SMALL + LARGE:
            turns = [[make(chance) for _ in range(calls)] for _ in range(TURNS + 1)]
            times = _milliseconds(callers, turns)
            pairs = list(zip(times[::2], times[1::2], strict=True))
            table.append(_row(name, *(_cell(*pair) for pair in pairs)))
            rpc, _, opened, python, command = pairs
            method, params, words = turns[0][0]
            if "ruzzle" in words:
                yield Figure(f"{method} under ruzzle", "the release", *rpc, "ms", 4)
            if calls > 1 and "text" in params:
                for interface, (ours, _) in (("an open document", opened), ("Python", python)):
                    yield Figure(f"{name}, {interface}", "rpc", ours, rpc[0], "ms", 1)
            if calls > 1 and "FILE" in words:
                work = f"{name}, the command"
                yield Figure(work, "the release", *command, "ms", SMALL_COMMAND_TARGET)
    yield "\n".join(table)


class _Editor(Lsp):
    """Types a key in the last word of a document, and then asks for a feature."""

    def __init__(self, program, text):
        super().__init__(program)
        self._versions = count(2)
        lines = text.split("\n")
        last = max(number for number, line in enumerate(lines) if "zebra" in line)
        self._at = {"line": last, "character": lines[last].index("zebra") + 1}
        self._end = self._at | {"character": self._at["character"] + 1}
        content = {"languageId": "boggle", "version": 1, "text": text}
        self.notify("didOpen", textDocument=DOCUMENT | content)

    def milliseconds(self, feature):
        version = next(self._versions)
        typed = {"range": {"start": self._at, "end": self._end}, "text": "aeiou"[version % 5]}
        self.notify(
            "didChange", textDocument=DOCUMENT | {"version": version}, contentChanges=[typed]
        )
        params = {
            "textDocument": DOCUMENT,
            "position": self._end,
            "range": typed["range"],
            "context": {"diagnostics": [], "triggerKind": 1, "includeDeclaration": True},
            "options": {"tabSize": 2, "insertSpaces": True},
        }
        request = {"id": 1, "method": f"textDocument/{feature}", "params": params}
        return 1000 * self.exchange([framed(request)])


FEATURES = (
    "codeLens",
    "hover",
    "completion",
    "codeAction",
    "documentHighlight",
    "inlayHint",
    "documentSymbol",
    "foldingRange",
    "semanticTokens/full",
    "formatting",
)


def editor_figures(options):
    documents = {
        "one puzzle": text_pack(1),
        "a pack of 1,000": text_pack(1000),
        "the same in JSON": json_pack(1000),
    }
    cells = {feature: [] for feature in FEATURES}
    for text in documents.values():
        with _Editor(OURS, text) as ours, _Editor(options.release, text) as release:
            for feature in FEATURES:
                turns = (partial(editor.milliseconds, feature) for editor in (ours, release))
                cells[feature].append(_cell(*interleaved(*turns, runs=TURNS)))
    rows = (_row(f"`{feature}`", *row) for feature, row in cells.items())
    heading = _row("after a keystroke, in ms", *documents)
    yield "\n".join(["", heading, "|---" * (1 + len(documents)) + "|", *rows])
