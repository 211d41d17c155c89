"""Reads the files and the ranges of deals that a command is given."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from aces_up.cli.options import BadUse, check_last_first
from aces_up.core.deals import Deck, deal_number
from aces_up.core.errors import BadDealNumber, BadInput
from aces_up.core.record import Record
from aces_up.formats.decks import read_decks
from aces_up.formats.records import read_record
from aces_up.messages.locale import _
from aces_up.messages.problems import bad_input


def refuse(error: BadInput, place: str) -> BadUse:
    return BadUse(f"{place}: {bad_input(error)}")


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`. Whatever is wrong with it is reported with its name."""
    place = _("standard input") if name == "-" else name
    if name == "-" and not sys.stdin:
        raise BadUse(f"{place}: {os.strerror(errno.EBADF)}")
    try:
        source = nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise BadUse(f"{place}: {error.strerror}") from None
    with source as file:
        try:
            yield file
        except BadInput as error:
            raise refuse(error, place) from None


def record_in(name: str, rules: str | None = None) -> Record:
    with opened(name) as file:
        record = read_record(file)
    check_rules(record, name, rules)
    return record


def check_rules(record: Record, name: str, rules: str | None) -> None:
    if rules not in (None, record.rules.name):
        message = _("{file} uses the rules {rules}: leave out --rules")
        raise BadUse(message.format(file=name, rules=record.rules.name))


def many_decks(
    deals: str | None, deck_file: str | None, last_first: bool = False
) -> tuple[Iterator[Deck], int | None]:
    """The decks of `--deals` or of `--deck`, one at a time, and their count if it is known."""
    check_last_first(last_first, deck_file)
    if deck_file is not None:
        return _decks_in(deck_file, last_first), None
    ends = re.split("[-–]", deals or "")
    prefix = "ms" if "ms" in (deals or "").lower() else ""
    try:
        first, last = (
            deal_number(prefix + deal_number(end).removeprefix("ms")) for end in (ends[0], ends[-1])
        )
    except BadDealNumber as error:
        raise refuse(error, "--deals") from None
    start = int(first.removeprefix("ms"))
    stop = int(last.removeprefix("ms")) + 1
    # Allow separators only between thousands. Otherwise 1..3 would be deal 13, and 1-3,7 would end at 37.
    is_list = any(re.search(r"\d[\s,.]++(?!\d{3}\b)\d", end) for end in ends)
    if len(ends) > 2 or is_list or start >= stop:
        raise BadUse(_("--deals: give a range from low to high, as in 1-1000"))
    return (Deck.numbered(f"{prefix}{number}") for number in range(start, stop)), stop - start


def _decks_in(name: str, last_first: bool) -> Iterator[Deck]:
    with opened(name) as file:
        if name == "-" and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.detach()  # Otherwise Python aborts at exit if a thread is still reading it.
        yield from read_decks(file, last_first)
