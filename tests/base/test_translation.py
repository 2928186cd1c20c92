"""The catalogues hold exactly the messages that the source marks with `tr`."""

import re
import subprocess
import sys

import polib
import pytest

from boggle_lsp.base.translation import CATALOGUES, ENGLISH, translator_for
from boggle_lsp.game.goal import Goal
from boggle_lsp.rules.straight import DIRECTION_NAMES

CODES = sorted(path.stem for path in CATALOGUES.glob("*.po"))
# A call looks the same in Python, Jinja and JavaScript. A long message may be in several pieces.
TEXT = r'((?:"[^"\n]*"\s*)+)'
CALL = re.compile(rf"\btr\(\s*{TEXT}(?:,\s*{TEXT})?")
# These reach `tr` in a variable.
NAMED = [
    *DIRECTION_NAMES.values(),
    *(text for goal in (Goal, *Goal.__subclasses__()) for text in (goal.title, goal.theme_heading)),
]


def marked_messages():
    """Returns each message with its plural, which is empty if it has none."""
    messages = {(text, "") for text in NAMED}
    for path in CATALOGUES.parent.parent.rglob("*"):
        if path.suffix in (".py", ".html", ".svg", ".js"):
            for call in CALL.findall(path.read_text(encoding="utf-8")):
                messages.add(tuple("".join(text.split('"')[1::2]) for text in call))
    return messages


def entries_of(code):
    return polib.pofile(str(CATALOGUES / f"{code}.po"), check_for_duplicates=True)


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}?|\}", text))


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing(code):
    translated = {(each.msgid, each.msgid_plural) for each in entries_of(code).translated_entries()}
    missing = [
        polib.POEntry(msgid=text, msgid_plural=plural, msgstr_plural=plural and {0: "", 1: ""})
        for text, plural in sorted(marked_messages() - translated)
    ]
    assert not missing, f"Translate these in {code}.po:\n\n" + "\n".join(map(str, missing))


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_unused(code):
    assert {(each.msgid, each.msgid_plural) for each in entries_of(code)} <= marked_messages()


@pytest.mark.parametrize("code", CODES)
def test_a_translation_has_its_messages_placeholders(code):
    for entry in entries_of(code):
        wanted = placeholders(entry.msgid + entry.msgid_plural)
        *earlier, last = map(placeholders, forms_of(entry))
        assert last == wanted, entry.msgid
        # A singular may spell its number out.
        assert all(each | {"{count}"} == wanted for each in earlier), entry.msgid


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_says_who_wrote_it(code):
    assert "model-written" in entries_of(code).header


def test_french_has_a_no_break_space_before_its_high_punctuation():
    texts = [form for entry in entries_of("fr") for form in forms_of(entry)]
    assert [text for text in texts if re.search(r"[^\xa0][:;!?»]|«[^\xa0]", text)] == []


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["0 points", "1 point", "12,345 points", "1.5", "A, E or O"]),
        ("it", ["0 points", "1 point", "12,345 points", "1.5", "A, E or O"]),
        ("fr", ["0 point", "1 point", "12\u202f345 points", "1,5", "A, E ou O"]),
        ("de", ["0 Punkte", "1 Punkt", "12.345 Punkte", "1,5", "A, E oder O"]),
        ("es", ["0 puntos", "1 punto", "12.345 puntos", "1,5", "A, E u O"]),
    ],
)
def test_plurals_numbers_and_lists(code, written):
    tr = translator_for(code)
    points = [tr("{count} point", "{count} points", count=count) for count in (0, 1, 12345)]
    assert [*points, tr.number(1.5), tr.either("AEO")] == written


def test_a_value_is_never_read_as_a_placeholder():
    assert ENGLISH("by {author}", author="{count} {") == "by {count} {"


def test_english_reads_no_catalogue():
    script = "import sys, boggle_lsp; boggle_lsp.export('C A T', 'page'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "jinja2" in modules and "polib" not in modules
