"""Flags that follow from the schemas: one for each setting, and one for each param of a method.

JOINED: The arguments that several subcommands take.
"""

import argparse
import math
import os
import re
import shlex
from collections.abc import Sequence

from boggle_lsp.base.json_types import JsonObject, JsonValue, as_list
from boggle_lsp.base.schema_faults import find_faults, shown
from boggle_lsp.base.schemas import Schema, kebab_case, load_schema
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.setting_text import value_from_text, value_to_text
from boggle_lsp.document.settings import SETTING_SCHEMAS, SETTINGS_SCHEMA, keys_with
from boggle_lsp.game.list_files import LIST_NAMES
from boggle_lsp.requests.dispatch import SOURCE_KEYS

_SUPPLIED_BY_THE_COMMAND = (*SOURCE_KEYS, "index", "settings", "workDoneToken")
_TARGETS = keys_with("targets")
_SWITCHES = {
    f"--{kebab_case(key)}": key
    for key, schema in SETTING_SCHEMAS.items()
    if schema.takes("boolean") and key not in _TARGETS
}


def add_setting_flags(parser: argparse.ArgumentParser, *, with_targets: bool = False) -> None:
    """Adds a flag for each setting. Generate has params for the targets, and check holds them."""
    group = parser.add_argument_group("settings, which override the file's")
    for key, schema in SETTING_SCHEMAS.items():
        if key in _TARGETS and not with_targets:
            continue
        flag = f"--{kebab_case(key)}"
        name = _destination(key)
        if key in _TARGETS and schema.takes("boolean"):  # it takes no value, as for generate
            about = schema.description
            group.add_argument(flag, dest=name, action="store_const", const="true", help=about)
        else:
            metavar = "[VALUE]" if flag in _SWITCHES else "VALUE"
            group.add_argument(flag, dest=name, metavar=metavar, help=_help_for(schema))


def _destination(key: str) -> str:
    """Names a setting among the parsed arguments, where a param may have the same key."""
    return f"setting {key}"


def with_switch_values(words: Sequence[str]) -> list[str]:
    """Turns a lone `--wrap` into `--wrap=true`. In argparse it would swallow the file's name."""
    completed = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        is_alone = word in _SWITCHES and not isinstance(
            value_from_text(_SWITCHES[word], following), bool | list
        )
        completed.append(f"{word}=true" if is_alone else word)
    return completed


def settings_from(arguments: argparse.Namespace) -> JsonObject:
    """Returns the settings that were given as flags, or raises `Unusable` for a wrong one."""
    flags = {key: getattr(arguments, _destination(key), None) for key in SETTING_SCHEMAS}
    texts = {key: text for key, text in flags.items() if text is not None}
    if not texts:  # spares the import of jsonschema
        return {}
    settings = {key: value_from_text(key, text) for key, text in texts.items()}
    for fault in find_faults(settings, SETTINGS_SCHEMA):
        key = str(fault.keys[0])
        raise Unusable(f"--{kebab_case(key)} must be {fault.expected}, not {shown(texts[key])}.")
    # A path in a flag is meant from the working folder, not from the folder of the puzzle's file.
    reads_a_file = getattr(arguments, "file", None) not in ("-", None) or hasattr(
        arguments, "paths"
    )
    for key in LIST_NAMES:
        if reads_a_file and key in settings and settings[key] not in LIST_NAMES[key]:
            settings[key] = os.path.abspath(os.path.expanduser(str(settings[key])))
    return settings


def add_param_flags(parser: argparse.ArgumentParser, method: str) -> None:
    """Adds a flag for each optional param of `boggle/METHOD`."""
    for key, schema in _flag_params(method).items():
        flag = f"--{kebab_case(key)}"
        about = _help_for(schema)
        if schema.types == ["boolean"]:
            parser.add_argument(flag, dest=key, action="store_true", default=None, help=about)
        elif schema.types == ["integer"]:
            parser.add_argument(flag, dest=key, type=int, metavar="N", help=about)
        elif schema.types == ["number"]:
            parser.add_argument(flag, dest=key, type=finite_number, metavar="NUMBER", help=about)
        elif schema.types == ["array"]:
            parser.add_argument(
                flag, dest=key, type=_items, action="extend", metavar="LIST", help=about
            )
        elif schema.takes("array"):
            parser.add_argument(
                flag, dest=key, type=_name_or_items, metavar="NAME|LIST", help=about
            )
        else:
            parser.add_argument(
                flag, dest=key, choices=list(schema.choices) or None, metavar="VALUE", help=about
            )


def params_from(arguments: argparse.Namespace, method: str) -> JsonObject:
    """Returns the params of `boggle/METHOD` that were given as flags."""
    return {
        key: value for key in _flag_params(method) if (value := getattr(arguments, key)) is not None
    }


def _flag_params(method: str) -> dict[str, Schema]:
    """Returns the params that get a flag. One that is on by default has nothing to switch on."""
    schema = load_schema(f"{method}.params.schema.json")
    without_flag = (*_SUPPLIED_BY_THE_COMMAND, *schema.required)
    return {
        key: param
        for key, param in schema.properties.items()
        if key not in without_flag and param.keywords.get("default") is not True
    }


def _help_for(schema: Schema) -> str:
    parts = [schema.description]
    if choices := [choice for each in (schema, *schema.alternatives) for choice in each.choices]:
        parts.append(f"[{', '.join(choices)}]")
    if examples := as_list(schema.keywords.get("examples")):
        parts.append(f"For example: {shlex.quote(_as_flag_value(examples[0]))}.")
    default = schema.keywords.get("default")
    if default not in (None, False):
        parts.append(f"The default is {default}.")
    return " ".join(parts).replace("%", "%%")


def _as_flag_value(value: JsonValue) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else value_to_text(value)


def finite_number(text: str) -> float:
    """Reads a number that JSON can hold. argparse puts this function's name in its message."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def _name_or_items(text: str) -> JsonValue:
    items = _items(text)
    return items if len(items) > 1 else text.lower()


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
