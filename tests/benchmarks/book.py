"""A book of shaped word searches with their keys, from a list of words to one PDF.

Run as a script with a list, a side and a PDF's name, it makes the peer's book.
"""

import importlib.util
import random
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

PUZZLES = 100
WORDS = 20
TARGET = 1.5


def _peers_book(listed, side, output):
    """Draws all pages into one document, which is quicker than the peer's own file a puzzle."""
    from fpdf import FPDF
    from word_search_generator import WordSearch
    from word_search_generator.mask.shapes import Heart
    from word_search_generator.word_search._formatter import WordSearchFormatter, draw_puzzle_page

    random.seed(1)
    pool = Path(listed).read_text(encoding="utf-8").split()
    pdf, formatter = FPDF(orientation="P", unit="in", format="Letter"), WordSearchFormatter()
    whole = 0
    for _ in range(PUZZLES):
        puzzle = WordSearch(",".join(random.sample(pool, WORDS)), level=3, size=int(side))
        puzzle.apply_mask(Heart())
        whole += len(puzzle.placed_words) == WORDS
        for is_key in (False, True):
            draw_puzzle_page(formatter, pdf, puzzle, is_key)
    pdf.output(output)
    print(whole)


def figures(options):
    import boggle_lsp
    from tests.benchmarks.measure import Figure, interleaved, seconds
    from tests.benchmarks.workloads import built_in_trie
    from tests.wire import COMMAND

    if importlib.util.find_spec("word_search_generator") is None:
        yield "The book is not timed, as word-search-generator is not installed."
        return
    pool = [word.lower() for word in built_in_trie("easy") if 4 <= len(word) <= 9]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "list.txt").write_text("\n".join(random.Random(1).sample(pool, 500)))

        def run(*command):
            done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            return done.stdout

        flags = f"--rules word-find --shape heart --pick {WORDS} --count {PUZZLES} --seed 1"
        flags += " --words-file list.txt -o book.boggle --force"
        generate = partial(run, *COMMAND, "generate", *flags.split())
        export = partial(run, *COMMAND, "export", "book.boggle", "-o", "book.pdf")
        generate()
        run(*COMMAND, "check", "book.boggle")  # each word has just one place
        book = boggle_lsp.parse((folder / "book.boggle").read_text(encoding="utf-8"))["puzzles"]
        assert [len(each["words"]) for each in book] == [WORDS] * PUZZLES
        side = statistics.median_low(len(each["board"]) for each in book)
        peer = partial(run, sys.executable, __file__, "list.txt", str(side), "peer.pdf")
        whole = peer().strip()
        made, printed, theirs = interleaved(
            *(partial(seconds, task) for task in (generate, export, peer)), runs=5
        )
    work = f"a book of {PUZZLES} hearts of {WORDS} words, from a list to PDF"
    yield Figure(work, "word-search-generator", made + printed, theirs, "s", TARGET)
    yield (
        f"The book: generate took {made:.2f} s, and export {printed:.2f} s. Every word is placed. "
        f"On {side}x{side}, the peer placed every word in {whole} of {PUZZLES} puzzles."
    )


if __name__ == "__main__":
    _peers_book(*sys.argv[1:])
