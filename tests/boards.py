"""Boards and requests that several test modules use."""

from boggle_lsp.engine.model.board import Board

SMALL = "C A T\nD O G\nS U N\n"
AUDIT = {"boardRows": ["CAT"], "candidateWord": "CAT", "callerMinimumWordLetters": 3}
# Params of boggle/generate that only a cancel ends.
ENDLESS = {"maximize": "score", "timeLimit": 3000}

# A path through all 36 tiles that no pruning settles within the budget.
HARD_ROWS = ["AAAAAA", "BAAAAA", "AAAAAA", "ABAAAA", "ABBBAA", "AAAAAA"]
HARD_WORD = "BAABAAABABAAAAAAAAAAAAAAAAAAAAABAAAA"


def board(rows, **shape):
    """Reads `"CAT/DOG"`, or the same with spaces between longer tiles."""
    split = str.split if " " in rows else list
    return Board.from_spellings([split(row) for row in rows.split("/")], **shape)
