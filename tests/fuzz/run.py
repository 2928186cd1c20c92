"""Runs coverage-guided fuzzing on one parser: `python -m tests.fuzz.run TARGET SECONDS`.

The corpus, and any input that crashes or stalls, are kept in `build/fuzz/TARGET`.
"""

import sys
from pathlib import Path

import atheris

STALL = 5  # seconds for one input
LONGEST_INPUT = 4096  # bytes


def main():
    name, seconds = sys.argv[1:]
    with atheris.instrument_imports(include=["boggle_lsp"], enable_loader_override=False):
        from tests.fuzz.targets import SEEDS, TARGETS
    folder = Path("build/fuzz", name)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name]):
        (corpus / f"seed-{number}").write_bytes(seed.encode())
    limits = [f"-max_total_time={seconds}", f"-timeout={STALL}", f"-max_len={LONGEST_INPUT}"]
    output = [f"-artifact_prefix={folder}/", "-verbosity=0", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *limits, *output], TARGETS[name])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
