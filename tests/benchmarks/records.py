"""boggle/generate with `maximize`: the best known 5x5 boards, for six word lists."""

from tests.benchmarks.constructing import climb
from tests.wire import Wire

# The totals in the peer's README, by the names of its word lists.
RECORDS = {
    "enable2k": {"score": 10_406, "words": 2_552},
    "naspa2023": {"score": 11_371, "words": 2_748},
    "ospd5": {"score": 10_473, "words": 2_638},
    "twl06": {"score": 10_769, "words": 2_584},
    "yawl": {"score": 13_625, "words": 3_278},
    "sowpods": {"score": 14_488, "words": 3_390},
}
SECONDS = 30
THREADS = 2
TARGET = 10


def figures(options):
    if not options.peer:
        yield "The best known 5x5 boards: skipped, since their word lists come with --peer."
        return
    reached, results = 0, []
    with Wire() as server:
        server.start()
        for name, records in RECORDS.items():
            dictionary = str(options.peer / "wordlists" / f"{name}.txt")
            puzzle = {"board": ["?????"] * 5, "dictionary": dictionary}
            params = {"puzzle": puzzle, "seed": 1, "timeLimit": SECONDS, "threads": THREADS}
            for measure, record in records.items():
                total, taken = climb(server, params | {"maximize": measure}, record)
                reached += total >= record
                results.append(f"{name} {measure} {_result(total, record, taken)}")
    yield (
        f"The best known 5x5 boards: {reached} of {len(results)} were reached within {SECONDS} s "
        f"each on {THREADS} threads (target {TARGET}): {'; '.join(results)}."
    )


def _result(total, record, taken):
    if total < record:
        return f"{record - total:,} short of {record:,}"
    above = f", above {record:,}," if total > record else ""
    return f"{total:,}{above} in {taken:.1f} s"
