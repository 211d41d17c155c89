"""Random play in three folders, with open windows, wrong clocks and syncs in any order."""

import itertools
import random
import shutil
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

import pytest

from aces_up import Deck, GameState, reduce
from aces_up.model.days import daily_five_attempt
from aces_up.model.game import Skill
from aces_up.model.merging import origin_of
from aces_up.play.modes.puzzle import PuzzleMode, way_to_win
from aces_up.play.table.events import Timer
from aces_up.play.table.requests import GameRequest, PastGameRequest, PuzzleRequest
from aces_up.storage import history, rows
from aces_up.storage.dailies import calendar
from aces_up.storage.due_mistakes import todays_mistakes
from aces_up.storage.past_puzzles import past_puzzles
from aces_up.storage.statistics import statistics
from tests.support.folders import Folder
from tests.support.games import DAILY_WIN, LOSS, WIN, simple_game, twin, up_to
from tests.support.history import puzzle, some_choices
from tests.support.services import TODAY, ClockAtNoon, SetClock

RIVAL_WIN, RIVAL_LOSS = twin(WIN, 1), twin(simple_game(24), 1)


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


def assert_each_deal_counts_once(folder):
    """The rules of counting, stated again over the rows as they are stored."""
    deals = defaultdict(list)
    for row in folder.database.read("SELECT * FROM games WHERE begun AND NOT practice ORDER BY first_ended"):
        deals[row["cards"]].append(row)
    played = won = won_clean = 0
    for games in deals.values():
        ended = [game for game in games if game["outcome"]]
        played += bool(ended) or all(game["seat"] is None for game in games)
        if ended:
            first_dailies = [game for game in ended if game["daily"]][:1]
            may_win = (
                ended[:1]
                if ended[0]["daily"]
                else [game for game in ended if not game["daily"]] + first_dailies
            )
            won += any(game["outcome"] == "won" for game in may_win)
            won_clean += ended[0]["clean"]
    assert folder.counts == (played, won, won_clean)


def sync(source, target):
    own, theirs = holdings(target), holdings(source)
    results = source.sync_to(target)
    assert_nothing_lost((own[0] | theirs[0], own[1] | theirs[1]), holdings(target))
    assert_each_deal_counts_once(target)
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


def come_back(saves, chance):
    """A day passes. Games are judged, a lesson is done, and mistakes and a day's five are tried."""
    for game in saves.past.unjudged(9):
        choices = tuple(some_choices(random.Random(str(game.ending.moves))))
        saves.games.save_skill(replace(game, skill=Skill(40, 1.0, 4.0, (), choices)))
    saves.clock.day += timedelta(1)
    saves.seen.add(f"lesson {chance.randrange(9)}")
    today, day = saves.clock.today(), TODAY + timedelta(1)
    tries = [
        mistake.attempt(GameState.replaying(mistake.record), today) for mistake in saves.mistakes.today().due
    ]
    five = [
        daily_five_attempt(day, index, puzzle().state, index + 2, saves.clock.now()) for index in range(5)
    ]
    for attempt in map(saves.puzzles.open, [*tries[:2], *chance.sample(five, 3)]):
        if not attempt.verdict():
            state = attempt.state
            state = reduce(state, chance.choice(state.position.legal_moves)) if not attempt.begun else state
            flag = chance.choice(["begun", "solved", "solved", "slipped", "helped"])
            saves.puzzles.save(replace(attempt.with_state(state), **{flag: True}))


def act(window, folder, chance):
    """Returns the lines that the window has shown, and so may have replaced by an undo and another move."""
    shown = {on_the_table(window)}
    match chance.choice(
        ["move", "move", "move", "move", "undo", "wait", "new", "daily", "puzzle", "past", "other"]
    ):
        case "move":
            for _ in range(chance.choice([1, 3, 8, 80])):
                make_a_move(window, chance)
                shown.add(on_the_table(window))
        case "undo":
            window.type(chance.choice(["u", "u u u", "home", "r"]))
        case "wait":
            window.send(*[Timer.SECOND] * 5)
        case "new":
            window.send(
                GameRequest(
                    Deck.numbered(chance.choice([24, DAILY_WIN.deck.number, chance.randrange(1, 999)]))
                )
            )
        case "daily":
            window.send(GameRequest(level="daily"))
        case "puzzle":
            window.send(PuzzleRequest()).type(chance.choice(["", "", "h"]))
        case "other":
            come_back(window.session.saves, chance)
        case "past" if games := folder.games:
            window.send(PastGameRequest(chance.choice(games).uid))
    return shown


def play_at_random(folders, chance, steps):
    """Returns what the syncs did."""
    results = Counter()
    with folders[0].window(1) as window:  # So that every run has habits and mistakes.
        come_back(window.play(LOSS.moves).session.saves, chance)
    for folder, record in zip(
        folders, chance.sample([RIVAL_WIN, RIVAL_LOSS, up_to(RIVAL_WIN, 9)], 3), strict=True
    ):
        with folder.window(record.deck) as window:  # One deal, begun separately in each folder.
            window.play(record.moves)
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


def all_that_is_shown(folder):
    database, day = folder.database, TODAY + timedelta(4)
    now = SetClock().moment + 8 * 86400
    return (
        statistics(database, ClockAtNoon(day)),
        todays_mistakes(database, now),
        calendar(database, now),
        history.recent(database, 99),
        past_puzzles(database, None, 99),
        [name for (name,) in database.read(rows.SELECT_SEEN)],
    )


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_all_folders_agree_whatever_the_order(tmp_path, monkeypatch, seed):
    random.seed(seed)  # for the deals that the windows open on
    monkeypatch.setattr("aces_up.analysis.deals.daily.daily_deal", lambda day, game: 20261225009)
    chance = random.Random(seed)
    folders = [Folder(tmp_path / str(hours), WrongClock(hours)) for hours in (0, 2 if seed else 365 * 24, -2)]
    results = play_at_random(folders, chance, steps=60)
    assert results["UPDATED"] + results["PARTED"]

    twins = [Folder(shutil.copytree(folder.path, folder.path.with_suffix(".twin"))) for folder in folders]
    for group in (folders, twins):
        for source, target in chance.sample(list(itertools.permutations(group, 2)), 6):
            sync(source, target)
    expected = all_that_is_shown(folders[0])
    assert folders[0].statistics.habits
    assert {copy.attempt.kind for copy in folders[0].attempts} == {"puzzle", "five", "mistake"}
    assert folders[0].database.read("SELECT 1 FROM games WHERE spare AND NOT instr(uid, '~')")
    for folder in (*folders, *twins):
        assert_each_deal_counts_once(folder)
        assert all_that_is_shown(folder) == expected
        assert holdings(folder) == holdings(folders[0])
    assert folders[0].sync_to(twins[1]).keys() == {"SKIPPED"}
