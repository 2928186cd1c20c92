import shutil
import subprocess

import pytest

from tests.wire import ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the files that git would take, with nothing built."""
    folder = tmp_path_factory.mktemp("checkout")
    listed = subprocess.check_output(
        ["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in listed.split("\0")[:-1]:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
