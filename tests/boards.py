"""Boards and requests that several test modules use."""

from boggle_lsp.engine.board import Board

SMALL = "C A T\nD O G\nS U N\n"
AUDIT = {"boardRows": ["CAT"], "candidateWord": "CAT", "callerMinimumWordLetters": 3}
ENDLESS = {"maximize": "score", "timeLimit": 3000}  # params of boggle/generate that only a cancel ends

# A path through all 36 tiles that no pruning settles within the budget.
HARD_ROWS = ["AAAAAA", "BAAAAA", "AAAAAA", "ABAAAA", "ABBBAA", "AAAAAA"]
HARD_WORD = "BAABAAABABAAAAAAAAAAAAAAAAAAAAABAAAA"


def board(rows, **shape):
    """`"CAT/DOG"`, or with spaces between longer tiles."""
    return Board.from_rows([row.split() if " " in rows else list(row) for row in rows.split("/")], **shape)
