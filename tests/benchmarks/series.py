"""A year of daily Squaredles: with and without the targets of a series, and its page."""

from functools import partial

from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.wire import Wire

YEAR = {"settings": {"rules": "squaredle"}, "size": "4x4", "count": 365, "seed": 1}
STEADY = {"minWords": 45, "maxWords": 60}
SERIES = {"minLongest": 8, "maxPlurals": 20, "noRepeats": 7}


def figures(options):
    with Wire() as server:
        generate = partial(server.start().call, "boggle/generate")
        for name, params in (("a year", YEAR), ("a year of 45 to 60 words", YEAR | STEADY)):
            tasks = (partial(generate, each) for each in (params | SERIES, params))
            times = interleaved(*(partial(seconds, task) for task in tasks))
            yield Figure(f"{name}, as a series", "without its targets", *times, "s", 1 / 20)
        boards = [each["board"] for each in generate(YEAR | STEADY | SERIES)["puzzles"]]
        pack = {
            "rules": "squaredle",
            "date": "2027-03-01",
            "puzzles": [{"board": each} for each in boards],
        }
        export = partial(server.call, "boggle/export", {"puzzle": pack, "format": "page"})
        megabytes = len(export()["content"].encode()) / 1e6
        yield Figure("the page of that year", "the limit", megabytes, 2, "MB", 1)
        yield f"Exporting that page takes {interleaved(partial(seconds, export))[0]:.2f} s."
