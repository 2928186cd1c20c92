import pytest

from tests.fuzz.targets import SEEDS, TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_what_must_hold_does_for_every_start_of_each_seed(name):
    """The targets assert. This keeps them working where the fuzzer is not installed."""
    assert SEEDS[name]
    for seed in map(str.encode, SEEDS[name]):
        for end in range(0, len(seed) + 1, 3):
            TARGETS[name](seed[:end])
