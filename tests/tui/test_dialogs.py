from contextlib import closing
from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest
from textual import events

from aces_up.analysis.daily import daily_deal
from aces_up.analysis.levels import level_of
from aces_up.core.rules import OPEN_GAPS
from aces_up.storage.history import every_game
from aces_up.storage.paths import database_path, settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.statistics import statistics
from aces_up.tui import lessons
from tests.support.games import LOSS, WIN, by_thumb, moves, saved, up_to
from tests.support.player import playing


def figures(player):
    return statistics(player.app.session.saves.database, date.today())


async def test_a_new_game_by_its_rules_and_number():
    async with playing(24) as player:
        await player.type("n", "up", "right", "0", "enter")
        assert player.sees("'0' is not a deal number")
        player.app.post_message(events.Paste("#1,234\n"))
        await player.type("enter")
        assert player.sees("Relaxed · deal 1234")


@pytest.mark.parametrize("size", [(80, 24), (44, 20)])
async def test_the_longest_deal_number_can_be_read_as_it_is_typed(size):
    async with playing(24, size) as player:
        await player.type("n", *"12345678901234567890")
        await player.until("12345678901234567890"[size[0] < 80 :])  # The cursor takes a cell.


async def test_the_terms_of_a_new_game_are_offered_again_but_are_not_settings():
    def shown():
        return [player.app.screen.query_one(f"#{name}").value for name in ("rules", "level")]

    async with playing(24) as player:
        await player.type("n", "left", "left", "up", "left")
        assert shown() == ["aces-only", "random"]
        await player.type("left")
        assert shown() == ["open-gaps", "hard"]
        await player.type("enter")
        await player.until("Open gaps · Hard")
        await player.type("n")
        assert shown() == ["open-gaps", "hard"]
        await player.type("escape", "o")
        assert shown() == ["classic", "random"]


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize("size", [(80, 24), (60, 24), (44, 20)])
async def test_the_history_drops_the_columns_that_do_not_fit(size, language):
    with closing(Saves(database_path())) as saves:
        for _ in range(30):
            saves.leave(saved(WIN))
            saves.leave(saved(by_thumb(987654321, OPEN_GAPS), level="medium"))
    async with playing(24, size, language=language) as player:
        await player.type("s")
        await player.until("48/48")
        assert "…" not in player.text
        assert ("987654321" in player.text) == (size[0] == 80)


async def test_a_new_game_of_a_level_by_mouse():
    async with playing(24) as player:
        await player.click("n New")
        await player.click("Random")
        await player.click("enter Start")
        await player.until("Easy · deal")
        assert level_of(player.state.deck) == player.app.session.game.level == "easy"


async def test_a_new_deal_is_not_one_that_the_player_has_had(monkeypatch):
    numbers = iter([24, 24, 7])
    monkeypatch.setattr("aces_up.tui.dealer.random_deal", lambda: next(numbers))
    async with playing(24) as player:
        await player.type("1", "n", "enter")
        assert player.state.deck.number == "7"


async def test_the_daily_deal_resumes_and_ends_with_a_result_to_share(monkeypatch):
    today = date(2026, 12, 25)
    for module in ("session", "screens.stats"):
        monkeypatch.setattr(f"aces_up.tui.{module}.date", Mock(today=lambda: today))
    game = by_thumb(daily_deal(today))
    async with playing(24, rules="relaxed") as player:
        await player.type("n", "left", "enter")
        await player.play(game.moves[:1])
    async with playing(level="daily") as player:
        assert player.state.record == up_to(game, 1)
        await player.play(game.moves[1:])
        await player.type("c")
        assert player.app.clipboard.startswith(f"Aces Up daily 2026-12-25: {game.end().score}/48 in 0:")
        await player.type("s")
        assert player.sees("Daily streak: 1 day")
        await player.type("escape", "n", "7", "enter")
        assert player.state.deck.number == "7"
    assert player.app.parting_words == player.app.clipboard


async def test_an_old_game_is_reopened_from_the_history():
    with closing(Saves(database_path())) as saves:
        for _ in range(60):
            saves.leave(saved(LOSS))
    async with playing(24) as player:
        await player.type("1", "space", "n", "enter", "s")
        assert player.sees("Played 61")
        await player.type("end", "end")
        assert player.app.screen.games.highlighted == 60
        await player.type("home", "enter")
        assert player.state.record == up_to(WIN, 2)
        assert figures(player).overall.played == 60


async def test_a_win_counts_once_and_is_clean_only_the_first_time():
    async with playing(24) as player:
        await player.play(WIN.moves)
        await player.type("u", "4", "u")
        assert (figures(player).overall.played, figures(player).overall.won_clean) == (1, 1)
    async with playing(24) as player:
        await player.play(WIN.moves)
        assert (figures(player).overall.won, figures(player).overall.won_clean) == (2, 1)


async def test_playing_on_from_an_undone_win_keeps_its_moves_and_is_not_counted():
    async with playing(24) as player:
        await player.play(WIN.moves)
        await player.type("home", "1", "2", "n", "enter")
        assert [game.record for game in every_game(player.app.session.saves.database)] == [
            WIN,
            replace(WIN, moves=moves("x1 2-1")),
        ]
        assert (figures(player).overall.played, figures(player).overall.won_clean) == (1, 1)


