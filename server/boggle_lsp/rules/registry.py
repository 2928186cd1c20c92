"""Every rule, in the order that their proofs are tried and their instructions are given."""

from pkgutil import resolve_name

from boggle_lsp.game.rule import Rule

_NAMES = (
    "shape:Shaped",
    "tiling:Tiled",
    "spangram:Spangram",
    "straight:Straight",
    "word_bank:SecretWords",
    "word_bank:CluesAsBank",
    "message:Message",
    "once:Once",
    "unwanted:NoRudeWords",
    "unwanted:NoAvoidedWords",
    "targets:Total",
    "targets:EveryTileUsed",
    "targets:LongWord",
    "targets:FewPlurals",
    "no_repeats:NoRepeats",
)

RULES: tuple[type[Rule], ...] = tuple(resolve_name(f"boggle_lsp.rules.{name}") for name in _NAMES)
