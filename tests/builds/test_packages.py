"""The wheels and the sdist hold what they should, and the Linux wheel serves each Python."""

import json
import sys
import tarfile
import zipfile
from email import message_from_bytes

import pytest

from boggle_lsp.version import VERSION
from tests.builds.installs import PYTHONS, QUICK_TESTS, SDIST, run, wheel_for
from tests.wire import ROOT

LINUX = ["manylinux_2_17_x86_64", "manylinux_2_17_aarch64"]
PLATFORMS = [*LINUX, "win_amd64"]


@pytest.mark.parametrize("platform", LINUX)
def test_a_linux_wheel_needs_only_an_old_glibc(platform):
    report = run(sys.executable, "-m", "auditwheel", "show", wheel_for(platform))
    assert f'following platform tag: "{platform}"' in " ".join(report.split())


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_kernel_keeps_to_the_stable_abi(platform):
    report = run(sys.executable, "-m", "abi3audit", "--strict", "--report", wheel_for(platform))
    ((kernel,),) = (each["wheel"] for each in json.loads(report)["specs"].values())
    assert kernel["result"]["is_abi3"] and kernel["result"]["is_abi3_baseline_compatible"]


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_wheel_has_the_licence_of_each_word_list(platform):
    data = ROOT / "server/boggle_lsp/wordlists/data"
    notices = {file.name for file in (*data.glob("*-NOTICE"), *data.glob("*-COPYRIGHT"))}
    with zipfile.ZipFile(wheel_for(platform)) as wheel:
        metadata = message_from_bytes(wheel.read(f"boggle_lsp-{VERSION}.dist-info/METADATA"))
    licences = {name.rpartition("/")[2] for name in metadata.get_all("License-File")}
    assert licences == {"LICENSE", *notices}
    assert metadata["License-Expression"].startswith("MIT AND ")


def test_the_sdist_has_the_examples_and_no_tests():
    with tarfile.open(SDIST) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert {f"examples/{file.name}" for file in (ROOT / "examples").glob("*.boggle")} < names
    assert [name for name in names if name.startswith("tests") or name.endswith(".so")] == []


@pytest.mark.parametrize(
    ("python", "version", "tests"),
    [("linux-64", "3.11", "tests/engine"), ("newest", "3.14", "tests")],
)
def test_the_one_wheel_passes_the_tests_on(tmp_path, python, version, tests):
    """The checkout's own tests run on 3.11, so there only the kernel is new."""
    run(PYTHONS / python / "bin/python", "-m", "venv", tmp_path)
    programs = tmp_path / "bin"
    run(programs / "pip", "install", "--quiet", f"{wheel_for(LINUX[0])}[test]")
    assert run(programs / "python", "--version").startswith(f"Python {version}.")
    assert "compiled kernel" in run(programs / "boggle-lsp", "--version")
    assert " passed" in run(programs / "python", *QUICK_TESTS, tests)


def test_the_release_workflow_passes_actionlint():
    assert run(PYTHONS / "actionlint/bin/actionlint", ".github/workflows/release.yml") == ""


@pytest.mark.parametrize("system", ["linux", "macos"])
def test_cibuildwheel_accepts_its_settings(system):
    builds = run(
        sys.executable, "-m", "cibuildwheel", "--print-build-identifiers", "--platform", system
    )
    assert [build.split("-")[0] for build in builds.split()] == ["cp311", "cp314"]
