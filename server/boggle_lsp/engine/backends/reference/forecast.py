"""Predicts what a move does to the total that is maximized, so hopeless moves need no scoring.

On a rich board nearly every move loses far too much, and a prediction costs about a hundredth of a
score. The logarithm of the total is modelled as a sum of weights: one for each pair of tiles, by
the faces on them and by the kind of pair. The weights start at 0, so that nothing is ruled out, and
are learned from the moves that do get scored, by least mean squares.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boggle_lsp.engine.backends.encoded import (
    ERROR_BITS,
    FORECAST_FACES,
    HOPELESS_LOSS,
    WEIGHT_BITS,
    PairKinds,
)

_Feature = tuple[int, int, int]  # the kind of a pair of tiles, and the face on each


class Forecast:
    """Learns the gains of moves. A gain is a rise in the total's logarithm, times `ONE`."""

    def __init__(self, pair_kinds: PairKinds) -> None:
        self._pair_kinds = pair_kinds
        self._weights: defaultdict[_Feature, int] = defaultdict(int)
        self._recent_errors = 0  # a sum in which older errors fade

    @property
    def usual_error(self) -> int:
        """The mean error of the latest predictions."""
        return self._recent_errors >> ERROR_BITS

    def gain(self, before: Sequence[int], after: Sequence[int]) -> int:
        """Predicts the gain of the move between two boards."""
        changes = self._changes(before, after)
        return sum(sign * self._weights[feature] for sign, feature, _ in changes) >> WEIGHT_BITS

    def learn(self, before: Sequence[int], after: Sequence[int], predicted: int, gain: int) -> None:
        """Moves the weights a little towards those that would have predicted a gain."""
        # How much a hopeless move loses does not matter, so no weight is spent on getting it right.
        floor = -(HOPELESS_LOSS // len(before))
        error = max(gain, floor) - max(predicted, floor)
        self._recent_errors += abs(error) - self.usual_error
        for sign, feature, reverse in self._changes(before, after):
            self._weights[feature] += sign * error
            self._weights[reverse] += sign * error

    def _changes(
        self, before: Sequence[int], after: Sequence[int]
    ) -> Iterator[tuple[int, _Feature, _Feature]]:
        """Yields each pair that a move removes (-1) or adds (1), as seen from either tile."""
        moved = [tile for tile, face in enumerate(before) if face != after[tile]]
        for sign, shown in ((-1, before), (1, after)):
            faces = [face % FORECAST_FACES for face in shown]
            for tile in moved:
                for other, other_face in enumerate(faces):
                    for kinds in self._pair_kinds:
                        feature = (kinds[tile][other], faces[tile], other_face)
                        yield sign, feature, (kinds[other][tile], other_face, faces[tile])
