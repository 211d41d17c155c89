"""What is saved, what counts, and which game comes next."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import psutil
import pytest

from aces_up import Deck
from aces_up.analysis.deals.levels import level_of
from aces_up.engine.link import EngineFailure
from aces_up.messages.exit_message import exit_messages
from aces_up.model import storage_errors as errors
from aces_up.model.game_kind import GameKind
from aces_up.play.derived.questions import FindDeal, Judge
from aces_up.play.table.events import ChangeSetting, Timer
from aces_up.play.table.requests import GameRequest, ReviewRequest
from aces_up.play.table.state import Notice
from aces_up.storage.paths import database_path, settings_path
from tests.support.drivers import SessionDriver
from tests.support.games import LOSS, SQUAD_WIN, THROWN_AWAY, WIN, moves, up_to
from tests.support.history import records_in, stored
from tests.support.processes import have_ended, wait_until
from tests.support.services import answer_to

EASY = 11142020


def test_a_game_is_resumed_with_its_clock_and_what_was_undone():
    with SessionDriver(24) as window:
        window.play(WIN.moves[:10]).send(*[Timer.SECOND] * 7).type("u")
    with SessionDriver() as window:
        assert (window.record, window.table.viewed_game.seconds) == (up_to(WIN, 9), 7)
        assert window.type("r").record == up_to(WIN, 10)


def test_every_move_is_on_the_disk_before_it_is_shown():
    with SessionDriver(1, "firing-squad") as window:
        for move in SQUAD_WIN.moves[:22]:
            assert window.play([move]).record == stored()[0].record


def test_no_one_key_throws_a_game_away():
    with SessionDriver(24) as window:
        game = window.play(WIN.moves[:30]).table.viewed_game
        for key in ["n", "home", "g", "p", "s", "o", "?", "v", "b", "c", "t", "w", "escape"]:
            window.type(key).type("escape end")
            assert (window.table.viewed_game.uid, window.record) == (game.uid, game.record)
        assert window.counts == (0, 0, 0)


OTHER_GAMES = [
    GameRequest(),
    GameRequest(level="easy"),
    GameRequest(Deck.numbered(3)),
    GameRequest(Deck.numbered(2), "relaxed"),
    GameRequest(up_to(WIN, 0)),
    GameRequest(rules="firing-squad"),
]


@pytest.mark.parametrize("pace", ["manual", "choices"])
@pytest.mark.parametrize("other", OTHER_GAMES[1:])
def test_starting_with_another_game_abandons_nothing(other, pace):
    with SessionDriver(2) as window:
        game = window.play(THROWN_AWAY.moves[:10]).table.game
    with SessionDriver(other, pace=pace) as window:
        window.wait(lambda question: EASY).run()
        assert window.table.viewed_game.uid != game.uid
        assert "A move here abandons it" in window.said
    with SessionDriver() as window:
        assert (window.record, window.counts) == (game.record, (0, 0, 0))


@pytest.mark.parametrize("other", OTHER_GAMES)
def test_only_a_move_in_a_new_game_makes_the_begun_one_a_loss(other):
    with SessionDriver(2) as window:
        record = window.play(THROWN_AWAY.moves[:10]).record
        assert window.send(other).wait(lambda question: EASY).type("escape").record == record
        assert window.send(other).wait(lambda question: EASY).counts == (0, 0, 0)
        window.play(window.position.legal_moves[:1])
        assert (window.counts, window.table.can_leave) == ((1, 0, 0), False)


@pytest.mark.parametrize(
    "command",
    [
        GameRequest(Deck.numbered(2)),
        GameRequest(Deck.numbered(2), "firing-squad"),
        GameRequest(up_to(THROWN_AWAY, 0)),
        GameRequest(up_to(THROWN_AWAY, 5)),
        GameRequest(level="easy"),
        GameRequest(level="random", rules="relaxed"),
    ],
)
def test_the_same_command_again_resumes_the_game(command):
    with SessionDriver(command) as window:
        window.wait(lambda question: EASY)
        for _ in range(3):
            window.play(window.position.legal_moves[:1])
        game = window.table.game
    with SessionDriver(command) as window:
        assert (window.table.viewed_game, window.table.can_leave, window.counts) == (game, False, (0, 0, 0))


def test_in_the_menu_its_number_resumes_the_game_and_its_level_gives_another():
    with SessionDriver(level="easy") as window:
        window.wait(lambda question: EASY)
        game = window.play(window.position.legal_moves[:1]).table.game
        window.send(GameRequest(level="easy")).wait(lambda question: 145080888)
        assert window.table.move_would_abandon_game
        assert window.send(GameRequest(Deck.numbered(EASY))).table.games == window.table.games[:1]
        assert window.table.viewed_game == game


@pytest.mark.parametrize("record", [LOSS, SQUAD_WIN], ids=["classic", "firing squad"])
def test_one_key_leads_to_the_next_game_of_the_same_rules(record):
    with SessionDriver(1, record.rules.name) as window:
        game = window.play(record.moves).run().type("space").table.cards
        assert (game.rules, game.cursor) == (record.rules, 0)
        assert game.deck != record.deck


def test_a_new_deal_is_not_one_that_the_player_has_had(monkeypatch):
    numbers = iter([24, 24, 7])
    monkeypatch.setattr("aces_up.play.session.game_finder.random_deal", lambda: next(numbers))
    with SessionDriver(24) as window:
        assert window.type("1").send(GameRequest()).record.deck.number == "7"


def test_a_win_counts_once_and_the_same_deal_again_is_practice():
    with SessionDriver(24) as window:
        assert window.play(WIN.moves).wait().type("u 4 u").wait().counts == (1, 1, 1)
    with SessionDriver(24) as window:
        figures = window.statistics
        assert window.play(WIN.moves).wait().statistics == figures
        assert window.table.viewed_game.practice


def test_a_win_after_a_hint_is_not_clean_and_has_no_accuracy():
    with SessionDriver(24) as window:
        assert window.type("h").wait().play(WIN.moves).wait().counts == (1, 1, 0)
        assert window.statistics.overall.judged == []


def test_the_review_and_a_second_try_take_nothing_from_a_games_accuracy():
    with SessionDriver(2) as window:
        figures = window.play(THROWN_AWAY.moves).wait().statistics
        assert len(figures.overall.judged) == 1
        assert (
            window.type("v escape enter 3")
            .run()
            .type("3")
            .run()
            .type("4")
            .run()
            .type("1")
            .wait()
            .position.score
            == 48
        )
        assert window.type("escape b").wait().type("escape").statistics == figures


def test_playing_on_from_a_second_try_is_practice():
    with SessionDriver(2) as window:
        figures = window.play(THROWN_AWAY.moves).wait().statistics
        window.send(ReviewRequest(window.table.analysis.judgement.mistakes[1].row)).type(
            "2"
        ).run().wait().type("r")
        assert window.table.viewed_game.practice
        window.type("h " * 60).wait()
        assert window.position.is_over
        assert window.statistics == figures
        assert stored()[0].record == THROWN_AWAY


def test_playing_on_from_an_undone_win_keeps_its_moves_and_is_not_counted():
    with SessionDriver(24) as window:
        window.play(WIN.moves).type("home 1 2").send(GameRequest())
        assert [game.record for game in stored()] == [WIN, replace(WIN, moves=moves("x1 2-1"))]
        assert window.counts == (1, 1, 1)


@pytest.mark.parametrize("played", [30, len(WIN.moves)])
def test_a_record_with_moves_counts_for_nothing(played):
    with SessionDriver(up_to(WIN, played)) as window:
        window.play(WIN.moves[played:]).wait().type("u r").send(GameRequest())
        assert (window.counts, window.statistics.overall.judged) == ((0, 0, 0), [])


def test_a_deal_begun_in_another_window_meanwhile_is_practice():
    with SessionDriver(24) as first, SessionDriver(24) as second:
        first.play(WIN.moves)
        assert second.play(WIN.moves).counts == (1, 1, 1)


def test_asking_about_a_deal_is_remembered_although_no_move_was_made():
    with SessionDriver(24) as window:
        assert window.type("w w").send(GameRequest(WIN.deck)).table.viewed_game.practice


def test_a_game_that_was_quit_before_it_was_judged_is_judged_after_the_next():
    with SessionDriver(1) as window:
        window.play(LOSS.moves)
    with SessionDriver(2) as window:
        assert len(window.play(THROWN_AWAY.moves).wait().statistics.overall.judged) == 2


def test_a_deal_of_a_level_is_waited_for_and_no_key_plays_meanwhile():
    with SessionDriver(24) as window:
        assert window.send(GameRequest(level="easy")).type("1").moves == ""
        window.wait(lambda question: EASY)
        assert window.table.viewed_game.level == level_of(window.record.deck) == "easy"


def test_the_wait_for_a_level_can_be_given_up():
    with SessionDriver(24) as window:
        window.type("1").send(GameRequest(level="easy")).type("escape").wait()
        assert (window.type("space").moves, window.counts) == ("x1 d", (0, 0, 0))


def test_a_level_that_cannot_be_dealt_is_said_so_and_the_game_is_kept():
    with SessionDriver(24) as window:
        window.type("1").send(GameRequest(level="easy")).wait(lambda question: EngineFailure("died"))
        assert (window.table.feedback.notice, window.moves, window.counts) == (
            Notice.SEARCH_FAILED,
            "x1",
            (0, 0, 0),
        )
        assert (
            window.send(GameRequest(level="easy")).wait(lambda question: EASY).table.viewed_game.level
            == "easy"
        )


def test_a_level_that_cannot_be_dealt_at_the_start_is_said_so():
    with SessionDriver(level="hard") as window:
        window.wait(lambda question: EngineFailure("died"))
        assert (window.table.feedback.notice, window.table.viewed_game.level) == (
            Notice.SEARCH_FAILED,
            "random",
        )


def test_a_deal_of_a_level_that_was_played_before_is_passed_over():
    with SessionDriver(EASY) as window:
        window.play(window.position.legal_moves[:1])
        found = iter([EASY, 145080888])
        window.send(GameRequest(level="easy")).wait(lambda question: next(found))
        assert (window.table.request, window.record.deck.number) == (None, "145080888")


def test_the_next_deal_of_a_level_is_found_ahead_of_time():
    with SessionDriver(24) as window:
        window.send(ChangeSetting("level", "easy")).wait(lambda question: EASY)
        assert window.send(GameRequest()).record.deck.number == str(EASY)


def test_a_setting_is_stored_and_a_flag_is_not():
    with SessionDriver(theme="dark") as window:
        window.send(ChangeSetting("pace", "discards"), ChangeSetting("keys.undo", ["z"]))
    with SessionDriver() as window:
        assert (window.table.settings.theme, window.table.settings.pace) == ("green", "discards")
        assert window.footer["undo"] == "z"


def test_bad_settings_are_named_and_left_in_their_file(home):
    home.mkdir()
    text = 'theme = "plaid"\n[keys]\nundo = "z"\nfly = "f"\nredo = "h"\n'
    settings_path().write_text(text)
    with SessionDriver(24) as window:
        assert all(name in window.said for name in ("plaid", "keys.fly", "keys.redo"))
        assert window.type("1 z").moves == ""
    assert settings_path().read_text() == text


@pytest.fixture
def other_program(monkeypatch):
    """A connection with which to take the write lock."""
    monkeypatch.setattr("aces_up.storage.database._TIMEOUT", 0.001)
    with SessionDriver():
        pass
    with closing(sqlite3.connect(database_path())) as connection:
        yield connection


def test_a_win_that_the_disk_did_not_take_is_warned_of_once_and_printed_at_exit(other_program):
    with SessionDriver(24) as window:
        window.play(WIN.moves[:-6])
        other_program.execute("BEGIN IMMEDIATE")
        tables = [window.play([move]).table for move in WIN.moves[-6:]]
        warnings = {id(error) for table in tables for error in table.notes.warnings}
        assert (len(warnings), window.wait().table.notes.is_saving) == (1, False)
    (printed,) = exit_messages(window.table, window.unsaved)
    assert records_in(printed.splitlines()[1:]) == [WIN]


def test_the_disk_is_tried_once_more_at_exit(other_program):
    with SessionDriver(24) as window:
        window.play(WIN.moves[:-1])
        other_program.execute("BEGIN IMMEDIATE")
        window.play(WIN.moves[-1:])
        other_program.rollback()
    assert exit_messages(window.table, window.unsaved) == ()
    assert stored()[0].record == WIN


def test_play_goes_on_where_nothing_can_be_saved(home):
    home.write_text("a file, where the folder should be")
    with SessionDriver(24) as window:
        assert (window.table.notes.is_saving, "bad" in window.tones) == (False, True)
        window.type("1").send(ChangeSetting("theme", "dark")).type("p escape space")
        assert (window.moves, window.table.settings.theme) == ("x1 d", "dark")
    assert records_in(window.unsaved) == [up_to(WIN, 2)]


def test_a_damaged_database_is_reported_and_saving_goes_on(home):
    home.mkdir()
    database_path().write_text("hello" * 99)
    with SessionDriver(24) as window:
        assert [type(error) for error in window.table.notes.warnings] == [errors.SetAside]
        assert window.type("1").table.notes.is_saving


def test_a_real_process_answers_is_replaced_when_it_dies_and_ends_with_the_session():
    others = set(psutil.Process().children())

    def engines():
        return list(set(psutil.Process().children()) - others)

    def verdict():
        wait_until(lambda: window.inbox)
        return window.send(window.inbox.pop()).table.analysis.verdict.result

    with SessionDriver(24, real_engines=True) as window:
        assert engines() == []
        window.type("w")
        assert verdict() == "winnable"
        (engine,) = engines()
        engine.suspend()
        assert window.type("1").table.analysis.verdict.result == "thinking"
        engine.kill()
        verdict()  # Either the killed process fails this question, or a new process answers it.
        window.type("space")
        assert verdict() == "winnable"
        running = engines()
    assert have_ended(running)


def test_an_earlier_game_that_the_coach_fails_on_is_not_asked_about_without_end():
    failures = []

    def answer(question):
        if question != Judge(LOSS):
            return answer_to(question)
        failures.append(question)
        assert len(failures) < 5
        return EngineFailure("raised an exception")

    with SessionDriver(1) as window:
        window.play(LOSS.moves)
    with SessionDriver(2) as window:
        assert window.play(THROWN_AWAY.moves).wait(answer).table.analysis.review
    assert failures


def test_an_earlier_game_is_judged_only_once_though_the_disk_does_not_take_it(other_program):
    asked = []

    def answer(question):
        asked.append(question)
        assert len(asked) < 10
        return answer_to(question)

    with SessionDriver(1) as window:
        window.play(LOSS.moves)
    with SessionDriver(2) as window:
        window.play(THROWN_AWAY.moves)
        other_program.execute("BEGIN IMMEDIATE")
        window.wait(answer)
    assert asked.count(Judge(LOSS)) == 1


def test_a_deal_that_was_found_ahead_for_one_game_is_not_given_to_the_other():
    with SessionDriver(24, level="hard") as window:
        window.send(ChangeSetting("level", "hard")).wait()
        classic_deal = window.table.searches.answer_to(FindDeal("hard", GameKind.CLASSIC))
        game = window.send(GameRequest(rules="firing-squad", level="hard")).wait().table.game
        assert (game.state.rules.name, game.level) == ("firing-squad", "hard")
        assert game.state.deck.number != str(classic_deal)
        assert level_of(game.state.deck, GameKind.FIRING_SQUAD) == "hard"
