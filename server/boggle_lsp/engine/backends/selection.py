"""Chooses between the compiled kernel and the Python reference."""

import os
import warnings

from boggle_lsp.engine.backends.interface import Backend

_REFERENCE = "python"


def backend_names() -> tuple[str, ...]:
    """Returns the backends that this machine runs, from the slowest to the fastest.

    After "python" come the instruction sets of the kernel, if it was compiled.
    """
    try:
        from boggle_lsp.engine.backends.native import kernel
    except ImportError:
        return (_REFERENCE,)
    return (_REFERENCE, *kernel.INSTRUCTION_SETS)


def choose_backend(wanted: str | None = None) -> Backend:
    """Returns the backend that `wanted` or else `BOGGLE_LSP_KERNEL` names, or else the fastest."""
    if wanted is None:
        wanted = os.environ.get("BOGGLE_LSP_KERNEL", "")
    names = backend_names()
    name = wanted if wanted in names else names[-1]
    if name == _REFERENCE:
        from boggle_lsp.engine.backends.reference.backend import ReferenceBackend

        return ReferenceBackend()
    if wanted and wanted != name:
        message = f"BOGGLE_LSP_KERNEL={wanted!r} is ignored; this machine has {', '.join(names)}."
        warnings.warn(message, stacklevel=1)

    from boggle_lsp.engine.backends.native import kernel

    return kernel.NativeBackend(name)
