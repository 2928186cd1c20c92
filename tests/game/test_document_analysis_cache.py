import gc
import json
import math
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.json import reader
from boggle_lsp.document.json.parser import JsonParser
from boggle_lsp.document.spans import Span
from boggle_lsp.document.text.part import Part
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Preferences
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.navigation import word_list_links
from boggle_lsp.features.outline import folds, symbols
from boggle_lsp.features.quick_fixes import quick_fixes
from boggle_lsp.lsp.diagnostics import lsp_diagnostics
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.whole_document import code_lenses, document_symbols, semantic_tokens
from boggle_lsp.lsp.request import Client, Request
from boggle_lsp.lsp.transport.jobs import Job
from tests.document.texts import many, plausible
from tests.marked import analyse, forbid_searches, lenses

CLIENT = Client(
    {
        "textDocument": {
            "publishDiagnostics": {"relatedInformation": True},
            "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        }
    }
)
NO_SPOILERS = Preferences(hide_spoilers=True)
DEFAULTS = ["avoid: cat, x1\n", "min-words: 90\nspangram: dog\n", "dictionary: odd.txt\nq: 7\n"]
PUZZLES = [
    "C A T\nD O G\n\nwords:\ncat\ncat\ntoad # 😀\n",
    "CAT\nDOG\n",
    "Sunday\n",
    "# two lines\n# of comments\n",
    "",
    "dictionary: odd.txt\nT E\nA S\n\ntea\n",
    "dictionary: englsh\nT E\nA S\n",
    "T E\nA S\nplayer Ann: tea, sea\nplayer Bo: tea, set\n",
    "special-tiles: true\nA/E T\nRE- S\n\nrest\n",
    "A/E T\nRE- S\n",
]
TYPED = ["", "", "a", "T ", "é", "\n", "\r", "\r\n", "-", "#", ":", "\ufeff", "{", "---", "\n---\n"]

packs = st.builds(
    lambda defaults, parts, ending: "---\n".join(defaults + parts).replace("\n", ending),
    st.lists(st.sampled_from(DEFAULTS), max_size=1),
    st.lists(st.sampled_from(PUZZLES), min_size=1, max_size=6),
    st.sampled_from(["\n", "\r\n", "\r"]),
)

JSON_DEFAULTS = [
    {},
    {"avoid": ["cat", "x1"]},
    {"minWords": 90, "spangram": "dog"},
    {"dictionary": "odd.txt", "q": 7, "titel": ""},
]
JSON_PUZZLES = [
    {"board": ["CAT", "DOG"], "words": ["cat", "cat", "toad", "😀"]},
    {"board": ["CAT", "DO"], "title": "Sunday", "minLeters": 2},
    {"dictionary": "odd.txt", "board": ["T E", "A S"], "words": ["tea"]},
    {"dictionary": "englsh", "board": ["TE", "AS"]},
    {"board": ["TE", "AS"], "players": {"Ann": ["tea", "sea"], "Bo": ["tea", "set"]}},
    {"specialTiles": True, "board": ["A/E T", "RE- S"], "words": ["rest"]},
    {"rows": ["AB", "CD"]},
    7,
]

json_packs = st.builds(
    lambda before, puzzles, after, indent: json.dumps(
        before | {"puzzles": puzzles} | after, indent=indent, ensure_ascii=False
    ),
    st.sampled_from(JSON_DEFAULTS),
    st.lists(st.sampled_from(JSON_PUZZLES), min_size=1, max_size=6),
    st.just({}) | st.sampled_from(JSON_DEFAULTS),
    st.sampled_from([None, 0, 2]),
)
edits = st.tuples(
    st.integers(0, 10_000),
    st.sampled_from([0, 0, 0, 1, 1, 4, 30]),
    st.sampled_from(TYPED) | st.sampled_from([f"{part}---\n" for part in DEFAULTS + PUZZLES]),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists")
    (path / "odd.txt").write_text("cat\ntea\ndog\nx1\n")
    return path


@pytest.fixture(scope="module", autouse=True)
def small_limits_and_old_files():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("boggle_lsp.base.files._CLOCK_TICK", -math.inf)
        patch.setattr("boggle_lsp.lsp.diagnostics._MOST_SHOWN", 12)
        yield


def answers(analysis):
    job = Job(1, "any", print)
    cancel = job.cancel
    snapshot = Snapshot("file:///a%20b", 1, analysis)
    request = Request(snapshot, CLIENT, Preferences(), job, None)
    return {
        "diagnostics": diagnose(analysis, cancel),
        "published": lsp_diagnostics(snapshot, CLIENT, Preferences(), cancel),
        "without spoilers": lsp_diagnostics(snapshot, CLIENT, NO_SPOILERS, cancel),
        "lenses": list(lenses(analysis, cancel)),
        "sent lenses": code_lenses(request, None),
        "sent symbols": document_symbols(request, None),
        "sent tokens": semantic_tokens(request, None)["data"],
        "lenses without totals": list(lenses(analysis, cancel, show_totals=False)),
        "symbols": symbols(analysis),
        "folds": list(folds(analysis)),
        "links": word_list_links(analysis),
    }


def fixes(analysis):
    return list(quick_fixes(analysis, Span(0, len(analysis.text)), Cancel(), suggest_words=False))


@many
@given(packs | packs | plausible, st.lists(st.tuples(edits, st.booleans()), min_size=1, max_size=5))
def test_any_edits_end_in_what_a_fresh_reading_gives(folder, text, steps):
    analysis = analyse(text, folder)
    answers(analysis)
    for (place, removed, typed), is_looked_at in steps:
        start = place * 7919 % (len(text) + 1)
        text = text[:start] + typed + text[start + removed :]
        analysis = analyse(text, folder, previous=analysis)
        if is_looked_at:
            assert answers(analysis) == answers(analyse(text, folder))
    fresh = analyse(text, folder)
    assert (answers(analysis), fixes(analysis)) == (answers(fresh), fixes(fresh))


@many
@given(json_packs, st.data())
def test_any_edits_to_json_end_in_what_a_fresh_reading_gives(folder, text, data):
    """Most edits are at the start of a string or of an object, where JSON stays valid."""
    analysis = analyse(text, folder)
    answers(analysis)
    for _ in range(data.draw(st.integers(1, 4))):
        sign, typed = data.draw(
            st.tuples(st.just('"'), st.sampled_from(["a", "T", "é", " "]))
            | st.tuples(st.sampled_from("[{,"), st.sampled_from([" ", "\n", "\r\n"]))
            | st.tuples(st.just("["), st.sampled_from(['"act", ', '{"board": ["AT"]}, ']))
            | st.tuples(st.sampled_from('"{}]'), st.sampled_from(["", ",", '"', '"board": 1, ']))
        )
        start = data.draw(
            st.sampled_from([at + 1 for at, c in enumerate(text) if c == sign] or [0])
        )
        text = text[:start] + typed + text[start + (0 if typed else 1) :]
        analysis, fresh = analyse(text, folder, previous=analysis), analyse(text, folder)
        assert answers(analysis) == answers(fresh)
    assert fixes(analysis) == fixes(fresh)


def test_a_warning_without_its_spoilers_moves_with_its_puzzle():
    text = "A B\n---\nC A T\navoid: cat\n"
    before = analyse(text)
    answers(before)
    assert answers(analyse(f"#\n{text}", previous=before)) == answers(analyse(f"#\n{text}"))


def numbered(count):
    puzzles = (f"title: <{number}>\n{PUZZLES[0]}" for number in range(count))
    return "---\n".join([DEFAULTS[0], *puzzles])


@pytest.mark.parametrize("number", [0, 4, 9])
@pytest.mark.parametrize("typed", ["[]", "a longer title", "two\n# lines"])
def test_an_edit_reads_only_its_own_puzzle(monkeypatch, number, typed):
    before = analyse(numbered(10))
    answers(before)
    spans = []

    def read_part(text, span, special_tiles):
        spans.append(span)
        return Part(text, span, special_tiles)

    monkeypatch.setattr("boggle_lsp.document.text.parser.Part", read_part)
    after = analyse(before.text.replace(f"<{number}>", typed), previous=before)
    answers(after)
    assert spans == [after.document.puzzles[number].span]


def numbered_json(count, below=None):
    puzzles = [{"title": f"<{number}>", **JSON_PUZZLES[0]} for number in range(count)]
    return json.dumps(JSON_DEFAULTS[1] | {"puzzles": puzzles} | (below or {}), indent=1)


@pytest.mark.parametrize("number", [0, 4, 9])
@pytest.mark.parametrize("below", [{}, {"rules": "big", "spangram": "dog"}])
@pytest.mark.parametrize("typed", ['a longer title"', 'new",', 'new", "title": "new"', "new"])
def test_an_edit_to_json_reads_only_its_own_puzzle(monkeypatch, number, below, typed):
    text = numbered_json(10, below)
    edited = text.replace(f'<{number}>"', typed)
    versions = [(each, answers(analyse(each))) for each in (edited, text)]
    analysis = analyse(text)
    answers(analysis)
    starts = []
    read_puzzle = reader._read_puzzle

    def recording(node, *more):
        starts.append(node.span.start)
        return read_puzzle(node, *more)

    monkeypatch.setattr(reader, "_read_puzzle", recording)
    for version, fresh in versions:
        analysis = analyse(version, previous=analysis)
        assert answers(analysis) == fresh
    assert starts == [analysis.document.puzzles[number].span.start] * 2


def test_the_parser_steps_over_the_puzzles_that_are_unchanged():
    text = numbered_json(10)
    parser = JsonParser(text.replace("<4>", "new"), earlier=analyse(text).document.items)
    parser.read_all()
    assert list(parser.pack.nodes) == [4, 9]


def test_searches_outlast_many_edits_to_another_puzzle(monkeypatch):
    analysis = analyse("title: a\n---\nC A T\n\ncat\n---\nD O G\n\ndog\n")
    answers(analysis)
    for _ in range(6):
        analysis = analyse(analysis.text + "\n", previous=analysis)
        answers(analysis)
    forbid_searches(monkeypatch)
    for old, new in (("title: a", "title: b"), ("title: b\n", "title: b\n---\nD O G\n")):
        analysis = analyse(analysis.text.replace(old, new), previous=analysis)
        assert answers(analysis)["lenses"]


@pytest.mark.parametrize("pack", [numbered, numbered_json])
def test_old_versions_are_freed_without_the_cycle_collector(request, pack):
    gc.disable()
    request.addfinalizer(gc.enable)
    analysis = analyse(pack(10))
    documents = []
    for number in range(10):
        answers(analysis)
        documents += map(weakref.ref, (analysis, analysis.document))
        documents.append(weakref.ref(analysis.document.read_puzzle))
        analysis = analyse(analysis.text.replace(f"<{number}>", "new"), previous=analysis)
    answers(analysis)
    assert not any(document() for document in documents)


@pytest.mark.parametrize("at_first", ["cat\n", None])
def test_a_changed_list_reaches_the_puzzles_that_were_not_edited(tmp_path, at_first):
    if at_first:
        (tmp_path / "list.txt").write_text(at_first)
    before = analyse("C A T\n---\ndictionary: list.txt\nD O G\n\ndog\n", tmp_path)
    answers(before)
    edited = analyse("\n" + before.text, tmp_path, previous=before)
    assert answers(edited) and not edited.lists_changed()
    (tmp_path / "list.txt").write_text("dog\ngod\n")
    assert edited.lists_changed()
    after = analyse(edited.text, tmp_path, previous=edited)
    assert answers(after) == answers(analyse(after.text, tmp_path)) != answers(edited)
    assert not after.lists_changed()


def test_a_list_that_may_have_changed_unnoticed_is_read_again(tmp_path, monkeypatch):
    signature = (1, 1, 4, 1)
    monkeypatch.setattr("boggle_lsp.base.files._CLOCK_TICK", math.inf)
    monkeypatch.setattr("boggle_lsp.base.files._signature", lambda _: signature)
    (tmp_path / "list.txt").write_text("cat\n")
    before = analyse("C A T\n---\ndictionary: list.txt\nD O G\n\ndog\n", tmp_path)
    old = answers(before)
    (tmp_path / "list.txt").write_text("dog\n")
    after = analyse(before.text, tmp_path, previous=before)
    assert answers(after) == answers(analyse(after.text, tmp_path)) != old


def test_other_folders_give_other_lists(folder, tmp_path):
    before = analyse(f"C A T\n---\n{PUZZLES[5]}", tmp_path)
    old = answers(before)
    after = analyse(before.text, folder, previous=before)
    assert answers(after) == answers(analyse(after.text, folder)) != old


def test_a_line_break_between_the_defaults_and_a_puzzle_changes_no_answer(folder):
    puzzle = {"board": ["CAT", "DOG"], "words": ["cat", "toad"]}
    before = analyse(json.dumps({"spangram": "dog", "puzzles": [puzzle] * 2}), folder)
    answers(before)
    text = before.text.replace("[{", "[\n{")
    assert answers(analyse(text, folder, previous=before)) == answers(analyse(text, folder))
