"""The page of progress, drawn and in words."""

import random
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

import pytest
from textual.content import Content

from aces_up import GameState
from aces_up.analysis.progress import change_in_accuracy, change_in_grade, change_in_successes
from aces_up.analysis.puzzles import grade_after
from aces_up.analysis.review.habits import habits_of
from aces_up.core.rules import RULE_SETS
from aces_up.messages.locale import _, set_language
from aces_up.messages.progress import Progress
from aces_up.model.days import daily_five_attempt
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from aces_up.model.judged_games import JudgedGame, JudgedGames
from aces_up.model.puzzle import AttemptKind, PuzzleResult
from aces_up.model.trends import Trend
from aces_up.storage.database import Database
from aces_up.storage.game_results import game_results
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.tui.drawing.progress import draw_progress
from tests.support.games import LOSS, SQUAD_WIN, WIN, twins
from tests.support.history import execute, judged, puzzle, save_games, some_choices, with_choices
from tests.support.services import TODAY, ClockAtNoon


def progress(game=GameKind.CLASSIC):
    return Progress(game_results(Database(database_path()), ClockAtNoon(TODAY), game), TODAY)


def drawn(page, width=75, height=19):
    lines = draw_progress(page, width, height, Content(f"g {_('Lesson')}"))
    return [line.plain.rstrip() for line in lines]


def test_a_player_who_gets_better_is_told_so():
    deals = twins(LOSS)
    for day in range(4):
        games = [judged(next(deals), 39 - day, 1 - (10 * day + number) / 40, 2) for number in range(10)]
        save_games(*games, clock=ClockAtNoon(TODAY - timedelta(days=3 - day)))
    assert progress().sentences() == [
        "Par or better in your latest 20 games: 20, from 0. That is getting better.",
        "Accuracy: 87%, from 62%. That is getting better.",
        "Accuracy game by game, today: 94%, par or better; 95%, par or better; 96%, par or better; "
        "98%, par or better; 99%, par or better.",
    ]
    lines = drawn(progress())
    assert lines[1].split() == ["20", "▲", "from", "0", "87%", "▲", "from", "62%", "–", "–"]
    marks = next(line for line in lines if "· ·" in line)
    dates = lines[lines.index(marks) + 1]
    assert "".join(marks.split()) == "·" * 15 + "✓" * 20
    assert dates.split() == ["22", "Dec", "23", "Dec", "24", "Dec", "today"]
    assert dates.index("24 Dec") == marks.index("✓")


@pytest.mark.parametrize(("count", "words"), [(0, "Finish 5 more games"), (3, "Finish 2 more games")])
def test_with_few_games_the_page_says_what_will_appear_and_draws_no_chart(count, words):
    save_games(*(judged(deal, 37, 1, 4) for deal in islice(twins(LOSS), count)))
    page = "\n".join(drawn(progress()))
    assert (words in page, "│" in page, "▲" in page) == (True, False, False)
    assert progress().sentences() == (["Par or better: 3 of 3.", "Accuracy: 75%."] if count else [])


def test_classic_takes_in_its_house_rules_and_a_game_with_little_at_stake_has_no_bar():
    deals = twins(replace(LOSS, rules=RULE_SETS["open-gaps"]))
    save_games(*(judged(deal, 37, 4, 4) for deal in islice(deals, 1, 5)), judged(LOSS, 38, 0.9, 1.1))
    assert [(game.accuracy, game.went_well) for game in progress().chart(9)] == [(0, True)] * 4 + [
        (None, False)
    ]
    assert next(line for line in drawn(progress()) if line.startswith("  0%")).split()[1:] == ["▁▁▁▁"] * 4 + [
        "–"
    ]
    assert progress(GameKind.FIRING_SQUAD).sentences() == []


def test_a_habit_shows_its_latest_choices_and_one_that_is_mended_is_not_the_one_to_work_on():
    def choices(number):
        for row in range(2, 12):
            yield JudgedChoice(row, row, 1, "mistake" if number < 5 else None, "aces")
        yield JudgedChoice(12, 12, 0.3, "slip" if number < 4 else None, "chains")

    deals = twins(LOSS)
    save_games(*(with_choices(next(deals), *choices(number)) for number in range(10)))
    assert progress().sentences()[-3:] == [
        "Move the aces: you chose right in 50 of 50. That is getting better.",
        "Follow the chain of discards: you chose right in 6 of 10.",
        "Work on: Follow the chain of discards.",
    ]
    assert drawn(progress())[-2:] == [
        "Move the aces                 ━━━━━━━━━━━━━━━━━━━  50 of 50 right  ▲ better",
        "Follow the chain of discards  ━━━━━━━━━━━────────   6 of 10 right  g Lesson",
    ]


