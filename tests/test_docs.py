"""The docs must not drift from the code."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.analysis.study import Analysis
from boggle_lsp.api.methods import METHODS
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.problems import CODES
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.dice import DICE_SETS
from boggle_lsp.lsp.features.commands import COMMANDS
from boggle_lsp.wordlists.language import languages
from tests.wire import PATIENCE, ROOT

EDITOR_PAGES = ("vscode.md", "neovim.md", "other-editors.md")  # `make test-editors` runs their snippets
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
RUNNERS = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"], "js": ["node", "--input-type=module", "-e"]}
EXAMPLES = [
    pytest.param(*match.groups(), id=f"{path.name}:{text.count(chr(10), 0, match.start()) + 1}")
    for path, text in PAGES.items()
    if path.name not in EDITOR_PAGES
    for match in re.finditer(r"```(sh|python|js)\n(.*?)```\n(?:\n```text\n(.*?)```)?", text, re.DOTALL)
]


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.mark.parametrize(("language", "code", "shown"), EXAMPLES)
def test_examples_run_and_print_what_is_shown(language, code, shown):
    for tool in [RUNNERS[language][0], *re.findall(r"\bjq\b", code)]:
        if not shutil.which(tool) and not os.environ.get("CI"):
            pytest.skip(f"{tool} is not installed")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    options = {"cwd": ROOT, "env": environment, "capture_output": True, "encoding": "utf-8", "timeout": PATIENCE}
    ran = subprocess.run([*RUNNERS[language], code], **options)
    assert (ran.returncode in (0, 1), ran.stderr) == (True, "")  # 1 is a finding, such as a word that fails
    assert shown is None or ran.stdout == shown


def test_each_diagnostic_has_an_entry_whose_example_gives_it():
    entries = dict(re.findall(r"(?m)^\| `([a-z-]+)` \| (.*?) \| .+ \|$", page("diagnostics.md")))
    assert set(entries) == set(CODES)
    for code, example in entries.items():
        if example.startswith("`"):
            assert code in [p.code for p in diagnose(Analysis(example.strip("`").replace("⏎", "\n")), Cancel())]


def test_sample_files_are_clean():
    samples = re.findall(r"```boggle\n(.*?)```", page("format.md"), re.DOTALL)
    assert [[p for p in diagnose(Analysis(text), Cancel()) if p.serious] for text in samples] == [[]] * 3


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("requests.md", METHODS),
        ("editing.md", COMMANDS),
        ("format.md", [*map(settings.kebab, settings.SCHEMAS), *settings.PRESETS]),
        ("word-lists.md", languages()),
        ("generating.md", DICE_SETS),
        ("requests.md", schemas.load("error.schema.json")["properties"]["code"]["enum"]),
    ],
)
def test_each_name_has_its_entry(name, terms):
    assert [term for term in terms if f"`{term}`" not in page(name)] == []


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), (path.name, target)
            headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(linked, ""))
            assert not anchor or anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
