"""The docs must not drift from the code."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boggle_lsp.base.schemas import kebab_case, load_schema
from boggle_lsp.document.settings import PRESETS, SETTING_SCHEMAS
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.language import languages
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.lsp.features.commands import COMMANDS
from boggle_lsp.requests.dispatch import METHODS
from boggle_lsp.rules.unwanted import RUDE_WORD
from scripts.make_diagnostics_page import declared_kinds
from tests.marked import analyse
from tests.shown_boards import rude_words_in_file, rude_words_in_text
from tests.wire import PATIENCE, ROOT

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
RUNNERS = {
    "sh": ["sh", "-ec"],
    "python": [sys.executable, "-c"],
    "js": ["node", "--input-type=module", "-e"],
}
EXAMPLE = re.compile(r"```(sh|python|js)\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)
SAVED_FILE = re.compile(r"\sas `([\w.]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)
LOCAL_LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
WITH_EXAMPLES = [path for path, text in PAGES.items() if EXAMPLE.search(text)]
OTHER_TEXTS_THAT_USERS_READ = (
    "CHANGELOG.md",
    "editor-clients/*/README.md",
    "editor-clients/neovim/doc/*.txt",
    "editor-clients/vscode/package.json",
    "examples/*.py",
    "schemas/*.json",
    "server/boggle_lsp/features/completion/snippets.py",
    "server/boggle_lsp/cli/**/*.py",
    "server/boggle_lsp/__init__.py",
)


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.mark.posix("runs shell scripts")
@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.name)
def test_examples_run_and_print_what_is_shown(path, tmp_path):
    """A page's examples run in turn in one folder, with the files that it tells readers to save."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for name, content in SAVED_FILE.findall(PAGES[path]):
        (tmp_path / name).write_text(content, encoding="utf-8")
    for example in EXAMPLE.finditer(PAGES[path]):
        run_example(*example.groups(), tmp_path)
    for made in tmp_path.glob("*.boggle"):
        assert rude_words_in_file(made.read_text(encoding="utf-8")) == [], made.name


def run_example(language, code, shown, folder):
    if not shutil.which("chromium"):
        code = re.sub(r"(-o \S+)\.pdf", r"\1.html", code)
    for tool in [RUNNERS[language][0], *re.findall(r"\bjq\b", code)]:
        if not shutil.which(tool) and not os.environ.get("CI"):
            pytest.skip(f"{tool} is not installed")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    options = {
        "cwd": folder,
        "env": environment,
        "capture_output": True,
        "encoding": "utf-8",
        "timeout": PATIENCE,
    }
    ran = subprocess.run([*RUNNERS[language], code], **options)
    stated = re.search(r"# exits with (\d)", code)
    assert (ran.returncode, ran.stderr) == (int(stated[1]) if stated else 0, ""), code
    assert shown is None or ran.stdout == shown
    assert rude_words_in_text(ran.stdout) == [], code


def test_sample_files_are_clean():
    samples = re.findall(r"```boggle\n(.*?)```", page("format.md"), re.DOTALL)
    assert samples
    assert [p for text in samples for p in diagnose(analyse(text), Cancel()) if p.is_serious] == []


@pytest.mark.parametrize("pattern", ["README.md", "docs/*.md", *OTHER_TEXTS_THAT_USERS_READ])
def test_no_board_that_is_shown_spells_a_rude_word(pattern):
    paths = sorted(ROOT.glob(pattern))
    assert paths
    on_purpose = RUDE_WORD.example.replace("\n", "⏎")
    for path in paths:
        text = path.read_text(encoding="utf-8").replace(on_purpose, "")
        for passage in phrases_in_python(text) if path.suffix == ".py" else [text]:
            assert rude_words_in_text(passage) == [], path


def phrases_in_python(source):
    """Returns the docstrings, help texts, messages and templates: the strings with a space."""
    values = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return [value for value in values if isinstance(value, str) and " " in value]


def test_only_the_example_of_the_rude_word_warning_spells_one():
    examples = {kind.code: kind.example for kind in declared_kinds()}
    files = {code: text.strip("`") for code, text in examples.items() if text.startswith("`")}
    assert [code for code, text in files.items() if rude_words_in_file(text)] == ["rude-word"]


@pytest.mark.parametrize(
    "text",
    [
        "```boggle\nwrap: true\nA P C R\n```",
        "```text\n  C1   R2  │  DL .\n  Qu   A3  │  .  .\n  X    P4  │  .  .\n```",
        "```text\nC₄TL R₁\nP₄   A₁DW\n```",
        "```text\nnote\nrules: word-find\n\nC R A P\nL M N E\n\nwords:\nAN\n```",
        "```sh\nprintf 'rules: big\\nC R\\nA P\\n' | boggle-lsp check -\n```",
        "```sh\nprintf '%s\\n' 'C R' 'A P' | boggle-lsp check -\n```",
        "```sh\nprintf 'ab/cd\\ncrxxpaxxxxxxxxxx\\n' | boggle-lsp score\n```",
        'solve({"board": ["CR", ["A", "P"]]})',
        "```boggle\nrules: word-find\nstraight: e s\n\nE F T W\nL M N E\n```",
        "Type `cr/ap`.",
        'Type `"crx pax xxx"`.',
        "| `CR⏎⏎AP` |",
        "| `**C**-R⏎A-P` |",
    ],
)
def test_a_rude_board_is_noticed_in_each_notation(text):
    assert rude_words_in_text(text)


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("requests.md", METHODS),
        ("requests.md", COMMANDS),
        ("format.md", list(map(kebab_case, SETTING_SCHEMAS))),
        ("games.md", PRESETS),
        ("word-lists.md", languages()),
        ("generating.md", DICE_SETS),
        ("requests.md", load_schema("error.schema.json").properties["code"].choices),
    ],
)
def test_each_name_has_its_entry(name, terms):
    assert [term for term in terms if f"`{term}`" not in page(name)] == []


def test_links_lead_somewhere():
    for path in [*PAGES, ROOT / "CHANGELOG.md", *ROOT.glob("editor-clients/*/README.md")]:
        for target, anchor in LOCAL_LINK.findall(path.read_text(encoding="utf-8")):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), (path.name, target)
            assert not anchor or anchor in anchors(PAGES[linked]), (path.name, target, anchor)


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[ROOT / "README.md"]
    assert [
        path.name for path in ROOT.glob("docs/*.md") if f"(docs/{path.name})" not in readme
    ] == []
