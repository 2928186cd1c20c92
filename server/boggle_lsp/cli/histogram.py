"""Draws a histogram in the terminal."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, count

Histogram = Sequence[Sequence[int]]  # values in ascending order, each with its number of boards

_MOST_BARS = 16
_LONGEST_BAR = 40  # columns
_EIGHTHS = " ▏▎▍▌▋▊▉"
_FULL = "█"
_DRAWN_SHARE = 0.995  # the few boards above this share make one last bar


def quantile(histogram: Histogram, share: float) -> int:
    """Returns the lowest value that so large a share of the boards do not exceed."""
    up_to = list(accumulate(boards for _, boards in histogram))
    return next(histogram[at][0] for at, boards in enumerate(up_to) if boards >= share * up_to[-1])


def percentage(boards: int, total: int) -> str:
    """Writes a share, which reads as none or as all only if it is."""
    if 0 < 1000 * boards < total:
        return "<0.1%"
    return ">99.9%" if 0 < 1000 * (total - boards) < total else f"{boards / total:.1%}"


def histogram_lines(histogram: Histogram) -> list[str]:
    """Returns a line for each range of values: the range, its share of the boards, and its bar."""
    bars = _bars(histogram)
    total = sum(bars.values())
    most = max(bars.values())
    label_width = max(map(len, bars))
    return [
        f"  {label:>{label_width}}  {percentage(boards, total):>6}  {_bar(boards / most)}".rstrip()
        for label, boards in bars.items()
    ]


def _bars(histogram: Histogram) -> dict[str, int]:
    """Groups the values into ranges of one round width."""
    lowest = histogram[0][0]
    highest = quantile(histogram, _DRAWN_SHARE)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if highest // each - lowest // each < _MOST_BARS)
    starts = range(lowest // width * width, highest + 1, width)
    boards_from: Counter[int] = Counter()
    for value, boards in histogram:
        boards_from[value // width * width] += boards
    bars = {_range_label(start, width): boards_from.pop(start, 0) for start in starts}
    if boards_from:
        bars[f"{starts[-1] + width:,}+"] = boards_from.total()
    return bars


def _range_label(start: int, width: int) -> str:
    return f"{start:,}" if width == 1 else f"{start:,}–{start + width - 1:,}"


def _bar(share: float) -> str:
    whole, eighths = divmod(round(share * _LONGEST_BAR * 8), 8)
    return _FULL * whole + _EIGHTHS[eighths]
