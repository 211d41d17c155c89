import datetime
import itertools
import time

import pytest

from aces_up import new_game
from aces_up.analysis.deals.daily import daily_deal
from aces_up.analysis.players.habits import HABIT_PLAYERS
from aces_up.analysis.players.playing import play_rows
from aces_up.model.game_kind import GameKind


# An independent exhaustive search agrees that each is the day's first deal that is won without a slide.
@pytest.mark.parametrize(
    ("day", "deal"),
    [
        ("2026-12-25", 20261225009),
        ("2027-01-01", 20270101001),
        ("2028-02-29", 20280229001),
        ("2030-07-04", 20300704012),
        ("0001-01-01", 10101001),
        ("9999-12-31", 99991231002),
    ],
)
def test_the_daily_deal_never_changes(day, deal):
    assert daily_deal(datetime.date.fromisoformat(day)) == deal


def test_a_slow_machine_gets_the_same_deal(monkeypatch):
    hours = itertools.count(step=3600)
    monkeypatch.setattr(time, "monotonic", lambda: next(hours))
    assert daily_deal(datetime.date(2026, 12, 25)) == 20261225009


@pytest.mark.parametrize(
    ("day", "deal"),
    [
        ("2000-01-01", 20000101500),
        ("2026-12-25", 20261225506),
        ("2027-01-01", 20270101501),
        ("2040-02-29", 20400229503),
    ],
)
def test_firing_squads_daily_deal_never_changes_and_is_won_by_borrowing(day, deal):
    assert daily_deal(datetime.date.fromisoformat(day), GameKind.FIRING_SQUAD) == deal
    opening = new_game(deal, "firing-squad").position
    scores = [play_rows(HABIT_PLAYERS[habit], opening) for habit in ("free-reserve", "borrow", "ace-free")]
    assert scores[0] < scores[1] == scores[2] == 48
