"""Two friends send each other games and puzzles."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from aces_up import Deck
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.formats.code_reader import find_code
from aces_up.formats.codes import SentFive, SentGame, SentPuzzle, code_of
from aces_up.messages import captions
from aces_up.messages.sharing import shared_text
from aces_up.play.modes.puzzle import way_to_win
from aces_up.play.table.requests import CodeRequest, GameRequest, PuzzleRequest
from tests.support.folders import Folder
from tests.support.games import LOSS, PUZZLE, SLIDE_PUZZLE, WIN, simple_game, up_to
from tests.support.services import TODAY

WORSE = simple_game(24)  # WIN's deal. The two games part in row 2.
WORSE_SCORE = WORSE.end().score


@pytest.fixture
def anna(tmp_path):
    return Folder(tmp_path / "anna")


@pytest.fixture
def ben(tmp_path):
    return Folder(tmp_path / "ben")


def pasted(sent):
    return CodeRequest(f"Beat this! aces-up --code {code_of(sent)}")


def line_of(window):
    return shared_text(window.type("c").table.copied)


def title_of(window):
    return captions.titles(window.table.mode.title())[0]


def test_a_game_is_sent_played_compared_and_sent_back(anna, ben):
    with anna.window(24) as window:
        line = line_of(window.play(WORSE.moves))
        assert line == f"Aces Up, Classic: {WORSE_SCORE}/48 · aces-up --code {code_of(SentGame(WORSE))}"
        assert (code_of(SentGame(WORSE)) in window.said, "Copied" in window.said) == (True, False)

    with ben.window(CodeRequest(line)) as window:
        assert window.record == up_to(WIN, 0)
        assert title_of(window) == f"Classic · a friend's deal · {WORSE_SCORE} to beat"
        said = window.play(WIN.moves).run().wait().said
        assert said.startswith(f"You won! Your friend scored {WORSE_SCORE}, and the coach ")
        assert "Your games parted in row " in said
        answer = line_of(window)
    assert ben.counts == (1, 1, 1)

    with anna.window(CodeRequest(answer)) as window:
        assert window.record == WORSE
        assert window.wait().said.startswith(f"{WORSE_SCORE} points. Your friend scored 48, and")
    assert anna.counts == (1, 0, 0)


def test_the_review_shows_both_ways_where_the_games_parted(ben):
    with ben.window(pasted(SentGame(WIN))) as window:
        window.play(WORSE.moves).run().wait()
        row = window.table.games[-1].parting.row
        assert "Your friend's way:" in window.type("enter").said
        assert window.type("space").run().position in WIN.positions()
        assert "Your way:" in window.type("tab").said
        assert window.type("space").run().position in set(WORSE.positions()) - set(WIN.positions())
        assert "parted" not in window.type("right").said
        assert window.table.mode.row_strip().current == row
        assert "Your friend's way:" in window.type("left").said
        assert window.type("escape").table.shows_ended_game


def test_a_review_during_the_game_does_not_show_the_friends_way(ben):
    with ben.window(pasted(SentGame(WIN))) as window:
        assert "friend" not in window.play(WORSE.moves[:40]).type("v").wait().said


def test_the_friends_game_outlasts_the_window_and_is_exported(anna, ben):
    with ben.window(pasted(SentGame(WIN))) as window:
        window.play(WORSE.moves[:5])
    ben.sync_to(anna)
    for folder in (ben, anna):
        with folder.window() as window:
            assert window.table.games[-1].friend == (WIN, 48)
    line = json.loads(ben.export())
    line["friend"]["moves"] = "x1 x1"
    with pytest.raises(AssertionError, match="friend"):
        anna.take(json.dumps(line))


def test_a_later_code_takes_the_friends_place_but_the_players_own_does_not(ben):
    with ben.window(pasted(SentGame(up_to(WIN, 50)))) as window:
        window.play(WORSE.moves).run().send(pasted(SentGame(WIN)), pasted(SentGame(WORSE)))
        assert window.table.games[-1].friend.record == WIN


def test_a_paste_plays_no_card_and_abandons_nothing(ben):
    with ben.window(1) as window:
        window.play(LOSS.moves[:5]).send(PuzzleRequest(record=SLIDE_PUZZLE)).type("h")
        for text, words in [
            ("1 2 3 d", "holds no code"),
            (code_of(SentGame(WIN))[:-1], "mistyped or cut short"),
            (code_of(SentPuzzle(WIN)), "no game or puzzle that can be played"),
            (code_of(SentFive(CLASSIC, TODAY + timedelta(1))), "has not come yet"),
        ]:
            assert words in window.send(CodeRequest(text)).said
        assert window.send(pasted(SentPuzzle(PUZZLE))).record == PUZZLE
        assert "A move here abandons it" in window.send(pasted(SentGame(WIN))).said
        assert window.type("escape").record == up_to(LOSS, 5)
    assert ben.counts == (0, 0, 0)
    assert [copy.given_up for copy in ben.attempts if copy.attempt.record == SLIDE_PUZZLE] == [False]


def test_a_code_of_the_game_in_progress_resumes_it(ben):
    with ben.window(24) as window:
        window.play(WORSE.moves[:5]).send(pasted(SentGame(WIN)))
        assert (window.record, window.table.can_leave) == (up_to(WORSE, 5), False)
        assert title_of(window).endswith("48 to match")


def test_a_lost_game_that_was_undone_is_compared_at_its_end(ben):
    with ben.window(24) as window:
        window.play(WORSE.moves).run().type("u u u").send(GameRequest(LOSS.deck)).play(LOSS.moves[:1])
        assert window.send(pasted(SentGame(WIN))).record == WORSE


def test_a_dailys_code_opens_that_daily(anna, ben):
    with anna.window(level="daily") as window:
        game = simple_game(window.record.deck)
        line = line_of(window.play(game.moves))
    assert line.startswith(f"Aces Up daily {TODAY}: ")
    with ben.window(CodeRequest(line)) as window:
        assert (window.table.game.daily, window.table.games[-1].friend.record) == (TODAY, game)
        assert window.send(pasted(SentFive(CLASSIC, TODAY))).table.mode.puzzle_attempt.day == TODAY


def test_a_deck_without_a_number_is_sent_too(ben):
    game = replace(WIN, deck=Deck(WIN.deck.cards))
    with ben.window(pasted(SentGame(game))) as window:
        assert window.record == Record(game.deck)


def test_the_line_says_only_what_the_game_knows(anna):
    with anna.window(24) as window:
        assert line_of(window.type("w").play(WIN.moves)).startswith("Aces Up, Classic: 48/48 · with help · ")
        window.send(PuzzleRequest(record=PUZZLE))
        assert line_of(window).startswith("Aces Up puzzle, grade 2 · aces-up --code ")
        line = line_of(window.follow(way_to_win(window.position)))
        assert (" · solved on the first try · " in line, find_code(line)) == (True, SentPuzzle(PUZZLE))
