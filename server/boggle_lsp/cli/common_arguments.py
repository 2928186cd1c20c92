"""The arguments that several subcommands take."""

import argparse

from boggle_lsp.cli.flags import add_param_flags, add_setting_flags


def add_file(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    about = "a .boggle file, - for standard input, or a board such as cat/log/sun"
    parser.add_argument("file", metavar="FILE", nargs="?" if optional else None, help=about)
    parser.add_argument(
        "--index", type=int, metavar="N", help="only this puzzle of a pack, counted from 0"
    )


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="+",
        help="a file, a folder of .boggle files, a pattern with * or ?, or -",
    )


def add_request(parser: argparse.ArgumentParser, method: str | None) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print the result as JSON, one line a puzzle"
    )
    if method:
        add_param_flags(parser, method)
    add_setting_flags(parser)
