"""How long and how hot an annealing run is."""

from boggle_lsp.engine.backends.encoded import Schedule

JUDGE_ONLY = Schedule(steps=0, hot=0, cold=0)
SMALL_BOARD = 64  # tiles

# These temperatures are divided by the number of tiles, as each is a smaller share of a big board.
_HOT = 44_000
_COLD = 19_000
_CHILD_HEATS = (16_000, 20_000, 26_000)
_CHILD_COLD = 6_500

# With less doubt, a run misses the boards whose merit no pairs of letters explain. A child has
# inherited its merit, and gains more from speed.
_DOUBT = 150
_CHILD_DOUBT = 33


def schedule_for(tile_count: int, open_count: int) -> Schedule:
    """Chooses the length and the heat of a run. Big boards are slow to score, so get few steps."""
    steps = min(100 * open_count**2, 100_000) if tile_count <= SMALL_BOARD else 20 * open_count
    scale = max(tile_count, 9)
    return Schedule(steps, _HOT // scale, _COLD // scale, _DOUBT)


def child_schedules(tile_count: int, open_count: int) -> list[Schedule]:
    """Returns the runs for a bred board, which are too short and cool to undo what it inherits."""
    scale = max(tile_count, 9)
    steps = 13 * open_count**2
    return [
        Schedule(steps, hot // scale, _CHILD_COLD // scale, _CHILD_DOUBT) for hot in _CHILD_HEATS
    ]
