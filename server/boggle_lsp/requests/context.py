"""What a method may use besides its params."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from boggle_lsp.engine.budget import Cancel, Progress, no_progress
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.services import Services


@dataclass(frozen=True)
class Context:
    """The surroundings of one request, which its front end supplies."""

    services: Services
    documents: Mapping[str, DocumentAnalysis] = field(default_factory=dict)  # by the params' URI
    folders: Folders = ()  # for the paths in a source that is no document
    cancel: Cancel = field(default_factory=Cancel)
    progress: Progress = no_progress
    encoding: str = "utf-16"  # the unit of columns
    saved_as: Path | None = None  # the file that a generated text is for, if that is known
