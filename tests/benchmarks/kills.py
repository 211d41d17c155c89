"""Four windows play at once and are killed at random moments. No move that was shown may be lost."""

import argparse
import itertools
import os
import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from textual.geometry import Size

from aces_up import Discard, new_game, reduce
from aces_up.analysis.puzzles import puzzle_of
from aces_up.analysis.puzzles.catalogue import in_order
from aces_up.core.record import Record
from aces_up.play.reducer.deal_warnings import MOST_TIMES_SHOWN
from aces_up.storage import history, rows
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.tui.drawing.geometry import geometry_for
from tests.support.games import keys_for
from tests.support.terminal import Terminal

WINDOWS = 4
KINDS = ("classic", "firing-squad", "puzzle")

_GEOMETRY = geometry_for(Size(80, 24))
_DISCARDS_FROM = _GEOMETRY.left + _GEOMETRY.width - _GEOMETRY.side_width
_CARD = re.compile("(?:10|[2-9JQKA])[♣♦♥♠]")


class KillPlan(NamedTuple):
    """What one process plays before it is killed."""

    number: int
    kind: str
    record: Record  # the whole game that the window sets out to play
    start: int = 0  # how many of the record's moves are already played when a puzzle begins


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    plans = list(itertools.islice(_plans(), parser.parse_args(argv).kills))
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(WINDOWS) as windows:
        os.environ["ACES_UP_HOME"] = home
        _use_up_warnings()
        screens = list(windows.map(_play_and_kill, plans))

        database = Database(database_path())
        assert database.read("PRAGMA integrity_check")[0][0] == "ok"
        assert not list(database.path.parent.glob("*damaged*"))
        games = {game.state.deck: game.state for game in history.every_game(database)}
        puzzles = {
            one.state.deck: one.state for one in map(rows.puzzle_of, database.read(rows.SELECT_PUZZLES))
        }
        database.close()
    moves = Counter()
    for plan, screen in zip(plans, screens, strict=True):
        state = (puzzles if plan.kind == "puzzle" else games).get(plan.record.deck)
        record = (
            state.record
            if state
            else Record(plan.record.deck, plan.record.rules, plan.record.moves[: plan.start])
        )
        _check(plan, record, screen)
        moves[plan.kind] += len(record.moves) - plan.start
    assert all(moves[plan.kind] for plan in plans), "a kind of game had no move"
    saved = ", ".join(f"{kind} {count}" for kind, count in moves.items())
    print(f"{len(plans)} kills; no move that was shown is lost. Moves saved: {saved}")
    return 0


def _use_up_warnings():
    """A warning would take the press that was meant to deal."""
    with closing(Saves(database_path())) as saves:
        for name, count in itertools.product(("reserve", "beaten"), range(1, MOST_TIMES_SHOWN + 1)):
            saves.seen.add(f"{name} warning {count}")


def _plans():
    puzzles = (record for record in in_order(4, 0) if record.end().stock)
    for number, kind in enumerate(itertools.cycle(KINDS), 1):
        if kind == "puzzle":
            puzzle = puzzle_of(next(puzzles))
            start, solution = puzzle.record, puzzle.solution
            yield KillPlan(
                number, kind, Record(start.deck, start.rules, start.moves + solution), len(start.moves)
            )
        else:
            yield KillPlan(number, kind, _random_game(number, kind))


def _random_game(deal, rules):
    rng, state = random.Random(deal), new_game(deal, rules)
    while not (position := state.position).is_over:
        state = reduce(
            state, Discard(position.beaten[0]) if position.beaten else rng.choice(position.legal_moves)
        )
    return state.record


def _play_and_kill(plan):
    """Plays part of the plan, kills the game, and returns the text that was on its screen."""
    rng, moves = random.Random(plan.number), plan.record.moves[plan.start :]
    args = ["--deal", plan.record.deck.number, "--rules", plan.kind]
    if plan.kind == "puzzle":
        file = Path(os.environ["ACES_UP_HOME"], f"{plan.number}.txt")
        file.write_text(str(Record(plan.record.deck, plan.record.rules, plan.record.moves[: plan.start])))
        args, moves = ["--puzzle", "--record", file], _without_discards(moves)
    with Terminal(*args) as terminal:
        if plan.number % 10 == 4:  # One game in ten is killed while it starts.
            terminal.idle(rng.uniform(0.2, 1.5))
        else:
            # Wait for the options to open, so that at least one move is made even on a slow machine.
            terminal.type(*keys_for(moves[:1]), "o")
            terminal.expect("Options")
            keys = ["o", *keys_for(moves[1:])]
            for key in keys[: rng.randint(1, len(keys))]:
                terminal.type(key)
                terminal.idle(rng.uniform(0, 0.3 if plan.kind == "puzzle" else 0.03))
        terminal.process.kill()
        terminal.status()
        return terminal.text


def _without_discards(moves):
    return [move for move in moves if not isinstance(move, Discard)]


def _check(plan, record, screen):
    """Asserts that the saved record has every move that was visible on the screen."""
    name, end, made = f"{plan.kind} {plan.number}", record.end(), _without_discards(record.moves)
    assert made == _without_discards(plan.record.moves)[: len(made)], f"{name} has moves of another game"
    assert "not saving" not in screen
    aside = {*end.discards, *(position.reserve for position in record.positions())}
    shown_aside = _CARD.findall(" ".join(line[_DISCARDS_FROM:] for line in screen.splitlines()[:14]))
    assert set(shown_aside) <= {card.label for card in aside if card}, f"{name} lost a move"
    if score := re.search(r"Score (\d+)/48", screen):
        assert end.score >= int(score[1]), f"{name} lost a discard"
        assert not {card.label for card in end.stock} & set(_CARD.findall(screen)), f"{name} lost a deal"


if __name__ == "__main__":
    sys.exit(main())
