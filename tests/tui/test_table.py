"""The wiring between keys, the mouse and the table. What the events mean is tested in `tests/play`."""

from unittest.mock import Mock

import pytest
from textual import events

from aces_up import Deal, Discard
from aces_up.core.cards import CARDS
from aces_up.core.moves import FromReserve, ToReserve
from aces_up.messages.locale import languages
from aces_up.play.table.requests import PuzzleRequest
from aces_up.storage.paths import settings_path
from aces_up.tui.table_message import message
from tests.support.games import (
    IN_ORDER,
    ONE_GAP,
    SLIDE_PUZZLE,
    SQUAD_WIN,
    THROWN_AWAY,
    WIN,
    keys_for,
    simple_game,
    up_to,
)
from tests.support.player import playing
from tests.support.services import ClockAtNoon


async def test_a_whole_game_is_won_by_mouse():
    """Firing Squad has every kind of move. `test_terminal.py` wins a game of Classic by keys."""
    async with playing(up_to(SQUAD_WIN, 0), (44, 20)) as player:
        for number, move in enumerate(SQUAD_WIN.moves):
            if move == Deal():
                await player.click("stock")
            elif isinstance(move, Discard):
                await player.click(move.pile + 1)
            else:
                source = "reserve" if isinstance(move, FromReserve) else move.pile + 1
                target = "reserve" if isinstance(move, ToReserve) else move.gap + 1
                if number % 2:
                    await player.drag(source, target)
                else:
                    await player.click(source, button=3)
                    await player.click(target)
        assert player.state.record == SQUAD_WIN
        await player.until("Accuracy")


@pytest.mark.parametrize(("apart", "discards"), [(0.3, 4), (0.1, 2)])
async def test_quick_hands(apart, discards):
    async with playing(20261225009, animations=True, paints=True) as player:
        await player.type("1", "space", "3", "space", "1", "space", "3")
        score = player.state.position.score
        for _ in range(4):
            await player.click(4, after=apart)
        assert player.state.position.score == score + discards


async def test_drags():
    async with playing(up_to(WIN, 2), paints=True) as player:
        await player.drag(2, 4, 2)  # and back again
        await player.drag(2, (40, 0))  # off the table
        assert player.moves == "x1 d"
        await player.drag(2, "discards")
        assert player.moves == "x1 d x2"
        x, y = player.place(2)
        await player.drag(2, (x + 1, y))  # an unsteady click
        assert player.moves == "x1 d x2 x2"
        await player.mouse((events.MouseDown, player.place(3)), (events.MouseUp, player.place(2)))
        assert player.moves == "x1 d x2 x2 3-2"


async def test_the_discards_and_the_footer_can_be_clicked():
    async with playing(up_to(WIN, 2)) as player:
        await player.click("discards")
        assert player.moves == "x1 d x2 x2"
        await player.click("u Undo")
        assert player.moves == "x1 d"


async def test_a_click_on_the_costliest_choice_tries_it_again():
    async with playing(THROWN_AWAY) as player:
        await player.answered()
        await player.click("Row 13")
        assert player.state.record == up_to(THROWN_AWAY, player.table.analysis.judgement.mistakes[0].start)


async def test_typed_ahead_keys_reach_dialogs_and_the_table_in_order():
    async with playing(1, animations=True, paints=True) as player:
        await player.type("n", "2", "5", "backspace", "4", "enter", "?", "escape", *keys_for(WIN.moves[:9]))
        assert player.state.record == up_to(WIN, 9)


async def test_a_click_and_a_key_sent_together_keep_their_order():
    async with playing(24) as player:
        for kind in (events.MouseDown, events.MouseUp):
            player.app.post_message(kind(None, *player.place(1), 0, 0, 1, False, False, False))
        await player.type("space")
        assert player.moves == "x1 d"


@pytest.fixture
def clock(monkeypatch):
    """The clock that the animation of the cards reads."""
    clock = Mock(monotonic=Mock(return_value=0.0))
    monkeypatch.setattr("aces_up.tui.widgets.table.time", clock)
    return clock.monotonic


