"""Positions, games and reference rows for tests."""

import csv
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from aces_up import Deal, Deck, GameState, PlayPile, new_game, reduce
from aces_up.analysis.lessons.disguise import Disguise
from aces_up.core.cards import CARD_NAMED, CARDS, Suit
from aces_up.core.moves import MOVE_NAMED, Discard, Fill, FromReserve
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.formats.records import read_record
from aces_up.model.game import Game

DATA = Path(__file__).parents[1] / "data"


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def cards(text):
    return tuple(CARD_NAMED[name] for name in text.split())


def moves(text):
    return tuple(MOVE_NAMED[name] for name in text.split())


def table(piles, stock="", rules=CLASSIC):
    """A position from piles written bottom to top, as in "2C AS | 7H | | KD"."""
    return Position(rules, tuple(cards(pile) for pile in piles.split("|")), cards(stock))


def simple_game(deal, rules=CLASSIC):
    """A whole game, in which the leftmost card that can uncover another always takes the leftmost gap."""
    state = new_game(deal, rules)
    while not (position := state.position).is_over:
        piles = position.beaten or position.uncovering
        other = Deal() if position.stock else position.legal_moves[-1]  # The reserve waits until the end.
        state = reduce(state, PlayPile(piles[0]) if piles else other)
    return state.record


def up_to(record, count):
    return replace(record, moves=record.moves[:count])


def position_as_text(position, random=None):
    """As a player at a real table writes it. With `random`, in either form and in any order."""
    key, listed = "discards", list(position.discards)
    if random:
        key, listed = random.choice([(key, listed), ("to come", list(position.stock))])
        random.shuffle(listed)
    piles = " | ".join(" ".join(map(str, pile)) or "gap" for pile in position.piles)
    return (
        f"rules: {position.rules.name}\npiles: {piles}\nreserve: {position.reserve or ''}\n"
        f"{key}: {' '.join(map(str, listed))}"
    )


def keys_for(moves):
    """The keys that play these moves. A move into a gap is picked up, so that it can go to any gap."""
    keys = []
    for move in moves:
        if move == Deal():
            keys.append("space")
        elif isinstance(move, Discard):
            keys.append(str(move.pile + 1))
        else:
            source = 4 if isinstance(move, FromReserve) else move.pile
            keys += ["m", str(source + 1), str(move.gap + 1 if isinstance(move, Fill | FromReserve) else 5)]
    return keys


# Deal 24 begins 4♣ 5♥ Q♣ 5♦.
WIN = Record(
    Deck.numbered(24),
    moves=moves(
        "x1 d x2 x2 1-2 3-1 d x4 x4 d x3 x3 x4 x4 1-4 x1 d x1 x2 x3 x4 d x1 x2 x3 d x1 x3 x3 x4 1-3 2-1 "
        "d x4 x4 x4 1-4 x4 1-4 2-1 x1 4-1 2-4 d x2 x3 x4 x4 1-4 d d x1 x4 x4 x4 1-4 d x1 x2 x4 x4 1-4 2-1 "
        "x2 x1 2-1 x2 1-2 3-1 d x3 x3 x1 x1 2-1 x3 x1 3-1 x2 4-2"
    ),
)
LOSS = simple_game(1)  # a deal that cannot be won; its best score is 44
IN_ORDER = Deck(CARDS)  # 2C 2D 2H 2S 3C...: nothing is ever beaten, and the piles grow to 13
ONE_GAP = up_to(WIN, 4)  # 2♦ | gap | Q♣ A♥ | 5♦ 7♠
THROWN_AWAY = simple_game(2)  # mistakes in rows 13, 11 and 9, the costliest first; its ending is a puzzle
NO_CHOICE = simple_game(12)
with (DATA / "squad-777.txt").open("rb") as file:
    SQUAD_777 = read_record(file)  # Firing Squad, with slips, a mistake in row 8, and a blunder in 13
with (DATA / "close-loss.txt").open("rb") as file:
    CLOSE_LOSS = read_record(file)  # Firing Squad with no mistake, lost by a close choice in row 11
