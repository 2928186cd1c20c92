"""What the fuzzer feeds: each parser of the project's own, with what must hold afterwards."""

import io
import json
from contextlib import suppress

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.json import encode_json
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.json.parser import parse_json
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.spans import apply_edits
from boggle_lsp.engine.budget import no_progress
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.features.completion.in_json import cursor_in_json
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.frames import read_frames
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.formats.reading import read_list


def _as_text(data):
    return data.decode("utf-8", "replace")


def text(data):
    """Any source is read, edited, formatted and converted, and every place is inside it."""
    source = _as_text(data)
    document = parse(source)
    puzzles = resolve_all(document)
    for puzzle in puzzles:
        assert puzzle.board or any(found.is_error for found in puzzle.diagnostics)
        spans = [*puzzle.tile_spans, *(found.span for found in puzzle.diagnostics)]
        spans += [tile.span for row in puzzle.syntax.grid.rows for tile in row.tiles]
        assert all(0 <= span.start <= span.end <= len(source) for span in spans)
    edits = CheckedEdits(puzzles[0])
    edits.sort_words()
    edits.remove_words({listed.span for listed in puzzles[0].candidates[::2]})
    edits.add_words("allow", ["word"])
    if (board := puzzles[0].board) and (turning := edits.turn_board(board.mirrored())):
        turned = resolve_all(parse(apply_edits(source, turning)))[0].board
        assert (turned.tiles, turned.premiums) == (
            board.mirrored().tiles,
            board.mirrored().premiums,
        )
    if (formatted := format_document(document)) is not None:
        assert [each.board for each in resolve_all(parse(formatted))] == [
            each.board for each in puzzles
        ]
        convert(document)


def json_text(data):
    """What the parser takes for sound JSON is what the standard library reads."""
    source = "{" + _as_text(data)
    root, diagnostics = parse_json(source)
    if not diagnostics:
        assert root.value == json.loads(source)
    cursor_in_json(source, len(source) // 2)
    text(source.encode())


def word_list(data):
    """Any bytes give words that are letters only, or a refusal."""
    with suppress(Unreadable):
        entries = Entries(languages()["en"])
        read_list(decode(data).text, entries, no_progress)
        assert all(map(is_word, entries.take_words(no_progress)))


def frames(data):
    """Any stream gives calls or errors, and each error can be sent."""
    errors = []
    for body in read_frames(io.BufferedReader(io.BytesIO(data)), errors.append):
        try:
            jsonrpc.read_call(jsonrpc.decode(body))
        except jsonrpc.RpcError as error:
            errors.append(error)
    assert all("error" in json.loads(encode_json(error.reply())) for error in errors)


TARGETS = {"text": text, "json": json_text, "words": word_list, "frames": frames}

SEEDS = {
    "text": [
        "title: A\nrules: big\n4x4\nC A T S\nD O G E # x\nQu I N L\nA T E R\n\n- [x] cat (3)\n",
        "allow: a\n---\nSunday\n| A | B |\n|:-:|---|\n| **C** | D |\nplayer Ann: ab, cd\navoid: x",
        "char b[2][2] = {{'G','O'},\n{'A','T'}};\n",
        "language: tr\nscoring: [1,2]\nboard: ab/cd\nwords:\n[\"ab\",\n 'cd']\n",
        "rules: wordament\nUN- O/I\nT -ED\n\nvalues: 12 . / . 0\nmultipliers:\nDL . # x\n.4w\n",
        "straight: e s\nletter-values: A=1\nlength-factor: 1 1.5\ndice: AB C|Th\n---\nA B/C D\n",
        "2\n2\nमि\nत्र\n🇧\n?\n",
    ],
    "json": [
        '"board": ["C A T", ["D", "O", "G"]], "words": ["c\\u0061t", 1], "players": {"A": []}}',
        '"minLetters": 4, "puzzles": [{"board": "ab/cd", "scoring": [1, 2.0e1], "wrap": true}]}',
        '"specialTiles": true, "board": ["A/E -S"], "values": [[1, null]], "multipliers": "TL ."}',
        '"boardRows": ["CAT"], "candidateWord": "CAT", "callerMinimumWordLetters": 3}',
    ],
    "words": [
        'Animals\nrank,word,count\n1,cat,5.5\n2,"dog",3\n',
        "# note\nCAT\ta pet\nDOG dög\n3\ncat/S\n",
        '```json\n{"cat": "a pet", "dog": 1}\n```',
    ],
    "frames": [
        'Content-Length: 40\r\nContent-Type: x\r\n\r\n{"jsonrpc":"2.0","id":1,"method":"exit"}'
    ],
}