async def test_a_deal_begun_in_another_window_meanwhile_cannot_be_won_clean():
    async with playing(24) as player:
        with closing(Saves(database_path())) as other:
            other.leave(saved(WIN))
        await player.play(WIN.moves)
        assert (figures(player).overall.won, figures(player).overall.won_clean) == (2, 1)


async def test_a_won_record_is_not_a_win_of_the_players():
    async with playing(WIN) as player:
        assert "█" in player.text
        await player.type("u", "r", "n", "enter")
        assert figures(player).overall.played == 0


async def test_the_clock_runs_only_during_play_and_is_resumed():
    async with playing(24) as player:
        session = player.app.session
        await player.type("right")
        assert session.game.seconds == 0
        await player.type("1")
        await player.until(lambda: "0:00" not in player.lines[0])
        player.app.post_message(events.AppBlur())
        await player.until(lambda: not player.app.app_focus)
        blurred = session.game.seconds
        session.tick()
        assert session.game.seconds == blurred >= 1
        await player.type("?")
        stopped = session.game.seconds
        await player.type("k", "k")
    async with playing() as player:
        assert stopped == session.game.seconds <= player.app.session.game.seconds


async def test_options_take_effect_at_once_and_are_stored():
    async with playing(24) as player:
        await player.type("o", "right", "down", "down", "left", "down", "right", "escape")
        assert player.sees("Pisteet 0/48")
        assert "0:00" not in player.text
        assert player.app.screen.styles.background.hex == "#1C1F26"
    assert settings_path().read_text().endswith('theme = "dark"\nlanguage = "fi"\nclock = false\n')


async def test_a_key_is_bound_anew_and_shown_everywhere():
    async with playing(24) as player:
        await player.type("o", "k", "enter", "u")
        assert player.sees("u is in use for: Undo")
        await player.type(",", "escape", "escape", "1")
        assert player.moves == ""
        assert player.sees("press , or click it")
        await player.type(",")
        assert player.moves == "x1"
        await player.type("o", "k", "delete", "escape", "escape", "u", "1")
        assert player.moves == "x1"


async def test_bad_settings_are_named_as_plain_text(home):
    home.mkdir()
    text = 'theme = "[/x]\\u001b"\n[keys]\nundo = "z"\nfly = "f"\nredo = "h"\n'
    settings_path().write_text(text)
    async with playing(24) as player:
        await player.until("theme cannot be '[/x]?'")
        assert player.sees("unknown key 'keys.fly'")
        assert player.sees("keys.redo asks for the key of hint")
        assert player.sees("z Undo")
    assert settings_path().read_text() == text


async def test_play_goes_on_without_saving_and_says_so(home):
    home.write_text("a file, where the folder should be")
    async with playing(24) as player:
        await player.until("Not saving")
        await player.type("1", "s", "escape", "o", "right")
        assert player.sees("lasts only until you quit")
        assert player.moves == "x1"
        await player.type("escape")
        assert "not saving" in player.lines[0]


async def test_a_damaged_database_is_reported(home):
    home.mkdir()
    database_path().write_text("hello" * 99)
    async with playing(24) as player:
        await player.until("The saved games were damaged")
        assert "not saving" not in player.lines[0]


async def test_help_has_the_rules_on_one_screen_and_keys_that_can_be_clicked():
    async with playing(24) as player:
        await player.type("f1")
        assert all(map(player.sees, ["Discard", "Fill a gap", "Deal", "Win 48/48", "A♠ A♥ A♣ A♦"]))
        await player.click("k Keys")
        await player.click("Discard all beaten")
        assert player.moves == "x1"


async def test_the_guide_is_offered_ends_in_a_win_and_is_not_counted():
    async with playing(24) as player:
        assert player.sees("g is a two-minute guided game")
        await player.type("g")
        guide, taught = player.app.screen, []
        for key in "2 space 2 1 1 4 3 space a 1 1 3 space a 4 4 1".split():  # noqa: SIM905
            taught.append(guide.message.text)
            before = guide.state
            await player.type(key)
            assert guide.state != before, taught[-1]
        order = [
            next(i for i, text in enumerate(taught) if word in text)
            for word in ("Discard", "Deal", "gap", "An ace")
        ]
        assert order == sorted(order)
        assert guide.state.position.status == "won"
        await player.type("enter")
        assert player.state.record == up_to(WIN, 0)
        assert not player.sees("guided game")
        assert figures(player).overall.played == 0


async def test_the_guide_keeps_the_player_on_its_way_and_can_be_left():
    async with playing(24) as player:
        await player.type("1", "?", "g", "2", "space", "2", "3")
        assert player.sees("the marked card is the better move")
        assert lessons.lesson_at(player.app.screen.state).move == player.app.screen.marks.hint
        await player.type("escape", "space")
        assert player.moves == "x1 d"
    async with playing() as player:
        assert not player.sees("guided game")


async def test_help_opens_in_the_guide_and_its_commands_work():
    async with playing(24) as player:
        await player.type("g", "?")
        await player.click("Discard all beaten")
        await player.until("Score 37/48")
        await player.type("?", "k")
        await player.click("Can it still be won?")
        await player.until("Score 37/48")
        assert not player.app.session.game.helped
        await player.type("?")
        await player.click("Statistics")
        await player.until("No game has ended yet")
        assert player.moves == ""
