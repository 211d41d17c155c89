"""The engine and the clock that tests pass to a session."""

import itertools
from datetime import date, datetime, time, timedelta
from functools import cache

from aces_up.model.clock import Clock

TODAY = date(2026, 12, 25)


@cache
def answer_to(question):
    return question.answer(lambda: False)


class InProcessEngine:
    """An engine with no child process. It answers at once, or keeps the question for the test to answer."""

    def __init__(self, timeout=None, *, answers_at_once=True):
        self.asked, self._answers_at_once = None, answers_at_once

    def ask(self, question, reply):
        if self._answers_at_once:
            reply(answer_to(question))
        else:
            self.asked = question, reply

    def cancel(self):
        self.asked = None

    close = cancel


class ClockAtNoon(Clock):
    """A clock at noon of a given day. Every reading of any instance is a millisecond later than the last."""

    _readings = itertools.count()

    def __init__(self, day=TODAY):
        self.day = day

    def now(self):
        return datetime.combine(self.day, time(12)).timestamp() + next(self._readings) / 1000


class SetClock(Clock):
    """A clock that the test sets, in days from Monday 2026-12-21."""

    def __init__(self):
        self.go_to(0)

    def go_to(self, days, hour=12, minute=0):
        self.moment = (datetime(2026, 12, 21, hour, minute) + timedelta(days)).timestamp()

    def now(self):
        self.moment += 0.001
        return self.moment
