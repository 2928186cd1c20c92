"""Check, solve, make and export letter grids. Only these names are public, and no module below.

A `source` is the text of a `.boggle` file, or its JSON model. Settings are keywords in snake case,
such as `min_letters=4`, and override the source's own. Results are those of the `boggle/*` methods
of the same names.
"""

from boggle_lsp.public import (
    BoggleError,
    check,
    export,
    generate,
    locate,
    move,
    parse,
    score,
    simulate,
    solve,
    trace,
    witness,
)
from boggle_lsp.requests.results import (
    Candidate,
    Checked,
    Exported,
    GeneratedPuzzle,
    GeneratedPuzzles,
    Located,
    Moved,
    Parsed,
    Problem,
    Scored,
    Simulated,
    Solved,
    SolvedWord,
    Traced,
    TraceStep,
    Witnessed,
)
from boggle_lsp.version import VERSION as __version__

__all__ = [
    "BoggleError",
    "Candidate",
    "Checked",
    "Exported",
    "GeneratedPuzzle",
    "GeneratedPuzzles",
    "Located",
    "Moved",
    "Parsed",
    "Problem",
    "Scored",
    "Simulated",
    "Solved",
    "SolvedWord",
    "TraceStep",
    "Traced",
    "Witnessed",
    "__version__",
    "check",
    "export",
    "generate",
    "locate",
    "move",
    "parse",
    "score",
    "simulate",
    "solve",
    "trace",
    "witness",
]
