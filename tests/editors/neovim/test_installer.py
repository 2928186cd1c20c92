""":Boggle install and build.lua, in a copy of the clone that has no .venv."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.editors.neovim.boards import SUNDAY
from tests.editors.neovim.editor import PLUGIN, ROOT

INSTALL_PATIENCE = 600
FOR_PIP = re.compile(r"PIP_.*|.*_PROXY|SSL_CERT_.*|.*_CA_BUNDLE", re.IGNORECASE)

# It logs its arguments, and its `venv` and `pip` make what the real ones would.
STAND_IN_PYTHON = f"""#!/bin/sh
PATH=/usr/bin:/bin
echo "$*" >>"$HOME/python.log"
case "$*" in
  --version) echo Python 3.12.0 ;;
  *"-m venv"*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
  *"pip install"*) ln -sf '{ROOT}/.venv/bin/boggle-lsp' "$(dirname "$0")" ;;
esac
"""

# What lazy.nvim does with the spec: it runs the build in a coroutine, and then the config.
PLUGIN_MANAGER = """
local plugin = { dir = vim.fn.expand("~/boggle-lsp") }
local build = coroutine.create(assert(loadfile(plugin.dir .. "/" .. spec.build)))
while coroutine.status(build) ~= "dead" do
  local _, said = assert(coroutine.resume(build))
  vim.g.build_said = said or vim.g.build_said
  vim.wait(1)
