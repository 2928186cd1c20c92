"""Parses a command line and runs its command.

Each command is a module in `commands`, with `add_arguments` and `run`. Only that one is imported.
"""

import argparse
import importlib
import io
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import takewhile
from typing import NoReturn

from boggle_lsp.base.wording import closest
from boggle_lsp.cli.terminal import (
    UNUSABLE,
    Unusable,
    abandon_output,
    complain,
    prepare_output,
    printable,
)
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.version import VERSION

# Each command's operands and summary.
_COMMANDS = {
    "solve": ("FILE", "List every word on a board."),
    "judge": ("FILE [WORD ...]", "Give each candidate's flags and points."),
    "witness": ("FILE WORD", "Show the path of a word."),
    "move": ("FILE TILE ...", "Judge the very tiles that a player touched."),
    "trace": ("FILE [WORD]", "Show each step of the search for a word, or for all."),
    "generate": ("[FILE]", "Roll boards, or fill the ? tiles of one."),
    "simulate": ("", "Show the odds of scores and words, from many rolls."),
    "export": ("FILE", "Write a sheet or PDF to print, a page to play or an SVG."),
    "score": ("[FILE]", "Score many boards, one a line, such as cat/log/sun."),
    "check": ("PATH ...", "Print the editor's diagnostics."),
    "format": ("PATH ...", "Align boards in the canonical notation."),
    "rpc": ("", "Answer JSON-RPC 2.0 requests on standard input."),
}
_EPILOG = """boggle-lsp COMMAND --help lists a command's flags.
With no command it is the language server, on standard input and output.
Exit status: 0 fine, 1 findings, 2 unusable input."""
_FLAG = re.compile(r"(--?[a-zA-Z][\w-]*)(?:=|$)")


def run_command(words: Sequence[str]) -> int:
    """Runs a command, writes out all that it printed, and returns its exit status."""
    try:
        prepare_output()
        status = _dispatch(words)
        sys.stdout.flush()
    except OSError as error:  # an error in reading has become `Unusable` by now
        abandon_output(error)
        return UNUSABLE
    return status


def _dispatch(words: Sequence[str]) -> int:
    try:
        # argparse would ignore a failure to write its help.
        with redirect_stdout(io.StringIO()) as printed:
            arguments = parse_arguments(words)
    except SystemExit as ending:  # after the help, the version or a wrong argument
        sys.stdout.write(printed.getvalue())
        return int(ending.code or 0)
    # Imported only now, since the version needs none of them.
    from boggle_lsp.cli.progress import progress_bar
    from boggle_lsp.game.game import Services
    from boggle_lsp.requests.errors import Refusal
    from boggle_lsp.rules.registry import RULES

    services = Services.create(RULES)
    services.word_lists.display = progress_bar
    try:
        status: int = arguments.run(arguments, services)
    except (Unusable, Refusal) as error:
        complain(str(error))
        return UNUSABLE
    return status


def version_line(backend: Backend) -> str:
    """Returns what `--version` prints."""
    reason = f": {printable(backend.fallback_reason)}" if backend.fallback_reason else ""
    return f"boggle-lsp {VERSION} ({backend.description}){reason}"


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """Parses a command line. It exits after the help or the version, and on a wrong argument."""
    before_command = list(takewhile(lambda word: word not in _COMMANDS, words))
    if before_command:
        _parse_program_flags(words[: len(before_command) + 1])
    name, *rest = words[len(before_command) :]
    from boggle_lsp.cli.flags import with_switch_values

    operands, summary = _COMMANDS[name]
    usage = f"%(prog)s [options] {operands}".rstrip()
    parser = _Parser(f"boggle-lsp {name}", usage=usage, description=summary)
    parser.words = rest
    command = importlib.import_module(f"boggle_lsp.cli.commands.{name}")
    command.add_arguments(parser)
    parser.set_defaults(command=name, run=command.run)
    # Intermixed, so that flags may stand between a file and its words.
    return parser.parse_intermixed_args(with_switch_values(rest))


def _parse_program_flags(words: Sequence[str]) -> None:
    """Parses the words up to the command. It returns if they hold only an editor's flags."""
    parser = _Parser(
        "boggle-lsp",
        usage="%(prog)s COMMAND ...",
        description="Solve, check and construct Boggle boards.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.words = list(takewhile(lambda word: word.startswith("-"), words))
    version = version_line(choose_backend())
    parser.add_argument("--version", action="version", version=version, help="Show the version.")
    parser.add_argument("--stdio", action="store_true", help="Run the language server.")
    parser.add_argument("--clientProcessId", metavar="N", help="End the server with this process.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (_, summary) in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)


class _Parser(argparse.ArgumentParser):
    """A parser that reports a mistyped flag before any other error, which it may have caused."""

    words: Sequence[str] = ()  # the arguments to look for one among

    def error(self, message: str) -> NoReturn:
        super().error(printable(self._about_unknown_flag() or message))

    def _about_unknown_flag(self) -> str | None:
        known = self._option_string_actions
        before_operands = takewhile(lambda word: word != "--", self.words)
        for typed in filter(None, map(_FLAG.match, before_operands)):
            flag = typed[1]
            if flag[:2] in known or any(name.startswith(flag) for name in known):
                continue  # a short flag with its value, or a long one, which may be abbreviated
            if near := closest(flag.lstrip("-"), (name[2:] for name in known)):
                return f"there is no flag {flag}; did you mean --{near}?"
            return f"there is no flag {flag}; --help lists them"
        return None
