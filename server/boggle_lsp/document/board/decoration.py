"""Drops the lines that are drawn around a board or between its rows."""

import re
from collections.abc import Sequence

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import BARS, Line, in_one_case, mostly_single
from boggle_lsp.document.board.source_code import declaration_end, is_lone_declaration
from boggle_lsp.document.diagnostic import Diagnostic, replacing

_BOX_LINE = rf"(?=.*(?:[+=\u2500\u2501\u2550]|--|:-|-:))[-+=:\s{BARS}\u2500-\u257f]++"
_CODE_FENCE = r"(?:```++|~~~++)(?:\w[\w+]*+| [a-z]++)?"
_EXCEL_SEPARATOR = "sep=.?"
_ONLY_BRACKETS = r"[\s,;]*+[\[\](){}][\s,;\[\](){}]*+"
_DECORATION = re.compile("|".join([_BOX_LINE, _CODE_FENCE, _EXCEL_SEPARATOR, _ONLY_BRACKETS]))
_SHORTEST_TABLE_RULE = re.compile(r"\|?-(?:\|-)++\|?")


def without_decoration(lines: Sequence[Line], diagnostics: list[Diagnostic]) -> list[Line]:
    """Drops box lines, table rules, fences, declarations, lone brackets and Excel's `sep=`.

    Hyphens that fit as a row of blocks are kept, with a warning.
    """
    content: list[Line] = []
    after_gap = False
    is_below_unboxed_row: bool | None = None  # judged once for each row, and only if it matters
    for number, line in enumerate(lines):
        text = line.text.strip()
        below = lines[number + 1 : number + 2]
        may_be_drawn = not text[:1].isalpha() or "=" in text
        is_decoration = may_be_drawn and (
            bool(_DECORATION.fullmatch(text)) or _is_only_a_declaration(line, below)
        )
        is_hyphens = may_be_drawn and len(text) > 1 and set(text) - {"|"} == {"-"}
        if is_hyphens and number == 1 and _is_table_rule(text, lines[0]):
            is_decoration = True
        elif is_hyphens and (beside := [*content[-1:], *below]):
            fits = all(other.width == line.width for other in beside)
            if fits and (not is_decoration or all(other.is_bare for other in beside)):
                is_decoration = False
                diagnostics.append(kinds.HYPHENS_AS_BLOCKS.at(line.span))
            elif len(beside) == 2 and "|" not in text:
                if is_below_unboxed_row is None:
                    is_below_unboxed_row = _is_unboxed_row(beside[0])
                if is_below_unboxed_row:
                    fix = replacing(line.span, "---")
                    diagnostics.append(kinds.SKIPPED_AS_BOX_LINE.at(line.span, fixes=[fix]))
        after_gap |= line.after_gap
        if not is_decoration:
            line.after_gap = after_gap
            after_gap = False
            is_below_unboxed_row = None
            content.append(line)
    return content


def _is_only_a_declaration(line: Line, below: Sequence[Line]) -> bool:
    if is_lone_declaration(line.text):
        return any(other.text.lstrip().startswith(("[", "{", "(")) for other in below)
    return declaration_end(line.source, line.start, line.end) > line.start and not line.rows


def _is_table_rule(text: str, heading: Line) -> bool:
    """Whether it is `|-|-|` under `| A | B |`. A row of blocks would be padded as the others."""
    return " | " in heading.text and bool(_SHORTEST_TABLE_RULE.fullmatch(text))


def _is_unboxed_row(line: Line) -> bool:
    has_bars = re.search(f"[{BARS}]", line.text)
    return not has_bars and (mostly_single(line.tokens) or in_one_case(line.text))
