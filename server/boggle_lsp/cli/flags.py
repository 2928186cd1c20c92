"""The arguments that several commands take. Those for settings and params follow the schemas."""

import argparse
import os
import re
import shlex
from collections.abc import Sequence
from functools import partial
from typing import Any

from boggle_lsp.base.json import JsonObject, JsonValue, as_list
from boggle_lsp.base.schema_faults import find_faults, shown
from boggle_lsp.base.schemas import Schema, kebab_case
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.setting_text import value_from_text, value_to_text
from boggle_lsp.document.settings import SETTING_SCHEMAS, SETTINGS_SCHEMA, keys_with
from boggle_lsp.game.list_files import LIST_NAMES
from boggle_lsp.requests.dispatch import SOURCE_KEYS, params_schema

# Among the parsed arguments, the key of a param or a setting follows one of these prefixes.
PARAM = "param "
_SETTING = "setting "

_SUPPLIED_BY_THE_COMMAND = (*SOURCE_KEYS, "index", "settings", "workDoneToken", "clues")
_TARGETS = keys_with("targets")
_SWITCHES = {
    f"--{kebab_case(key)}": key
    for key, schema in SETTING_SCHEMAS.items()
    if schema.takes("boolean") and key not in _TARGETS
}


def add_file(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    """Adds the file of a command that reads one, and `--index`."""
    about = "A .boggle file, - for standard input, or a board such as cat/log/sun."
    parser.add_argument("file", metavar="FILE", nargs="?" if optional else None, help=about)
    parser.add_argument(
        "--index", type=int, metavar="N", help="Only this puzzle of a pack, counted from 0."
    )


def add_paths(parser: argparse.ArgumentParser) -> None:
    """Adds the files of a command that reads many."""
    about = "A file, a folder of .boggle files, a pattern with * or ?, or - for standard input."
    parser.add_argument("paths", metavar="PATH", nargs="+", help=about)


def add_request(parser: argparse.ArgumentParser, method: str | None, *operands: str) -> None:
    """Adds a flag for each optional param of `boggle/METHOD`, then `--json` and the settings.

    The params that the command takes as `operands` get no flag.
    """
    schema = params_schema(method) if method else Schema({})
    supplied = (*_SUPPLIED_BY_THE_COMMAND, *schema.required, *operands)
    for key, param in schema.properties.items():
        is_on_by_default = param.keywords.get("default") is True
        if key not in supplied and not is_on_by_default:
            flag, syntax = f"--{kebab_case(key)}", _syntax(key, param)
            parser.add_argument(flag, dest=PARAM + key, help=_help_for(param), **syntax)
    parser.add_argument("--json", action="store_true", help="Give each result as a line of JSON.")
    add_setting_flags(parser)


def _syntax(key: str, param: Schema) -> dict[str, Any]:
    """Returns the options by which argparse reads a param's flag."""
    if param.takes("boolean"):
        return {"action": "store_const", "const": True}
    if param.takes("integer") and param.choices:
        return {"type": _number_or_name, "metavar": "|".join(["N", *param.choices])}
    if param.takes("integer"):
        read = partial(value_from_text, key) if key == "maxPlurals" else int  # it may end in %
        return {"type": read, "metavar": "N"}
    if param.takes("number"):
        return {"type": float, "metavar": "NUMBER"}
    if param.types == ["array"]:
        split = _phrases if key in ("words", "bonus") else _items
        return {"type": split, "action": "extend", "metavar": "A,B,..."}
    if param.takes("array"):
        either = partial(_choice_or_items, param) if key == "order" else _name_or_items
        return {"type": either, "metavar": "NAME|A,B,..."}
    if param.choices:
        return {"type": str.lower, "choices": list(param.choices), "metavar": "VALUE"}
    return {"metavar": "VALUE"}


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def _phrases(text: str) -> list[str]:
    """Splits at commas and line ends alone, since a theme word may have spaces."""
    return [phrase for item in re.split(r"[,\r\n]", text) if (phrase := item.strip())]


def _name_or_items(text: str) -> JsonValue:
    items = _items(text)
    return items if len(items) > 1 else text.lower()


def _number_or_name(text: str) -> JsonValue:
    return int(text) if text.isdecimal() else text.lower()


def _choice_or_items(param: Schema, text: str) -> JsonValue:
    return text if text in param.choices else _items(text.lower())


def add_setting_flags(parser: argparse.ArgumentParser, *, with_targets: bool = False) -> None:
    """Adds a flag for each setting. Only `check` wants the targets: `generate` has params."""
    group = parser.add_argument_group("settings, which override the file's")
    for key, schema in SETTING_SCHEMAS.items():
        if key in _TARGETS and not with_targets:
            continue
        flag = f"--{kebab_case(key)}"
        name = _SETTING + key
        if key in _TARGETS and schema.takes("boolean"):  # it takes no value, as for generate
            about = schema.description
            group.add_argument(flag, dest=name, action="store_const", const="true", help=about)
        else:
            metavar = "[VALUE]" if flag in _SWITCHES else "VALUE"
            group.add_argument(flag, dest=name, metavar=metavar, help=_help_for(schema))


def _help_for(schema: Schema) -> str:
    parts = [schema.description]
    if choices := [choice for each in (schema, *schema.alternatives) for choice in each.choices]:
        parts.append(f"[{', '.join(choices)}]")
    if examples := as_list(schema.keywords.get("examples")):
        value = examples[0]
        typed = ",".join(map(str, value)) if isinstance(value, list) else value_to_text(value)
        parts.append(f"For example: {shlex.quote(typed)}.")
    default = schema.keywords.get("default")
    if default not in (None, False):
        parts.append(f"The default is {default}.")
    return " ".join(parts).replace("%", "%%")


def with_switch_values(words: Sequence[str]) -> list[str]:
    """Turns a lone `--wrap` into `--wrap=true`. In argparse it would swallow the file's name."""
    completed = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        is_alone = word in _SWITCHES and not isinstance(
            value_from_text(_SWITCHES[word], following), bool | list
        )
        completed.append(f"{word}=true" if is_alone else word)
    return completed


def params_from(arguments: argparse.Namespace) -> JsonObject:
    """Returns the request's params that were given as arguments, with its settings."""
    return _given(arguments, PARAM) | {"settings": settings_from(arguments)}


def settings_from(arguments: argparse.Namespace) -> JsonObject:
    """Returns the settings that were given as flags, or raises `Unusable` for a wrong one."""
    texts = _given(arguments, _SETTING)
    if not texts:  # spares the import of jsonschema
        return {}
    settings = {key: value_from_text(key, text) for key, text in texts.items()}
    for fault in find_faults(settings, SETTINGS_SCHEMA):
        key = str(fault.keys[0])
        raise Unusable(f"--{kebab_case(key)} must be {fault.expected}, not {shown(texts[key])}.")
    # A path in a flag is meant from the working folder, not from the folder of the puzzle's file.
    reads_a_file = "paths" in arguments or getattr(arguments, "file", None) not in ("-", None)
    for key in LIST_NAMES:
        if reads_a_file and key in settings and settings[key] not in LIST_NAMES[key]:
            settings[key] = os.path.abspath(os.path.expanduser(str(settings[key])))
    return settings


def _given(arguments: argparse.Namespace, prefix: str) -> dict[str, Any]:
    return {
        name.removeprefix(prefix): value
        for name, value in vars(arguments).items()
        if name.startswith(prefix) and value is not None
    }
