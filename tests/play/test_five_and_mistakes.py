"""Playing a day's five, a missed day, the mistakes that come back, and a puzzle again."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from aces_up.analysis.deals.daily import daily_deal
from aces_up.core.moves import Deal
from aces_up.core.rules import FIRING_SQUAD
from aces_up.engine.link import EngineFailure
from aces_up.messages.exit_message import exit_messages
from aces_up.messages.menu import Menu
from aces_up.messages.sharing import shared_text
from aces_up.model.game_kind import GameKind
from aces_up.play.derived.questions import Advise
from aces_up.play.modes.puzzle import way_to_win, wrong_turn
from aces_up.play.table.effects import CopyToClipboard
from aces_up.play.table.events import Play, Timer
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, MistakesRequest, PuzzleRequest
from aces_up.storage.paths import database_path
from tests.support.drivers import SessionDriver
from tests.support.games import DAILY_LOSS, PUZZLE, THROWN_AWAY, simple_game
from tests.support.history import games_with_mistakes, judged, save_games, with_mistakes
from tests.support.services import SetClock, answer_to

MONDAY = date(2026, 12, 21)
SIX_MISTAKES = replace(simple_game(13), rules=FIRING_SQUAD)  # It never uses the reserve.


@pytest.fixture
def clock():
    return SetClock()


def solve(window):
    while line := way_to_win(window.run().position):
        window.send(Play(line[0]))
    return window


def take_a_wrong_turn(window):
    while wrong_turn(window.run().table.mode.attempt) is None:
        position = window.position
        losing = [move for move in position.legal_moves if way_to_win(position.play(move)) is None]
        window.send(Play(Deal() if Deal() in losing else (losing or way_to_win(position))[0]))
    return window


def marks(window):
    return "".join({True: "✓", False: "×", None: "·"}[mark] for mark in window.table.mode.title().marks)


def result_in(line):
    return line.partition(" · aces-up --code ")[0]


def copied(window):
    effects = window.type("c").table.effects
    return [
        result_in(shared_text(effect.shared)) for effect in effects if isinstance(effect, CopyToClipboard)
    ]


def give_up(window, count=1):
    for _ in range(count):
        window.type("p").run().type("p")
    return window


def give_up_five(clock, day=None):
    with SessionDriver(DailyFiveRequest(day), clock=clock) as window:
        return copied(give_up(window, 5))[0]


# A day's five.


def test_each_of_the_five_has_one_try(clock):
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert (marks(window), "You have one try" in window.said) == ("·····", True)
        assert marks(solve(window).type("enter")) == "✓····"
        assert (copied(window), window.said) == ([], "Try all five puzzles to get a result to share.")
        assert "not on the first try" in solve(window.type("h")).said
        assert "this puzzle counts as missed" in take_a_wrong_turn(window.type("enter")).said
        assert marks(solve(window.type("u"))) == "✓××··"
        solve(give_up(window.type("enter").run()))
        line = "Aces Up five 2026-12-21: 2/5 · ✓×××✓ · 1 day in a row"
        assert window.said.startswith(line)
        assert list(map(result_in, exit_messages(window.table, []))) == [line]
        assert copied(window) == copied(window.type("enter")) == [line]
        assert (window.counts, window.statistics.attempts.tries) == ((0, 0, 0), {})
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert (window.table.mode.takes_moves, copied(window)) == (False, [line])


def test_one_stray_key_gives_nothing_up(clock):
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert "again to give up" in window.type("p c p").said
        assert marks(window) == "·····"


def test_watching_the_solution_is_a_miss(clock):
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert marks(window.type("b escape")) == "×····"


def test_a_five_is_resumed_at_the_move_where_it_was_left(clock):
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        give_up(window, 3).run()
        left_at = window.send(Play(way_to_win(window.position)[0])).run().record
        assert window.send(PuzzleRequest()).send(DailyFiveRequest()).record == left_at
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert (window.record, marks(window), window.table.can_undo) == (left_at, "×××··", True)


def test_a_hint_in_one_window_is_a_miss_in_the_other(clock):
    with (
        SessionDriver(DailyFiveRequest(), clock=clock) as one,
        SessionDriver(DailyFiveRequest(), clock=clock) as other,
    ):
        give_up(other.type("h p"))
        assert marks(solve(one)) == "××···"
        assert one.type("enter").record == other.record


def test_a_five_goes_on_past_midnight_and_the_next_days_is_another(clock):
    clock.go_to(0, 23, 59)
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        give_up(window)
        clock.go_to(1, 0, 1)
        assert copied(give_up(window, 4)) == ["Aces Up five 2026-12-21: 0/5 · ××××× · 1 day in a row"]
    assert give_up_five(clock) == "Aces Up five 2026-12-22: 0/5 · ××××× · 2 days in a row"


def test_a_five_goes_on_when_the_disk_takes_nothing(clock, monkeypatch):
    monkeypatch.setattr("aces_up.storage.database._TIMEOUT", 0.001)
    with (
        SessionDriver(DailyFiveRequest(), clock=clock) as window,
        closing(sqlite3.connect(database_path())) as other_program,
    ):
        other_program.execute("BEGIN IMMEDIATE")
        assert marks(give_up(solve(window).type("enter"), 4)) == "✓××××"
        other_program.execute("ROLLBACK")
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert marks(window) == "✓××××"


def test_after_a_flight_west_the_day_that_was_begun_waits_for_its_date(clock, fly_to):
    fly_to("NZT-12")
    clock.go_to(1, 8)
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        give_up(window)
    fly_to("HST+10")
    assert give_up_five(clock) == "Aces Up five 2026-12-21: 0/5 · ××××× · 1 day in a row"
    clock.go_to(1)
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        assert marks(window) == "×····"
        assert copied(give_up(window, 4))[0].endswith("2 days in a row")


# A missed day.


def test_a_missed_five_is_late_and_mends_no_streak(clock):
    give_up_five(clock)
    clock.go_to(2)
    assert give_up_five(clock, MONDAY + timedelta(1)) == "Aces Up five 2026-12-22: 0/5 · ××××× · late"
    assert give_up_five(clock).endswith("1 day in a row")


def test_a_missed_deal_is_late_and_is_resumed(clock):
    clock.go_to(2)
    request, game = GameRequest(level="daily", day=MONDAY), simple_game(daily_deal(MONDAY))
    with SessionDriver(request, clock=clock) as window:
        window.send(*map(Play, game.moves[:9]))
    with SessionDriver(request, clock=clock) as window:
        window.send(*map(Play, game.moves[9:]))
        assert window.record == game
        assert copied(window) == [f"Aces Up daily 2026-12-21: {game.end().score}/48 · late"]
        assert (window.counts[0], window.statistics.best_daily_streak) == (1, 0)


@pytest.mark.parametrize("wanted", [DailyFiveRequest(), GameRequest(level="daily")])
def test_a_day_to_come_and_one_of_long_ago_are_refused(clock, wanted):
    with SessionDriver(24, clock=clock) as window:
        before = window.table.mode
        assert "has not come yet" in window.send(replace(wanted, day=MONDAY + timedelta(1))).said
        assert "is 2000-01-01" in window.send(replace(wanted, day=date(26, 12, 21))).said
        assert window.table.mode == before


def test_firing_squad_has_its_own_daily_deal_and_five(clock):
    with SessionDriver(clock=clock) as window:
        window.send(*menu_line(window, "daily", GameKind.FIRING_SQUAD).events)
        assert window.record.deck.number == str(daily_deal(MONDAY, GameKind.FIRING_SQUAD))
        while not window.position.is_over:
            window.send(Play(answer_to(Advise(window.position)).move))
        assert "daily 2026-12-21: 48/48 · Firing Squad" in copied(window.wait())[0]
        window.run().type("space")
        for grade in range(2, 7):
            assert (window.record.rules, window.table.mode.attempt.grade) == (FIRING_SQUAD, grade)
            solve(window).run().type("space" if grade < 6 else "")
        assert copied(window) == ["Aces Up five 2026-12-21: 5/5 · ✓✓✓✓✓ · Firing Squad · 1 day in a row"]
        lines = {
            key: [menu_line(window, key, game).status[0] for game in GameKind]
            for key in ("daily", "five", "puzzle")
        }
    assert lines == {
        "daily": ["not played", "won"],
        "five": ["not played", "finished"],
        "puzzle": ["your grade is 1", "your grade is 6"],
    }


def test_a_daily_without_rules_is_classic_and_resumes_only_its_own_game(clock):
    with SessionDriver(rules="firing-squad", level="daily", clock=clock) as window:
        record = window.play(window.position.legal_moves[:1]).record
    with SessionDriver(GameRequest(level="daily"), clock=clock) as window:
        assert window.record.rules.name == "classic"
    with SessionDriver(rules="firing-squad", level="daily", clock=clock) as window:
        assert window.record == record


def test_when_a_daily_is_over_the_next_thing_that_is_left_today_is_offered(clock):
    clock.go_to(3)
    save_games(replace(with_one_mistake(), daily=clock.today()), clock=clock)
    clock.go_to(4)
    with SessionDriver(level="daily", clock=clock) as window:
        assert (
            "2 days in a row. Press `Space` for the daily five." in window.play(DAILY_LOSS.moves).wait().said
        )
        window.run().type("space")
        for _ in range(5):
            give_up(window.run())
        assert "Press `Space` for the mistakes that are left today." in window.said
        assert not window.table.mode.celebrates_win
        assert "today's last mistake" in right(window.run().type("space")).said
        assert window.run().type("space").record == DAILY_LOSS
        assert window.run().type("space").table.game.daily is None


def test_a_finished_five_opens_again_with_its_solutions_and_keeps_its_result(clock):
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        puzzles = []
        for _ in range(5):
            puzzles.append(window.run().table.mode.attempt.record)
            give_up(window)
    with SessionDriver(DailyFiveRequest(), clock=clock) as window:
        before = window.statistics
        window.type("b")
        for puzzle in puzzles:
            assert window.table.mode.attempt.record == puzzle
            assert window.type("b").run().position.status == "won"
            solve(window.type("escape")).run().type("space")
        assert (marks(window), window.table.mode.takes_moves, window.statistics) == ("×××××", False, before)


# Mistakes.


def lose(clock, record=THROWN_AWAY):
    """Returns the mistakes that are to come back."""
    with SessionDriver(record.deck, record.rules.name, clock=clock, pace="manual") as window:
        for move in record.moves:
            window.send(Play(move))
            if window.record.moves[-1:] != (move,):  # A warning held the deal back.
                window.send(Play(move))
        for _ in range(20):  # With a reserve, a few moves are left.
            if not window.position.is_over:
                window.send(Play(answer_to(Advise(window.position)).move))
        mistakes = window.wait().table.analysis.judgement.mistakes
    return [choice for choice in mistakes if choice.severity.key != "slip"]


def play_way(window, moves):
    start = window.table.mode.start
    while (done := window.run().table.cards.cursor - start) < len(moves):
        assert window.send(Play(moves[done])).table.cards.cursor > start + done, window.said
    return window.send(Play(Deal())).wait()


def right(window):
    return play_way(window, window.wait().table.mode.best)


def wrong(window):
    return play_way(window, window.wait().table.mode.played)


def mistakes_on(clock, day):
    clock.go_to(day)
    return SessionDriver(MistakesRequest(), clock=clock)


def with_one_mistake():
    game = with_mistakes()
    return replace(game, skill=game.skill._replace(choices=game.skill.choices[-1:]))


def menu_line(window, key, game=GameKind.CLASSIC):
    entries = Menu(game, window.table, window.session.history().progress()).entries()
    return next(entry for entry in entries if entry.key == key).option(None)


def test_the_costliest_mistake_of_each_game_comes_back_in_disguise(clock):
    made = [lose(clock, record)[0] for record in (SIX_MISTAKES, THROWN_AWAY)]
    with mistakes_on(clock, 1) as window:
        before = window.statistics.overall
        for choice in sorted(made, key=lambda choice: -choice.cost):
            mode, original = window.wait().table.mode, choice.divergence.position
            assert mode.choice.cost == pytest.approx(choice.cost)
            assert (mode.stock_is_face_up, len(window.position.stock)) == (False, len(original.stock))
            assert window.position.piles != original.piles
            assert right(window).said.startswith("Right!")
            shown_marks = marks(window)
            window.type("enter" if mode.still_to_come else "escape")
        assert (shown_marks, window.table.overlays, window.statistics.overall) == ("✓✓", (), before)
        assert "You have no mistakes to try again" in window.send(MistakesRequest()).said


def test_the_menu_says_how_many_are_due_and_wait_and_when_the_days_are_done(clock):
    lose(clock, SIX_MISTAKES)
    save_games(*games_with_mistakes(6), clock=clock)
    clock.go_to(1)
    with SessionDriver(clock=clock) as window:
        line = menu_line(window, "mistakes")
        assert line.status[0] == "4 today, and 14 more waiting"
        window.send(*line.events)
        for _ in range(3):
            window.wait().type("h enter")
        assert "`Space` for the daily deal" in right(window).said
        assert menu_line(window, "mistakes").status[0] == "1 today (Firing Squad)"
        window.type("escape").send(*menu_line(window, "mistakes").events).wait().type("h")
        assert window.record.rules == FIRING_SQUAD
        assert menu_line(window, "mistakes").status[0] == "done for today, and 14 more waiting"
        assert "done, 14 waiting" in menu_line(window, "mistakes").status  # for a narrow window


def test_the_third_miss_puts_a_mistake_aside_and_leads_to_its_lesson(clock):
    save_games(with_one_mistake(), clock=clock)
    for day in (1, 2, 3):
        with mistakes_on(clock, day) as window:
            assert ("A third miss puts it aside" in window.said) == (day == 3)
            assert ("put aside. Press `g` for the lesson" in wrong(window).said) == (day == 3)
            assert window.type("g").table.mode.is_lesson
    with mistakes_on(clock, 4) as window:
        assert (window.table.overlays, window.statistics.mistakes_waiting) == ((), 0)


def test_a_mistake_returns_the_next_day_then_in_a_week_and_is_then_done(clock):
    save_games(with_one_mistake(), clock=clock)

    for day, attempt, words in [
        (0, None, ""),
        (1, wrong, "come back on another day"),
        (1, None, ""),
        (2, right, "once more, in a week"),
        (8, None, ""),
        (9, right, "will not be asked again"),
        (99, None, ""),
    ]:
        with mistakes_on(clock, day) as window:
            assert bool(window.table.overlays) == bool(attempt), day
            assert not attempt or words in attempt(window).said


def test_only_the_first_try_counts_and_the_answer_is_a_miss(clock):
    lose(clock)
    with mistakes_on(clock, 1) as window:
        assert "come back on another day" in right(wrong(window).type("home")).said
        assert marks(window).startswith("×")
    with mistakes_on(clock, 2) as window:
        assert window.type("h").said == "The coach is thinking…"
        assert "The best way:" in window.wait().said
        assert marks(window).startswith("×")


def test_a_try_at_a_mistake_is_resumed_in_another_window(clock):
    lose(clock)
    with mistakes_on(clock, 1) as window:
        best = window.wait().table.mode.best
        left_at = window.send(Play(best[0])).run().record
        with mistakes_on(clock, 1) as other:
            assert (other.record, other.table.can_undo) == (left_at, True)
            assert marks(play_way(other, best)).startswith("✓")


def test_a_sitting_past_midnight_does_not_bring_back_what_it_has_just_failed(clock):
    save_games(*games_with_mistakes(6), clock=clock)
    with mistakes_on(clock, 1) as window:
        keys = []
        while not window.table.today:
            keys.append(window.table.mode.attempt.subject)
            window.wait().type("h")
            clock.go_to(2, 0, 1)
            window.type("" if window.table.today else "enter")
    assert len(set(keys)) == len(keys) == 5


def test_an_earlier_releases_mistakes_come_back_once_they_are_judged(clock):
    save_games(judged(THROWN_AWAY, 40, 1.0, 4.0), clock=clock)
    with mistakes_on(clock, 1) as window:
        assert "still reviewing your earlier games" in window.said
        assert marks(window.send(Timer.SECOND).wait().send(MistakesRequest())) == "·"


def test_a_mistake_stays_due_if_the_coach_stops(clock):
    lose(clock)
    with mistakes_on(clock, 1) as window:
        opening = window.position
        assert "The coach did not answer" in window.wait(lambda question: EngineFailure("died")).said
        assert window.send(MistakesRequest()).position == opening


def test_there_is_one_quiet_line_a_day_and_mistakes_are_not_in_it_two_days_running(clock):
    lose(clock)
    tips = []
    for day in (1, 1, 2, 2, 3):
        clock.go_to(day)
        with SessionDriver(clock=clock) as window:
            tips.append(window.table.notes.tip)
            assert window.send(GameRequest()).table.notes.tip is None
    assert tips == ["mistakes", None, "daily", None, "mistakes"]


# A puzzle again.


def test_practice_counts_for_nothing_and_the_open_puzzle_waits(clock):
    with SessionDriver(PuzzleRequest(), clock=clock) as window:
        waiting = window.table.mode.attempt.uid
        window.send(PuzzleRequest(record=PUZZLE, is_practice=True))
        assert copied(window) == ["Aces Up puzzle, grade 2"]
        assert solve(window).type("enter").table.mode.attempt.uid == waiting
        assert window.session.saves.puzzles.results() == []
