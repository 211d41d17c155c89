from datetime import date

from aces_up.analysis.deals.levels import level_of
from aces_up.messages.names import setting_choices
from aces_up.model.game_kind import GameKind
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.table.events import Open
from aces_up.storage.paths import settings_path
from aces_up.storage.settings import load_settings
from tests.support.games import LOSS, SQUAD_WIN, up_to
from tests.support.player import playing
from tests.support.services import ClockAtNoon


def stored():
    settings, errors = load_settings(settings_path(), setting_choices())
    assert not errors
    return settings


async def test_a_new_game_by_its_number():
    async with playing(24) as player:
        await player.type("n", "tab", "0", "enter")
        await player.until("'0' is not a deal number")
        await player.type("backspace")
        await player.paste("#1,234\n")
        await player.type("enter")
        assert (player.state.rules.name, player.state.deck.number) == ("firing-squad", "1234")


async def test_no_choice_changes_another_and_the_game_and_the_level_are_kept():
    async with playing(24) as player:
        await player.type("n", "tab", *["right"] * 5)  # round all the levels, to easy
        await player.until("win it without using the reserve")
        await player.type("7", "tab", "down")  # A number, the other game, and round to the first line.
        await player.until("A simple rule wins it")
        await player.type("tab", "enter")
        await player.until(lambda: player.table.viewed_game.level == "easy")
        assert player.state.rules.name == "firing-squad"
        assert level_of(player.state.deck, GameKind.of(player.state.rules)) == "easy"
    assert (stored().rules, stored().level) == ("firing-squad", "easy")


async def test_a_puzzle_is_of_the_chosen_game_and_changes_no_setting():
    async with playing(24) as player:
        for keys in (["up", "up", "up", "enter"], ["p"]):
            await player.type("escape", "n", "tab", *keys)
            assert (type(player.table.mode), player.state.rules.name) == (PuzzleMode, "firing-squad")
    assert stored().rules == "classic"


async def test_a_new_game_of_a_level_by_mouse():
    async with playing(up_to(SQUAD_WIN, 0)) as player:
        for words in ("n Menu", "Classic", "Easy", "New deal"):
            await player.click(words)
        await player.until(lambda: player.table.viewed_game.level == "easy")
        assert (player.state.rules.name, level_of(player.state.deck)) == ("classic", "easy")


async def test_house_rules_hold_for_classic_and_outlast_firing_squad():
    async with playing(LOSS) as player:
        await player.type("o", "up", "right", "escape", "space")
        assert player.state.rules.name == "relaxed"
        await player.type("n", "tab", "enter")
        assert player.state.rules.name == "firing-squad"
    async with playing() as player:
        await player.type("o", "up", "right", "escape")
        assert stored().rules == "firing-squad"
        await player.type("n", "tab")
        await player.until("with house rules: Open gaps")
        await player.type("enter")
        assert player.state.rules.name == stored().rules == "open-gaps"


async def test_rules_without_levels_leave_the_chosen_level_alone(home):
    home.mkdir()
    settings_path().write_text('rules = "aces-only"\nlevel = "hard"\n')
    async with playing() as player:
        await player.type("n", "right")
        await player.until("these rules have no levels")
        await player.type("enter")
        assert (player.state.rules.name, player.table.viewed_game.level) == ("aces-only", "random")
    assert stored().level == "hard"


async def test_the_help_of_classic_leads_to_the_other_game_and_any_of_its_lessons_can_be_opened():
    async with playing(24) as player:
        await player.type("?")
        await player.until("For the other game, Firing Squad, press n.")
        await player.type("n", "tab", "up", "up")
        await player.until("······ next: the rules")
        await player.type("right", "right", "enter")
        await player.until("Firing Squad · Lesson 3 of 7")


async def test_a_missed_day_is_played_late_and_no_day_to_come_is_offered():
    async with playing(24, clock=ClockAtNoon()) as player:
        await player.type("n", "tab", "down", "right", "left", "left")
        await player.until("From 2026-12-23.")
        await player.type("enter")
        game = player.table.viewed_game
        assert (game.daily, game.late, game.state.rules.name) == (date(2026, 12, 23), True, "firing-squad")
        await player.type("n", "down", "down", "enter")
        assert (player.table.mode.result.day, player.table.mode.result.late) == (date(2026, 12, 25), False)


async def test_with_no_mistake_due_its_line_starts_nothing():
    async with playing(24) as player:
        await player.type("n", "down", "down", "down", "enter")
        await player.until("Nothing to try today.")
        assert player.table.dialog == "new"


async def test_a_dialog_opens_on_an_offered_choice_which_only_enter_takes():
    async with playing(24) as player:
        await player.send(Open("new", "game", "firing-squad"))
        await player.type("enter")
        assert player.state.rules.name == "firing-squad"
        await player.send(Open("new", "level", "hard"))
        assert player.sees("Borrowing the reserve is not enough")
        for keys, pace in [("escape", "manual"), ("down enter", "manual"), ("enter", "choices")]:
            await player.send(Open(None), Open("options", "pace", "choices"))
            assert player.sees("Choices only")
            await player.type(*keys.split())
            assert (player.table.dialog, stored().pace) == (None, pace)
