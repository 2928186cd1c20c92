"""The table of features that the server is started with."""

from lsprotocol import types

from boggle_lsp.lsp.features import (
    actions,
    commands,
    completion,
    formatting,
    hover,
    lenses,
    navigation,
    outline,
    semantic_tokens,
)
from boggle_lsp.lsp.request import Feature

FEATURES = (
    Feature(types.TEXT_DOCUMENT_CODE_ACTION, actions.code_actions, actions.OPTIONS),
    Feature(types.TEXT_DOCUMENT_CODE_LENS, lenses.code_lenses),
    Feature(types.TEXT_DOCUMENT_COMPLETION, completion.completion, completion.OPTIONS),
    Feature(types.TEXT_DOCUMENT_DEFINITION, navigation.definition),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT, navigation.highlight),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_LINK, navigation.links),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, outline.document_symbols),
    Feature(types.TEXT_DOCUMENT_FOLDING_RANGE, outline.folding_ranges),
    Feature(types.TEXT_DOCUMENT_FORMATTING, formatting.formatting),
    Feature(types.TEXT_DOCUMENT_HOVER, hover.hover_at),
    Feature(types.TEXT_DOCUMENT_INLAY_HINT, lenses.inlay_hints),
    Feature(types.TEXT_DOCUMENT_REFERENCES, navigation.find_references),
    Feature(
        types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL,
        semantic_tokens.semantic_tokens,
        semantic_tokens.LEGEND,
    ),
    Feature(types.WORKSPACE_EXECUTE_COMMAND, commands.execute),
)
