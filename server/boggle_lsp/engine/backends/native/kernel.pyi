from collections.abc import Callable

from boggle_lsp.engine.backends.interface import Backend

INSTRUCTION_SETS: tuple[str, ...]
NativeBackend: Callable[[str], Backend]  # takes one of INSTRUCTION_SETS
