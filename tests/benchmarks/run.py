"""Runs the benchmarks and prints a Markdown table. docs/performance.md explains the method."""

import argparse
import platform
from pathlib import Path

from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.search.threads import core_count
from tests.benchmarks import (
    book,
    checking,
    constructing,
    editing,
    interfaces,
    laying,
    loading,
    multipliers,
    plot,
    records,
    rolling,
    scaling,
    scoring,
    series,
    single_requests,
)
from tests.benchmarks.measure import HEADING, Figure
from tests.benchmarks.release import installed_release

PARTS = {
    "single": single_requests.figures,
    "requests": interfaces.request_figures,
    "features": interfaces.editor_figures,
    "score": scoring.figures,
    "wheel": scoring.wheel_figures,
    "simulate": rolling.simulate_figures,
    "rolls": rolling.generate_figures,
    "check": checking.figures,
    "load": loading.figures,
    "edit": editing.figures,
    "scale": scaling.figures,
    "theme": constructing.theme_figures,
    "best": constructing.best_figures,
    "records": records.figures,
    "strands": laying.strands_figures,
    "word-find": laying.word_find_figures,
    "series": series.figures,
    "book": book.figures,
    "multipliers": multipliers.figures,
}
BESIDE_THE_RELEASE = {"requests", "features", "rolls", "check"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all"
    )
    parser.add_argument(
        "--peer", type=Path, help="the folder of danvk/hybrid-boggle, already built"
    )
    parser.add_argument(
        "--words", help="the ENABLE2K file; default: the peer's copy, else the built-in list"
    )
    parser.add_argument(
        "--plot", type=Path, help="also draw the ratios to this PNG file (needs matplotlib)"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if options.peer:
        options.peer = options.peer.resolve()
        if not list(options.peer.glob("cpp_boggle*")):
            parser.error(f"{options.peer} holds no built cpp_boggle module")
        options.words = options.words or options.peer / "wordlists/enable2k.txt"
    options.words = options.words and str(Path(options.words).resolve())
    if BESIDE_THE_RELEASE.intersection(options.parts or PARTS):
        options.release = installed_release()

    machine = f"{core_count()} cores; {platform.machine()}; Python {platform.python_version()}"
    print(f"{choose_backend().description}; {machine}\n\n{HEADING}")
    figures, notes = [], []
    for part in options.parts or PARTS:
        for found in PARTS[part](options):
            (figures if isinstance(found, Figure) else notes).append(found)
            if isinstance(found, Figure):
                print(found.row(), flush=True)
    print("", *notes, sep="\n")
    if options.plot:
        plot.draw(figures, options.plot)


if __name__ == "__main__":
    main()
