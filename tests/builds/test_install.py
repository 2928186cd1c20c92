"""Installed outside the checkout, the product solves a board."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.boards import SMALL
from tests.builds.installs import run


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


def test_make_install_compiles_the_kernel_once_there_is_a_compiler(checkout, tmp_path):
    clone = shutil.copytree(checkout, tmp_path / "clone", ignore=shutil.ignore_patterns("build"))
    for environment, kernel in (({"CC": "no-such-compiler"}, "Python fallback"), ({}, "compiled")):
        run("make", "install", cwd=clone, **environment)
        assert f"({kernel}" in run(clone / ".venv/bin/boggle-lsp", "--version")


def test_uv_compiles_the_kernel_with_the_flags_that_the_fallback_names(sources, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    run(programs / "pip", "install", "--quiet", "uv")
    install = (programs / "uv", "pip", "install", "--python", programs / "python", sources["sdist"])
    environment = {"UV_CACHE_DIR": str(tmp_path / "cache"), "UV_NATIVE_TLS": "1"}
    run(*install, CC="no-such-compiler", **environment)
    flags = run(programs / "boggle-lsp", "--version").partition("uv's ")[2].split()
    assert flags
    run(*install, *flags, **environment)
    assert "(compiled kernel, " in run(programs / "boggle-lsp", "--version")