async def test_dealt_cards_fly_and_land(clock):
    async with playing(up_to(WIN, 1), animations=True, paints=True) as player:
        columns = player.app.table.table_widget.columns
        await player.type("space")
        await player.until(lambda: [len(column.motion.in_flight) for column in columns] == [0, 1, 1, 1, 1, 0])
        clock.return_value = 1.0
        await player.until(lambda: not any(column.motion.in_flight for column in columns))
        left, _, width, _ = columns[4].region
        await player.until(lambda: any("7♠" in line[left : left + width] for line in player.lines))


async def test_any_key_ends_the_celebration_and_undo_also_undoes(clock):
    async with playing(up_to(WIN, -1), animations=True, paints=True) as player:
        table = player.app.table.table_widget
        await player.type("4")
        clock.return_value = 1.0
        await player.until(lambda: not any(column.motion.in_flight for column in table.columns))
        assert table.is_moving
        await player.type("x")
        assert not table.is_moving
        await player.type("u", "r", "u")
        assert player.state.record == up_to(WIN, -1)


async def test_the_tables_own_timers_make_moves_and_run_the_clock_while_it_has_the_focus():
    async with playing(24, live=True, pace="choices") as player:
        await player.until(lambda: player.state.record == ONE_GAP)
        await player.type("3")
        await player.until(lambda: player.table.viewed_game.seconds)
        player.app.post_message(events.AppBlur())
        await player.until(lambda: not player.app.app_focus)
        seconds = player.table.viewed_game.seconds
        player.app.table._count_second_of_play()
        assert player.table.viewed_game.seconds == seconds


@pytest.mark.parametrize("language", languages())
async def test_the_end_panel_hides_no_card_in_four_piles_of_13(language):
    async with playing(IN_ORDER, (44, 20), language=language) as player:
        await player.skip([Deal()] * 12)
        for size in [(44, 20), *([(70, 20), (80, 24), (200, 60)] if language == "en" else [])]:
            await player.resize(*size)
            await player.answered()
            text = player.text
            assert [card for card in CARDS if card.label not in text] == []
            assert player.sees(message(player.table)[0].text)


async def test_the_rows_to_come_lie_under_the_piles_on_which_they_will_land():
    async with playing(PuzzleRequest(record=SLIDE_PUZZLE), (44, 20)) as player:
        columns, stock = player.app.table.table_widget.columns, player.state.position.stock
        for pile in range(4):
            xs, ys = zip(*(player.find(card.label) for card in stock[pile::4]), strict=True)
            assert set(xs) <= set(columns[1 + pile].region.column_range)
            assert list(ys) == sorted(set(ys))


async def test_a_window_that_is_too_small_says_what_it_needs_and_takes_no_keys():
    async with playing(24, (43, 20)) as player:
        assert player.sees("44x20")
        await player.type("1")
        await player.resize(44, 20)
        assert player.moves == ""
        assert "4♣" in player.text


async def test_a_dialog_that_cannot_be_seen_abandons_no_game():
    async with playing(24) as player:
        await player.type("1", "n")
        await player.resize(40, 12)
        await player.type("enter")
        assert player.sees("44x20")
        await player.resize(80, 24)
        assert (player.moves, player.table.dialog) == ("x1", "new")


async def test_the_daily_result_is_copied_and_printed_at_exit():
    async with playing(level="daily", clock=ClockAtNoon()) as player:
        await player.skip(simple_game(player.state.deck).moves)
        await player.answered()
        await player.type("c")
        player.app.copy_to_clipboard("something else")
        await player.type("c")  # A second press copies again.
    assert "2026-12-25" in player.app.clipboard
    assert player.app.exit_messages == (player.app.clipboard,)


async def test_a_warning_is_plain_text_and_the_score_bar_says_that_nothing_is_saved(home):
    home.mkdir()
    (home / "games.sqlite3").mkdir()
    settings_path().write_text('theme = "[/x]\\u001b"\n')
    async with playing(24) as player:
        assert player.sees("[/x]?")
        assert "not saving" in player.lines[0]
