"""Solve, check and witness Boggle boards. These names are public; every module below is private.

A `source` is the text of a `.boggle` file, or its JSON model. Settings are keywords in snake case,
such as `min_letters=4`, and override the source's own. Results are those of the `boggle/*` methods
of the same names.
"""

from boggle_lsp.api.results import (
    Candidate,
    Checked,
    Parsed,
    Problem,
    Solved,
    SolvedWord,
    Witnessed,
)
from boggle_lsp.public import BoggleError, check, parse, solve, witness
from boggle_lsp.version import VERSION as __version__

__all__ = [
    "BoggleError",
    "Candidate",
    "Checked",
    "Parsed",
    "Problem",
    "Solved",
    "SolvedWord",
    "Witnessed",
    "__version__",
    "check",
    "parse",
    "solve",
    "witness",
]
