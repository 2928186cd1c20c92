"""A real Neovim in a terminal of its own. Tests type keys into it and read its screen."""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PLUGIN = ROOT / "editor-clients/neovim"
DOWNLOADS = ROOT / ".editors/neovim"
TMUX = DOWNLOADS / "tmux/bin/tmux"

PATIENCE = 30  # seconds; only a failing test waits this long
COLUMNS, LINES = 200, 50
SEPARATOR = "│"


def first_lua_block(page: Path) -> str | None:
    block = re.search(
        r"^```lua\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )
    return block[1] if block else None


class Editor:
    def __init__(self, program: Path, home: Path) -> None:
        self.program, self.home, self.pid = program, home, None
        self.columns = COLUMNS
        self.init = first_lua_block(PLUGIN / "README.md")
        # No boggle-lsp is on this PATH, so the plugin has to find the one in the clone.
        self.environment = {
            "HOME": str(home),
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "SHELL": "/bin/sh",
        }
        (home / "boggle-lsp").symlink_to(ROOT)

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *arguments: str) -> None:
        self.write(".config/nvim/init.lua", self.init)
        command = shlex.join(
            ["exec", str(self.program), "-n", "-i", "NONE", "--listen", "./nvim.sock", *arguments]
        )
        size = ["-x", str(self.columns), "-y", str(LINES)]
        self.pid = int(self._tmux("new-session", "-d", "-P", "-F", "#{pane_pid}", *size, command))
        self.wait(
            lambda: (self.home / "nvim.sock").exists() and self.screen().strip(), "Neovim to start"
        )

    def open(self, text: str, name: str = "board.boggle") -> None:
        """Starts on a file, and waits for the lens of its first board."""
        self.write(name, text)
        self.start(name)
        self.sees("×")

    def stop(self) -> None:
        """Ends Neovim, its server and the terminal, also where a test left a prompt open."""
        if self.pid is None:
            return
        started = _with_descendants(self.pid)
        self._tmux("kill-server", check=False)
        for pid in started:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def _run(self, *command: str | Path, check: bool = True) -> str:
        # Sockets are named from the working folder, since a whole path may be too long for one.
        options = {
            "cwd": self.home,
            "env": self.environment,
            "stdin": subprocess.DEVNULL,
            "timeout": PATIENCE,
        }
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", check=check, **options
        ).stdout

    def _tmux(self, *arguments: str, check: bool = True) -> str:
        return self._run(TMUX, "-u", "-f", os.devnull, "-S", "./tmux.sock", *arguments, check=check)

    def type(self, keys: str) -> None:
        self._tmux("send-keys", "-l", "--", keys)

    def command(self, line: str) -> None:
        self.type(f":{line}\r")

    def screen(self) -> str:
        return self._tmux("capture-pane", "-p")

    def lua(self, expression: str):
        quoted = f"vim.json.encode({{ {expression} }})".replace("'", "''")
        answer = self._run(
            self.program,
            "--headless",
            "--server",
            "./nvim.sock",
            "--remote-expr",
            f"luaeval('{quoted}')",
        )
        return next(iter(json.loads(answer)), None)

    def said(self) -> list[str]:
        """The plugin's messages so far. A long one is in the history in pieces."""
        history = self.lua("vim.fn.execute('messages')").replace("\n", "")
        return history.split("Boggle: ")[1:]

    def wait(self, condition: Callable[[], object], what: str, patience: int = PATIENCE) -> None:
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, (
                f"Waited in vain for {what}. The screen:\n{self.screen()}"
            )
            time.sleep(0.03)

    def _says(self, text: str) -> bool:
        """Runs of spaces count as one, and the file is read before the list beside it."""
        lines = [line.partition(SEPARATOR) for line in self.screen().splitlines()]
        sides = "\n".join([*(left for left, _, _ in lines), *(right for _, _, right in lines)])
        return text in re.sub(r" *\n *", "\n", re.sub(" +", " ", f"\n{sides}\n"))

    def sees(self, *texts: str) -> None:
        for text in texts:
            self.wait(lambda text=text: self._says(text), repr(text))

    def stops_seeing(self, text: str) -> None:
        self.wait(lambda: not self._says(text), f"{text!r} to go")

    def gives(self, read: Callable[[], object], expected: object) -> None:
        """Waits until `read` returns what is expected."""
        seen = None

        def equal() -> bool:
            nonlocal seen
            seen = read()
            return seen == expected

        try:
            self.wait(equal, repr(expected))
        except AssertionError as failure:
            raise AssertionError(f"It was {seen!r}. {failure}") from None

    def becomes(self, expression: str, expected: object) -> None:
        self.gives(lambda: self.lua(expression), expected)

    def holds(self, text: str) -> None:
        """Waits until the first window's buffer has exactly this text."""
        self.gives(self.text, text)

    def attaches(self) -> None:
        """Waits for the server, in a file that has no lens to wait for."""
        self.becomes("#vim.lsp.get_clients({ bufnr = 0 })", 1)

    def paints(self, group: str, expected: list[str], layer: str = "path") -> None:
        """The text that the first window's buffer has in a colour, in reading order."""
        buffer = "vim.fn.winbufnr(1)"
        namespace = f"vim.api.nvim_create_namespace('boggle.{layer}')"
        marks = f"vim.api.nvim_buf_get_extmarks({buffer}, {namespace}, 0, -1, {{details = true}})"
        text = f"vim.fn.getbufoneline({buffer}, m[2] + 1):sub(m[3] + 1, m[4].end_col)"
        chosen = f"function(m) return m[4].hl_group == '{group}' and {text} or nil end"
        self.becomes(f"vim.iter({marks}):map({chosen}):totable()", expected)

    def offers(self, line: str) -> list[str]:
        """What <Tab> would offer at the end of a command line."""
        return self.lua(f"vim.fn.getcompletion([[{line}]], 'cmdline')")

    def completes(self, line: str, expected: list[str]) -> None:
        """Waits for these offers. Completion gives up on a slow server, so it is asked again."""
        self.gives(lambda: self.offers(line), expected)

    def completes_with(self, line: str, offer: str) -> None:
        self.wait(lambda: offer in self.offers(line), f"{offer} after {line!r}")

    def text(self) -> str:
        return (
            "\n".join(self.lua("vim.api.nvim_buf_get_lines(vim.fn.winbufnr(1), 0, -1, true)"))
            + "\n"
        )


def _with_descendants(pid: int) -> list[int]:
    parents = {}
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):  # it ended meanwhile
            parents[int(status.parent.name)] = int(
                status.read_bytes().rpartition(b")")[2].split()[1]
            )
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family