with (DATA / "seven-steps.txt").open("rb") as file:
    SEVEN_STEPS = read_record(file)  # unfinished; the best way through its worst row has seven steps
# A win at Firing Squad. Its 19th move is the first to the reserve.
SQUAD_WIN = Record(
    Deck.numbered(1),
    FIRING_SQUAD,
    moves=moves(
        "x2 d x4 x3 x2 1-2 x2 d x4 x4 1-4 x1 d x4 x4 2-4 x4 3-4 3-r x3 r-3 d x1 x3 x3 x4 d x1 1-r 2-1 x2 x4 "
        "x4 r-4 d x1 x3 x4 1-r 2-1 x1 r-1 d d x1 x1 x3 x3 x4 x4 x2 1-r 2-1 x2 r-2 d x1 x2 1-r 3-1 x1 4-1 x1 "
        "r-1 d x1 x2 x4 x3 d x1 x3 x4 x2 d x3 x4 3-r 1-3 x2 x3 r-3"
    ),
)
# The daily deal of 2026-12-25.
DAILY_LOSS = simple_game(20261225009)
DAILY_WIN = replace(
    DAILY_LOSS,
    moves=moves(
        "x1 d x3 d x1 d x3 x4 x4 x4 x4 1-4 d x2 x1 x3 x4 d x2 x4 x4 1-4 x1 3-1 d x2 x1 x4 x3 d x1 x3 x4 x2 d "
        "x2 x2 x1 x2 x2 d x2 x2 x4 3-2 x2 3-2 x3 x3 1-3 d x1 d x4 x4 x3 x3 x3 2-3 x2 x3 4-3 x1 d x4 x3 x3 "
        "1-3 x2"
    ),
)
# A♠ | K♣ A♦ | gap | K♥ 8♥ A♣, with one row to come. It is won by 2-3 and 4-2, and lost by 4-3.
PUZZLE = Record(
    Deck.numbered(440),
    moves=moves(
        "x1 x2 d x3 x4 x4 d x2 x2 x3 x4 1-2 1-4 2-1 d x1 x4 x4 3-4 d x1 x1 4-1 x4 3-4 x1 2-1 d x3 x4 x1 x2 "
        "d x1 x3 x4 x2 d x3 x2 x2 1-2 x2 1-2 4-1 d x3 x1 x2 d x2 x1 x4 d x1 x2 x2 x3 3-2 x2 1-2 3-1 4-3 d "
        "x1 x3 x3"
    ),
)
# Three rows to come, and no win without a slide.
SLIDE_PUZZLE = Record(
    Deck.numbered(892),
    moves=moves(
        "x3 1-3 4-1 d x1 x3 x3 1-3 2-1 d x3 x1 x4 d d x2 x3 x3 x4 x4 x4 2-4 x1 d x1 x2 x4 x3 d x1 x4 x4 1-4 "
        "x1 3-1 x2 d x4 x2 x1 x3 d x1 x2 d x2 x2 x2"
    ),
)
# Its solution has a move into the second of two gaps.
TWO_GAPS_PUZZLE = Record(
    Deck.numbered(9851),
    moves=moves(
        "x4 3-4 2-3 d x1 x1 x3 x3 4-1 2-3 d x3 x3 4-3 x4 3-4 1-3 d x1 x3 x2 x4 d x4 x2 x1 d x1 x2 x3 d x4 "
        "x4 x3 x3 x3 2-3 x2 1-2 d x1 x2 x3 x4 d x1 x1 2-1 d x1 x1 x3 x3 x3"
    ),
)


def saved(record, **facts):
    """The `Game` that results from playing the record."""
    state = GameState.replaying(record)
    return Game(state, **facts).with_state(state, moved=True)


def twin(record, number):
    """The same game with its suits and piles swapped, which makes it another deal. There are 575 twins."""
    piles, suits = divmod((number - 1) % 575 + 1, 24)
    return Disguise(list(permutations(Suit))[suits], list(permutations(range(4)))[piles]).record(record)


def twins(record):
    """Hundreds of deals that play alike, with their suits and piles swapped."""
    return (
        Disguise(suits, piles).record(record)
        for piles in permutations(range(4))
        for suits in permutations(Suit)
    )
