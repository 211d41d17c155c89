"""Random play in three folders, with open windows, wrong clocks and syncs in any order."""

import itertools
import random
import shutil
from collections import Counter
from contextlib import ExitStack

import pytest

from aces_up import Deck
from aces_up.model.merging import origin_of
from aces_up.play.events import Timer
from aces_up.play.modes.puzzle import PuzzleMode, way_to_win
from aces_up.play.request import GameRequest, PastGameRequest, PuzzleRequest
from tests.support.folders import Folder
from tests.support.games import WIN, up_to
from tests.support.services import ClockAtNoon


class WrongClock(ClockAtNoon):
    def __init__(self, hours):
        super().__init__()
        self._error = hours * 3600

    def now(self):
        return super().now() + self._error


def holdings(folder):
    """Every line of moves in a folder, and every result."""
    lines, results = set(), set()
    for game in folder.games:
        lines.add((origin_of(game.uid), game.moves))
        if game.ending:
            lines.add((origin_of(game.uid), game.ending.moves))
            results.add((origin_of(game.uid), "ended", game.ending.moves))
        if game.outcome == "won":
            results.add((origin_of(game.uid), "won", game.moves))
    for copy in folder.attempts:
        uid = origin_of(copy.attempt.uid)
        lines.add((uid, copy.attempt.moves))
        results |= {
            (uid, name)
            for name, holds in (("solved", copy.attempt.solved), ("tried", copy.decision))
            if holds
        }
    return lines, results


def assert_nothing_lost(before, after, but_for=()):
    for uid, line in before[0] - after[0] - set(but_for):
        assert any(uid == other and longer[: len(line)] == line for other, longer in after[0])
    assert before[1] <= after[1]


def sync(source, target):
    own, theirs = holdings(target), holdings(source)
    results = source.sync_to(target)
    assert_nothing_lost((own[0] | theirs[0], own[1] | theirs[1]), holdings(target))
    return results


def on_the_table(window):
    held = (
        window.table.mode.attempt if isinstance(window.table.mode, PuzzleMode) else window.table.viewed_game
    )
    return origin_of(held.uid), held.moves


def make_a_move(window, chance):
    position, record = window.position, window.record
    if isinstance(window.table.mode, PuzzleMode) and chance.random() < 0.8:
        window.play((way_to_win(position) or ())[:1])
    elif record == up_to(WIN, len(record.moves)) and chance.random() < 0.97:
        window.play(WIN.moves[len(record.moves) :][:1])
    elif not position.is_over:
        window.play([chance.choice(position.legal_moves)])


def act(window, folder, chance):
    """Returns the lines that the window has shown, and so may have replaced by an undo and another move."""
    shown = {on_the_table(window)}
    match chance.choice(["move", "move", "move", "move", "undo", "wait", "new", "daily", "puzzle", "past"]):
        case "move":
            for _ in range(chance.choice([1, 3, 8, 80])):
                make_a_move(window, chance)
                shown.add(on_the_table(window))
        case "undo":
            window.type(chance.choice(["u", "u u u", "home", "r"]))
        case "wait":
            window.send(*[Timer.SECOND] * 5)
        case "new":
            window.send(GameRequest(Deck.numbered(chance.choice([24, chance.randrange(1, 999)]))))
        case "daily":
            window.send(GameRequest(level="daily"))
        case "puzzle":
            window.send(PuzzleRequest()).type(chance.choice(["", "", "h"]))
        case "past" if games := folder.games:
            window.send(PastGameRequest(chance.choice(games).uid))
    return shown


def play_at_random(folders, chance, steps):
    """Returns what the syncs did."""
    results = Counter()
    with ExitStack() as stack:
        first = stack.enter_context(folders[0].window(24)).play(WIN.moves[:60])
        for folder in folders[1:]:
            sync(folders[0], folder)
        windows = [(first, folders[0]), *((stack.enter_context(one.window()), one) for one in folders)]
        for _ in range(steps):
            if chance.random() < 0.25:
                results.update(sync(*chance.sample(folders, 2)))
                continue
            window, folder = chance.choice(windows)
            before = holdings(folder)
            shown = act(window, folder, chance)
            assert_nothing_lost(before, holdings(folder), but_for=shown)
        before = [holdings(folder) for folder in folders]
    for held, folder in zip(before, folders, strict=True):
        assert_nothing_lost(held, holdings(folder))
    return results


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_all_folders_agree_whatever_the_order(tmp_path, monkeypatch, seed):
    random.seed(seed)  # for the deals that the windows open on
    monkeypatch.setattr("aces_up.analysis.deals.daily.daily_deal", lambda day: 20261225009)
    chance = random.Random(seed)
    folders = [Folder(tmp_path / str(hours), WrongClock(hours)) for hours in (0, 2, -2)]
    results = play_at_random(folders, chance, steps=60)
    assert results.keys() >= {"GAME", "UPDATED", "PUZZLE"}

    twins = [Folder(shutil.copytree(folder.path, folder.path.with_suffix(".twin"))) for folder in folders]
    for group in (folders, twins):
        for source, target in chance.sample(list(itertools.permutations(group, 2)), 6):
            sync(source, target)
    expected = folders[0].statistics
    assert expected.overall.played
    for folder in (*folders, *twins):
        assert folder.statistics == expected
        assert holdings(folder) == holdings(folders[0])
    assert folders[0].sync_to(twins[1]).keys() == {"SKIPPED"}
