"""What the client can do, as plain flags, and the editor's settings."""

from dataclasses import dataclass

from boggle_lsp.document.schemas import Json


def dig(value: Json, path: str) -> Json:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


class Client:
    """Reads the raw capabilities, so that values newer than lsprotocol do no harm."""

    def __init__(self, capabilities: Json) -> None:
        def has(path: str) -> bool:
            return dig(capabilities, path) not in (None, False)

        offered = _listed(dig(capabilities, "general.positionEncodings"))
        self.encoding: str = next((name for name in offered if name in ("utf-8", "utf-16", "utf-32")), "utf-16")
        self.markdown = _listed(dig(capabilities, "textDocument.hover.contentFormat"))[:1] == ["markdown"]
        self.pulls_diagnostics = has("textDocument.diagnostic")
        diagnostics = [f"textDocument.{part}" for part in ("publishDiagnostics", "diagnostic")]
        self.related_information = any(has(f"{part}.relatedInformation") for part in diagnostics)
        self.tags = [tag for part in diagnostics for tag in _listed(dig(capabilities, f"{part}.tagSupport.valueSet"))]
        self.action_literals = has("textDocument.codeAction.codeActionLiteralSupport")
        self.preferred_actions = has("textDocument.codeAction.isPreferredSupport")
        self.snippets = has("textDocument.completion.completionItem.snippetSupport")
        self.hears_answers_changed = has("experimental.boggle.answersChanged")
        self.symbol_tree = has("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")
        self.link_tooltips = has("textDocument.documentLink.tooltipSupport")
        self.most_folds = dig(capabilities, "textDocument.foldingRange.rangeLimit")
        self.applies_edits = has("workspace.applyEdit")
        self.versioned_edits = has("workspace.workspaceEdit.documentChanges")
        self.gives_configuration = has("workspace.configuration")
        self.shows_progress = has("window.workDoneProgress")
        self.refreshes = [
            f"workspace/{method}/refresh"
            for method, key in (("codeLens", "codeLens"), ("inlayHint", "inlayHint"), ("diagnostic", "diagnostics"))
            if has(f"workspace.{key}.refreshSupport")
        ]


@dataclass(frozen=True)
class Preferences:
    """The `boggle` section of the editor's settings. No rule of the game is among them."""

    complete_words: bool = True
    show_totals: bool = True
    points_hints: bool = False
    hide_spoilers: bool = False  # overrides the first two, and hides what they leave

    @classmethod
    def read(cls, section: Json) -> "Preferences":
        section = dig(section, "boggle") or section

        def flag(path: str, default: bool) -> bool:
            value = section.get(path, dig(section, path)) if isinstance(section, dict) else None
            return value if isinstance(value, bool) else default

        hide = flag("hideSpoilers", False)
        return cls(
            complete_words=flag("completion.words", True) and not hide,
            show_totals=flag("lens.totals", True) and not hide,
            points_hints=flag("inlayHints.points", False),
            hide_spoilers=hide,
        )