@pytest.mark.parametrize("language", ["en", "fi"])
def test_the_fullest_page_fits(language):
    chance, habits = random.Random(1), habits_of(GameKind.FIRING_SQUAD)
    deals = twins(SQUAD_WIN)
    for days_ago in (400, 1, 0):
        games = [with_choices(next(deals), *some_choices(chance, habits)) for _ in range(14)]
        save_games(*games, clock=ClockAtNoon(TODAY - timedelta(days=days_ago)))
    set_language(language)
    page = progress(GameKind.FIRING_SQUAD)
    assert [width for width in range(39, 96) if max(map(len, drawn(page, width))) > width] == []
    assert len(drawn(page)) <= 19  # as in a window of 80x24


def _games(chance, losses):
    """Most choices cost little, and a few cost a lot."""
    stakes = [chance.expovariate(1 / 5) for _ in losses]
    costs = [
        stake * chance.random() * (chance.random() < share)
        for stake, share in zip(stakes, losses, strict=True)
    ]
    return JudgedGames(
        JudgedGame(0, cost, stake, False, False) for cost, stake in zip(costs, stakes, strict=True)
    )


def _attempts(chance, skills):
    """The player solves two puzzles in three of the grade that is their skill."""
    attempts = []
    for number, skill in enumerate(skills):
        grade = grade_after(attempts)
        solved = chance.random() < 1 / (1 + 2.2 ** (grade - skill) / 2)
        attempts.append(PuzzleResult(str(number), grade, True, solved, solved))
    return attempts


@pytest.mark.parametrize(
    ("change", "weak", "strong"),
    [
        (lambda chance, skills: change_in_successes([chance.random() < one for one in skills]), 0.4, 0.9),
        (lambda chance, skills: change_in_accuracy(_games(chance, skills)), 0.7, 0.1),
        (lambda chance, skills: change_in_grade(_attempts(chance, skills)), 3, 7),
    ],
    ids=["wins", "accuracy", "grade"],
)
def test_an_arrow_is_rare_for_a_steady_player_and_usual_for_one_who_has_learnt(change, weak, strong):
    chance = random.Random(1)
    steady = [change(chance, [weak] * 40).trend for _ in range(200)]
    learnt = [change(chance, [weak] * 20 + [strong] * 20).trend for _ in range(200)]
    assert steady.count(Trend.STEADY) >= 0.9 * len(steady)
    assert learnt.count(Trend.BETTER) >= 0.7 * len(learnt)


def test_a_mistake_is_put_right_if_its_latest_try_was():
    verdicts = {"a": "missed first-try skipped", "b": "first-try missed", "c": "first-try", "d": "skipped"}
    with closing(Saves(database_path())) as saves:
        for subject, tries in verdicts.items():
            for day, verdict in enumerate(tries.split(), 1):
                uid = f"mistake-{subject}-2026-12-0{day}"
                facts = {"kind": AttemptKind.MISTAKE, "day": date(2026, 12, day), "subject": subject}
                saves.puzzles.leave(puzzle(uid=uid, begun=True, **facts))
                execute(f"UPDATE puzzles SET verdict = '{verdict}' WHERE uid = '{uid}'")
    assert progress().practice() == ["You put right 2 of the 3 mistakes that came back."]
    assert progress(GameKind.FIRING_SQUAD).practice() == []


def test_a_player_of_only_the_daily_five_sees_them_go_up_with_the_grade_and_the_streak():
    deals = twins(WIN)
    for days_ago, marks in [(2, "11100"), (1, "11111"), (0, "11")]:
        clock = ClockAtNoon(TODAY - timedelta(days=days_ago))
        with closing(Saves(database_path(), clock)) as saves:
            for index, mark in enumerate(marks):
                won = GameState.replaying(next(deals))
                attempt = daily_five_attempt(
                    clock.day, index, replace(won, cursor=68), index + 2, clock.now()
                )
                saves.puzzles.save(replace(attempt, helped=mark == "0").with_state(won))
    grade, *rest = progress().sentences()
    assert grade == "Puzzle grade: 6."
    assert rest == ["Days in a row: 2, best 2.", "Your latest scores in the daily five: 3, 5."]
    assert progress(GameKind.FIRING_SQUAD).sentences() == rest[:1]
