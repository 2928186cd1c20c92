"""Installed outside the checkout, the product solves a board."""

import json
import os
import subprocess
import sys

import pytest

from tests.boards import SMALL


@pytest.fixture(scope="module")
def sources(checkout, tmp_path_factory):
    for command in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@localhost", "commit", "-qm", "t"],
    ):
        subprocess.run(["git", *command], cwd=checkout, check=True)
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", dist, checkout], check=True, capture_output=True
    )
    return {
        "wheel": next(dist.glob("*.whl")),
        "sdist": next(dist.glob("*.tar.gz")),
        "git": f"git+{checkout.as_uri()}",
    }


@pytest.mark.parametrize(
    ("source", "environment", "kernel"),
    [
        ("wheel", {}, "compiled kernel"),
        ("sdist", {}, "compiled kernel"),
        ("git", {}, "compiled kernel"),
        ("sdist", {"CC": "no-such-compiler"}, "Python fallback"),
    ],
)
def test_an_install_solves_a_board(sources, tmp_path, source, environment, kernel):
    def run(program, *arguments, stdin=""):
        command = [tmp_path / "venv/bin" / program, *arguments]
        return subprocess.check_output(
            command, input=stdin, cwd=tmp_path, env=os.environ | environment, text=True
        )

    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    run("pip", "install", "--quiet", "--no-cache-dir", sources[source])
    assert kernel in run("boggle-lsp", "--version")
    assert "DOG" in [
        entry["word"]
        for entry in json.loads(run("boggle-lsp", "solve", "-", "--json", stdin=SMALL))["words"]
    ]
    assert "boggle/solve" in run(
        "boggle-lsp", "rpc", stdin='{"jsonrpc": "2.0", "id": 1, "method": "rpc.discover"}'
    )
    for form in ("sheet", "page"):  # these need the templates
        assert "<svg" in run("boggle-lsp", "export", "-", "--format", form, stdin=SMALL)
    assert list(tmp_path.glob("venv/lib/*/site-packages/boggle_lsp/wordlists/data/SCOWL-COPYRIGHT"))
