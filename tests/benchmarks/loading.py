"""Word lists: the first compile, the load from the cache, and memory, each in a fresh process."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from boggle_lsp.rules.registry import RULES
from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.wire import ROOT, resident_megabytes


class TextbookNode:
    def __init__(self):
        self.children = [None] * 26
        self.is_word = False


def textbook(words, peer):
    def build():
        root = TextbookNode()
        for word in Path(words).read_text().lower().split():
            node = root
            for letter in word:
                place = ord(letter) - ord("a")
                node.children[place] = node.children[place] or TextbookNode()
                node = node.children[place]
            node.is_word = True
        return root

    return build


def ours(words, peer):
    """Ready means that a board has been scored."""
    from boggle_lsp.engine.budget import Cancel
    from boggle_lsp.engine.model.board import Board
    from boggle_lsp.engine.model.language import languages
    from boggle_lsp.engine.model.scoring import WordRules
    from boggle_lsp.game.game import Services

    services = Services.create(RULES)
    english = languages()["en"]
    sample = Board.from_spellings(["PERS", "LATG", "SINE", "TERS"])

    def load():
        trie = services.word_lists.load_file(Path(words), english).trie
        return services.solver.score(sample, WordRules(), (trie,), Cancel())

    return load


def theirs(words, peer):
    sys.path.append(peer)
    import cpp_boggle

    return partial(cpp_boggle.Trie.create_from_file, words)


def _run(name, words, peer, cache, measure):
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, "-m", __name__, name, words, str(peer)]
        output = subprocess.check_output(
            command, cwd=ROOT, env=os.environ | {"BOGGLE_LSP_CACHE": cache or empty}
        )
    return json.loads(output)[measure]


def figures(options):
    with tempfile.TemporaryDirectory() as folder:
        words = options.words or _plain_english(folder)

        def measure(name, cache, what):
            return partial(_run, name, words, options.peer, cache, what)

        first, plain = interleaved(
            measure("ours", None, "ms"), measure("textbook", None, "ms"), runs=3
        )
        yield Figure(
            "the first compile of the list", "a textbook Python trie", first, plain, "ms", 5
        )
        measure("ours", folder, "ms")()
        other, beside, target = (
            ("theirs", "the peer", 10) if options.peer else ("textbook", "a textbook trie", None)
        )
        for work, unit in (
            ("the list ready from the cache", "ms"),
            ("the memory of the list", "MB"),
        ):
            pair = interleaved(
                measure("ours", folder, unit),
                measure(other, None, unit),
                runs=5 if options.peer else 1,
            )
            yield Figure(work, beside, *pair, unit, target)


def _plain_english(folder):
    import gzip

    from boggle_lsp.wordlists.built_in import BUILT_IN

    path = Path(folder, "english.txt")
    path.write_bytes(gzip.decompress(BUILT_IN["english"].path.read_bytes()))
    return str(path)


if __name__ == "__main__":
    task, kept = globals()[sys.argv[1]](*sys.argv[2:]), []
    before = resident_megabytes("self")
    taken = seconds(lambda: kept.append(task()))
    print(json.dumps({"ms": 1000 * taken, "MB": resident_megabytes("self") - before}), flush=True)
    os._exit(0)
