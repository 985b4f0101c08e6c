"""A layer of a network, fast enough in plain Python.

All the weights that leave one input lie side by side in one long integer, 64 bits each, so a single
multiplication weighs that input for every unit. Whole numbers also add up alike on every platform.
"""

from collections.abc import Iterable, Sequence
from struct import Struct

ONE = 1 << 20  # signals are whole numbers, in which this stands for 1
_WEIGHT_ONE = 1000


class Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """A row of weights for each input, and last a row of biases, all in thousandths."""
        *self.rows, biases = map(_side_by_side, rows)
        self._units = Struct(f"<{len(rows[0])}q")
        # Adding 2**63 to each 64-bit field keeps a negative sum from borrowing from the next field.
        self._signs = _side_by_side([1 << 63] * len(rows[0]))
        self._start = biases * ONE + self._signs

    def weigh(self, signals: Iterable[int]) -> int:
        """Each unit's weighted sum, packed in one integer. Results for parts of the input may be added."""
        return sum([signal * row for signal, row in zip(signals, self.rows, strict=True) if signal])

    def sums(self, weighed: int) -> tuple[int, ...]:
        """Each unit's sum with its bias, times 1,000, since the weights are in thousandths."""
        return self._units.unpack(
            ((weighed + self._start) ^ self._signs).to_bytes(self._units.size, "little")
        )

    def fire(self, weighed: int) -> list[int]:
        return [total // _WEIGHT_ONE if total > 0 else 0 for total in self.sums(weighed)]

    def read(self, weighed: int) -> list[float]:
        return [total / (ONE * _WEIGHT_ONE) for total in self.sums(weighed)]


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << 64 * lane for lane, number in enumerate(numbers))
