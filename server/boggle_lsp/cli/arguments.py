"""The subcommands and their flags."""

import argparse
import math
from collections.abc import Sequence

from boggle_lsp.document import schemas, settings
from boggle_lsp.engine.backend import DESCRIPTION
from boggle_lsp.version import VERSION

_EPILOG = """With no command it is the language server, on standard input and output.
Exit status: 0 fine, 1 findings, 2 unusable input."""


def _seconds(text: str) -> float:
    if not math.isfinite(seconds := float(text)):
        raise ValueError(text)
    return seconds


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="boggle-lsp",
        description="Solve, check and construct Boggle boards.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"boggle-lsp {VERSION} ({DESCRIPTION})")
    parser.add_argument("--stdio", action="store_true", help="run the language server")
    parser.add_argument("--clientProcessId", metavar="N", help="end the server when this process ends")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    subparsers = {}

    def command(name: str, summary: str, *, file: str | None = None, request: bool = True) -> argparse.ArgumentParser:
        sub = subparsers[name] = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if file is not None:
            sub.add_argument("file", metavar="FILE", nargs=file or None, help="a .boggle file, or - for standard input")
            sub.add_argument("--index", type=int, metavar="N", help="only this puzzle of a pack, counted from 0")
        if request:
            sub.add_argument("--json", action="store_true", help="print the result as JSON, one line a puzzle")
            _add_settings(sub)
        return sub

    solve = command("solve", "list every word on a board", file="")
    solve.add_argument("--tile-use", action="store_true", help="also count the words through each tile")
    command("judge", "give each candidate's flags and points", file="").add_argument(
        "words", metavar="WORD", nargs="*", help="judge these instead of the file's own"
    )
    witness = command("witness", "show the path of a word", file="")
    witness.add_argument("word", metavar="WORD")
    witness.add_argument("--limit", type=int, metavar="N", help="show the first N paths")
    trace = command("trace", "show each step of the backtracking search", file="")
    trace.add_argument("word", metavar="WORD")
    trace.add_argument("--order", choices=["row-major", "down-up-right-left"], help="the order of neighbours")
    trace.add_argument("--max-steps", type=int, metavar="N", help="cut the table there (default 10000)")
    _add_generate(command("generate", "roll boards, or fill the ? tiles of one", file="?"))
    score = command("score", "score boards from standard input, one a line, such as pers/latg/sine/ters")
    score.add_argument("file", metavar="FILE", nargs="?", default="-", help="read them from this file instead")
    score.add_argument("--threads", type=int, metavar="N", help="default: all")
    check = command("check", "print the editor's diagnostics", request=False)
    check.add_argument("--format", choices=["text", "json", "github"], default="text")
    check.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    _add_settings(check)
    formatter = command("format", "align boards in the canonical notation", request=False)
    formatter.add_argument("--check", action="store_true", help="change nothing; exit 1 if a file would change")
    for sub in (check, formatter):
        sub.add_argument("paths", metavar="PATH", nargs="+", help="a file, a folder of .boggle files, or -")
    command("rpc", "answer JSON-RPC 2.0 requests, one a line", request=False)
    if words[0] in subparsers:  # so that flags may stand between a file and its words
        return subparsers[words[0]].parse_intermixed_args(
            _with_switches(words[1:]), argparse.Namespace(command=words[0])
        )
    return parser.parse_args(words)


def _with_switches(words: Sequence[str]) -> list[str]:
    """`--wrap` needs no value. An optional one in argparse would swallow the file's name."""
    return [
        "--wrap=true" if word == "--wrap" and not isinstance(settings.value_from_text("wrap", after), bool) else word
        for word, after in zip(words, [*words[1:], ""], strict=False)
    ]


def _add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings, which override the file's")
    for key, schema in settings.SCHEMAS.items():
        listed = list(schemas.choices(schema))
        about = schema["description"] + (f" [{', '.join(listed)}]" if listed else "")
        group.add_argument(
            f"--{settings.kebab(key)}", dest=key, metavar="[VALUE]" if key == "wrap" else "VALUE", help=about
        )


def _add_generate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="RxC", help="a blank board of this size, instead of a file")
    parser.add_argument("--words", metavar="LIST", action="append", help="words that must have a path, split by commas")
    parser.add_argument("--avoid", metavar="LIST", action="append", help="words that must have none")
    parser.add_argument("--dice", help="classic, new, master, big, super-big, french, or dice split by commas")
    parser.add_argument("--seed", type=int, metavar="N", help="gives the same boards again")
    parser.add_argument("--count", type=int, metavar="N", help="how many boards")
    for name in ("min-words", "max-words", "min-score", "max-score", "threads"):
        parser.add_argument(f"--{name}", type=int, metavar="N")
    parser.add_argument("--use-every-tile", action="store_true", help="leave no tile that no word uses")
    parser.add_argument(
        "--maximize", choices=["score", "words"], help="search for the best; Ctrl-C prints the best so far"
    )
    parser.add_argument("--time-limit", type=_seconds, metavar="SECONDS", help="default 10")
