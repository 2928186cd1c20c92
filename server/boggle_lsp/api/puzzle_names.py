"""Names one puzzle of a pack in a message."""

from boggle_lsp.base.wording import clip
from boggle_lsp.document.syntax import Document


def puzzle_name(document: Document, index: int) -> str:
    """Returns a name such as `Puzzle 2 (Tuesday)`. Only a title of its own tells it apart."""
    title = document.puzzles[index].settings.get("title")
    if title and title.valid and title.value:
        return f"Puzzle {index + 1} ({clip(str(title.value))})"
    return f"Puzzle {index + 1}"
