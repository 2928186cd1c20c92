"""Chooses between the compiled kernel and the Python reference, and explains the choice."""

import os
import warnings
from importlib import import_module

from boggle_lsp.engine.backends.interface import Backend

_REFERENCE = "python"
_KERNEL = "boggle_lsp.engine.backends.native.kernel"
# A plain reinstall takes the build that has no kernel from the installer's cache.
_REBUILD = (
    "build it again, with make install, pip's --force-reinstall --no-cache-dir "
    "or uv's --reinstall --no-cache"
)


def backend_names() -> tuple[str, ...]:
    """Returns the backends that this machine runs, from the slowest to the fastest.

    After "python" come the instruction sets of the kernel, if it was compiled.
    """
    if _why_no_kernel():
        return (_REFERENCE,)
    from boggle_lsp.engine.backends.native import kernel

    return (_REFERENCE, *kernel.INSTRUCTION_SETS)


def choose_backend(wanted: str | None = None) -> Backend:
    """Returns the backend that `wanted` or else `BOGGLE_LSP_KERNEL` names, or else the fastest."""
    if wanted is None:
        wanted = os.environ.get("BOGGLE_LSP_KERNEL", "")
    names = backend_names()
    name = wanted if wanted in names else names[-1]
    if name == _REFERENCE:
        from boggle_lsp.engine.backends.reference.backend import ReferenceBackend

        return ReferenceBackend(_why_no_kernel() or "BOGGLE_LSP_KERNEL=python asks for it")
    if wanted and wanted != name:
        message = f"BOGGLE_LSP_KERNEL={wanted!r} is ignored; this machine has {', '.join(names)}."
        warnings.warn(message, stacklevel=1)

    from boggle_lsp.engine.backends.native import kernel

    return kernel.NativeBackend(name)


def fallback_notice(backend: Backend) -> str | None:
    """Returns a sentence which says that the fallback is in use and why, or None for the kernel."""
    if backend.fallback_reason is None:
        return None
    return (
        "The Python fallback, which is slower and has a thirtieth of the budget, is in use: "
        f"{backend.fallback_reason}."
    )


def with_fallback_notice(message: str, backend: Backend) -> str:
    """Completes the message of a search that ran out, since the kernel might have finished it."""
    notice = fallback_notice(backend)
    return f"{message} {notice}" if notice and notice not in message else message


def _why_no_kernel() -> str | None:
    try:
        import_module(_KERNEL)
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError) and error.name == _KERNEL:
            advice = f"install a wheel, or add a C compiler and {_REBUILD}"
            return f"the kernel was not compiled; {advice}"
        return f"the kernel does not load ({error}); {_REBUILD}"
    return None
