import textwrap
from collections import Counter
from datetime import date, datetime, timedelta
from itertools import product

import pytest

from aces_up.messages.locale import languages, set_language
from aces_up.messages.menu import Menu
from aces_up.model.days import Calendar, DailyFiveResult
from aces_up.model.game_kind import GameKind
from aces_up.model.mistakes import Mistake, TodaysMistakes
from aces_up.play.table.progress import Progress, days_on_offer
from aces_up.play.table.requests import MistakesRequest
from aces_up.text import menu as text_menu
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS

TODAY = date(2026, 12, 25)
YESTERDAY = TODAY - timedelta(days=1)
ONE_DUE = TodaysMistakes(
    [Mistake("key", LOSS, None, (), was_solved=False)], tried=0, waiting=Counter(classic=3)
)


def menu_of(game, mistakes=ONE_DUE):
    fives = [DailyFiveResult(YESTERDAY, (True,) * 5), DailyFiveResult(TODAY, (True, True, False, None, None))]
    small_hours = datetime(2026, 12, 25, 2).timestamp()
    calendar = Calendar({(five.day, five.game): five for five in fives}, {YESTERDAY: 4}, small_hours)
    deals = dict.fromkeys(product(days_on_offer(TODAY), GameKind))
    progress = Progress(TODAY, {"classic": 2, "firing-squad": 4}, mistakes, calendar, deals)
    return Menu(game, ReducerDriver().table, progress)


def shown(menu):
    return {entry.key: entry.option(None) for entry in menu.entries()}


def test_each_line_is_true_of_the_chosen_game():
    classic, squad = (shown(menu_of(game)) for game in GameKind)
    assert (classic["puzzle"].status[0], squad["puzzle"].status[0]) == ("your grade is 2", "your grade is 4")
    assert (len(classic["lesson"].marks), len(squad["lesson"].marks)) == (5, 7)
    assert classic["mistakes"].status[0] == "1 today, and 3 more waiting"
    assert squad["mistakes"].status[0] == "1 today (Classic)"
    assert squad["mistakes"].events == (MistakesRequest(),)
    assert menu_of(GameKind.FIRING_SQUAD).streak() == ("4 days in a row", "4 days")
    assert (classic["five"].status[0], squad["five"].status[0]) == ("in progress", "not played")
    assert (squad["daily"].events[0].rules, squad["five"].events[0].game) == ("firing-squad", "firing-squad")
    assert "before 4 in the morning" in menu_of(GameKind.CLASSIC).entries()[1].option(str(YESTERDAY)).about


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GameKind)
def test_every_sentence_fits_the_smallest_window(game, language):
    set_language(language)
    menu = menu_of(game)
    options = [
        option
        for entry in (*menu.entries(), *menu_of(game, TodaysMistakes((), 0, Counter())).entries())
        for option in entry.options
    ]
    assert [option.about for option in options if not 1 <= len(textwrap.wrap(option.about, 38)) <= 3] == []
    assert len(textwrap.wrap(menu.about_game(), 38)) <= 2


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GameKind)
def test_what_the_text_menu_says_to_type_starts_that_entry(game, language):
    set_language(language)
    menu = menu_of(game)
    new_deal, *entries = menu.entries()
    options = [*new_deal.options, *(entry.option(None) for entry in entries)]
    for line, option in zip(text_menu.page(menu)[2:], options, strict=False):
        words = line.rpartition(" n ")[2].rstrip(".").split()
        assert text_menu.start(words, menu.state, menu.progress).events[-1] == option.events[-1], line