end
spec.config(plugin, spec.opts)
"""


@pytest.fixture
def clone(nvim):
    """Has only the plugin, and PATH has only the programs that a test adds."""
    folder = nvim.home / "boggle-lsp"
    folder.unlink()
    shutil.copytree(PLUGIN, folder / "editor-clients/neovim")
    (folder / "server/boggle_lsp").mkdir(parents=True)
    nvim.environment["PATH"] = str(nvim.home / "bin")
    return folder


def add_program(nvim, name, text):
    nvim.write(name, text).chmod(0o755)


def failing_at(arguments, script):
    return STAND_IN_PYTHON.replace("  --version)", f'  *"{arguments}"*) {script} ;;\n  --version)')


def install(nvim):
    """Returns the message that the install ends with."""

    def endings():
        return [text for text in nvim.said() if re.match("Installed|The server was not inst", text)]

    earlier = len(endings())
    nvim.command("Boggle install")
    nvim.wait(lambda: endings()[earlier:], "the install", INSTALL_PATIENCE)
    return endings()[earlier]


def test_a_real_install_with_no_compiler_serves_and_tells_of_the_fallback_once(nvim, clone):
    built = shutil.ignore_patterns("*.so", "*.egg-info", "__pycache__")
    for folder in ("server", "schemas", "examples"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=built, dirs_exist_ok=True)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, clone)
    for folder in (".config/pip", ".cache/pip"):
        if (Path.home() / folder).exists():
            (nvim.home / folder).parent.mkdir(exist_ok=True)
            (nvim.home / folder).symlink_to(Path.home() / folder)
    (nvim.home / "bin").mkdir()
    (nvim.home / "bin/python3").symlink_to(Path(sys.executable).resolve())
    nvim.environment |= {name: os.environ[name] for name in filter(FOR_PIP.fullmatch, os.environ)}
    nvim.environment["CC"] = "no-such-compiler"
    nvim.columns = 80
    nvim.write("board.boggle", SUNDAY)
    nvim.write("other.boggle", "C A\nT S\n")
    nvim.start("board.boggle")
    nvim.sees("was not found")

    assert re.match(r"Installed boggle-lsp [\d.]+\.(?! )", install(nvim))
    nvim.sees("4×4 · ", "fallback")
    assert "was not found" not in nvim.screen()
    assert not list(clone.glob(".venv/bin/pytest"))
    assert "Press ENTER" not in nvim.screen()
    nvim.command("edit other.boggle")
    nvim.sees("2×2 · ")
    assert len([text for text in nvim.said() if "fallback" in text]) == 1
    nvim.command("checkhealth boggle")
    nvim.becomes("vim.bo.filetype", "checkhealth")
    nvim.sees("WARNING boggle-lsp ")


def test_the_lazy_spec_builds_and_gives_the_file_type_and_the_help(nvim, clone):
    add_program(nvim, "bin/python3", STAND_IN_PYTHON)
    readme = (PLUGIN / "README.md").read_text(encoding="utf-8")
    (spec,) = re.findall(r"^```lua\n(\{.*?)^```", readme, re.DOTALL | re.MULTILINE)
    nvim.init = f"vim.go.loadplugins = false\nlocal spec = {spec}{PLUGIN_MANAGER}"
    nvim.open(SUNDAY)
    assert nvim.lua("vim.g.build_said").startswith("Installed boggle-lsp ")
    nvim.command("help boggle-install")
    nvim.sees("Installing the server")


def test_from_a_shell_the_status_tells_how_it_went(nvim, clone):
    def build():
        command = [nvim.program, "-l", "editor-clients/neovim/build.lua"]
        ran = subprocess.run(
            command, cwd=clone, env=nvim.environment, capture_output=True, text=True, timeout=60
        )
        return ran.returncode, ran.stderr

    status, said = build()
    assert status == 1 and "Python 3.11 or later is needed, but none is on PATH" in said
    add_program(nvim, "bin/python3", STAND_IN_PYTHON)
    status, said = build()
    assert status == 0 and "Installed boggle-lsp " in said


def test_an_old_python_is_named_and_passed_over(nvim, clone):
    add_program(nvim, "bin/python3", "#!/bin/sh\necho Python 3.9.2\n")
    add_program(nvim, "python", STAND_IN_PYTHON)
    nvim.environment["PATH"] += ":."
    nvim.start()
    assert re.search(r"3\.11 or later is needed, but .*/python3 is Python 3\.9\.2", install(nvim))
    add_program(nvim, "bin/python3.12", STAND_IN_PYTHON)
    assert "Installed" in install(nvim)


def test_a_half_made_environment_is_removed(nvim, clone):
    python = failing_at("-m venv", 'mkdir "$4"; echo "Error: no ensurepip" >&2; exit 1')
    add_program(nvim, "bin/python3", python)
    nvim.start()
    assert re.search(r"creating \.venv \(Error: no ensurepip\).*python3-venv", install(nvim))
    assert not (clone / ".venv").exists()


def test_an_environment_that_exists_is_added_to_and_the_server_restarts(nvim, clone):
    add_program(nvim, "boggle-lsp/.venv/bin/python", failing_at("pip --version", "exit 1"))
    tool = nvim.write("boggle-lsp/.venv/bin/pytest", "")
    (clone / ".venv/bin/boggle-lsp").symlink_to(ROOT / ".venv/bin/boggle-lsp")
    nvim.open(SUNDAY)
    assert "Installed" in install(nvim)
    asked = (nvim.home / "python.log").read_text()
    assert "-m ensurepip" in asked and f"--editable {clone}\n" in asked
    assert "-m venv" not in asked and tool.exists()
    nvim.becomes("vim.tbl_map(function(client) return client.id end, vim.lsp.get_clients())", [2])
    nvim.sees("4×4 · ")


def test_when_pip_fails_the_old_server_goes_on(nvim, clone):
    python = failing_at("pip install", "echo ERROR: No matching distribution; echo bye; exit 1")
    add_program(nvim, "boggle-lsp/.venv/bin/python", python)
    (clone / ".venv/bin/boggle-lsp").symlink_to(ROOT / ".venv/bin/boggle-lsp")
    nvim.open(SUNDAY)
    said = re.search(r"\(ERROR: No matching distribution\).*The log is (.*)\.$", install(nvim))
    assert said and Path(said[1]).read_text().endswith("bye\n")
    nvim.attaches()
    nvim.sees("4×4 · ")


def test_a_broken_environment_is_left_for_the_user_to_delete(nvim, clone):
    add_program(nvim, "bin/python3", STAND_IN_PYTHON)
    kept = nvim.write("boggle-lsp/.venv/pyvenv.cfg", "")
    nvim.start()
    assert f"python is missing. Delete {clone}/.venv, and try again." in install(nvim)
    assert kept.exists()


def test_a_server_that_comes_first_is_named(nvim, clone):
    add_program(nvim, "bin/python3", STAND_IN_PYTHON)
    add_program(nvim, "bin/boggle-lsp", "#!/bin/sh\n")
    nvim.start()
    assert "The server in use is still boggle-lsp, from PATH" in install(nvim)


def test_a_plugin_outside_a_clone_has_nothing_to_install(nvim, clone):
    shutil.rmtree(clone / "server")
    nvim.start()
    assert "not in a clone of boggle-lsp" in install(nvim)
