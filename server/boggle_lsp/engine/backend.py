"""Chooses between the compiled kernel and its Python twin.

`BOGGLE_LSP_KERNEL` overrides the choice: `python`, or a scoring path that this processor has.
"""

import importlib
import os
import warnings
from types import ModuleType
from typing import TYPE_CHECKING


def _choose(wanted: str) -> tuple[ModuleType, str]:
    if wanted != "python":
        try:
            native = importlib.import_module("boggle_lsp.engine.kernel.native")
        except ImportError:
            pass
        else:
            if wanted and wanted not in native.PATHS:
                choices = ", ".join(("python", *native.PATHS))
                warnings.warn(f"BOGGLE_LSP_KERNEL={wanted!r} is ignored; this machine has {choices}.", stacklevel=1)
            path = wanted if wanted in native.PATHS else native.PATHS[-1]
            native.use_path(path)
            return native, f"compiled kernel, {path}"
    return importlib.import_module("boggle_lsp.engine.twin"), "Python fallback"


_chosen, DESCRIPTION = _choose(os.environ.get("BOGGLE_LSP_KERNEL", ""))

if TYPE_CHECKING:
    from boggle_lsp.engine import twin as kernel
else:
    kernel = _chosen

__all__ = ["DESCRIPTION", "kernel"]
