"""Packs a series of choices into one whole number, and writes that number in letters and digits.

A likely choice adds less to the number than an unlikely one. The method is known as rANS.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # without i, l, o and u, which are easily misread

_TO_PYTHONS_DIGITS = str.maketrans(DIGITS, "0123456789abcdefghijklmnopqrstuv")


class Choice(NamedTuple):
    """One of several alternatives, as its share of a row of `total` slots."""

    start: int
    weight: int
    total: int


def one_of(count: int, index: int) -> Choice:
    """A choice among alternatives that are equally likely."""
    return Choice(index, 1, count)


def pack(choices: Sequence[Choice]) -> int:
    number = 0
    for start, weight, total in reversed(choices):  # The last one to go in is the first to come out.
        rest, slot = divmod(number, weight)
        number = rest * total + start + slot
    return number


class Unpacker:
    """Takes the choices out of a number, in the order in which `pack` was given them."""

    def __init__(self, number: int) -> None:
        self._number = number

    @property
    def is_empty(self) -> bool:
        return not self._number

    def one_of(self, count: int) -> int:
        self._number, index = divmod(self._number, count)
        return index

    def weighted(self, weights: Sequence[int]) -> int:
        """The index of the alternative that was chosen among those with these weights."""
        starts = [0, *accumulate(weights)]
        rest, slot = divmod(self._number, starts[-1])
        index = bisect_right(starts, slot) - 1
        self._number = rest * weights[index] + slot - starts[index]
        return index


def to_digits(number: int) -> str:
    return "".join(DIGITS[(number >> shift) & 31] for shift in reversed(range(0, number.bit_length(), 5)))


def from_digits(digits: str) -> int:
    return int(digits.translate(_TO_PYTHONS_DIGITS), len(DIGITS))
