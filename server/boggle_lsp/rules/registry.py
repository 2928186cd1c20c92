"""Every rule, in the order that their proofs are tried and their instructions are given."""

from boggle_lsp.game.rule import Rule
from boggle_lsp.rules import once, spangram, straight, targets, tiling, unwanted

RULES: tuple[type[Rule], ...] = (
    tiling.Tiled,
    spangram.Spangram,
    straight.Straight,
    once.Once,
    unwanted.NoRudeWords,
    unwanted.NoAvoidedWords,
    targets.Bound,
    targets.EveryTileUsed,
)
