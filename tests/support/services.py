"""The engine and the clock that tests pass to a session."""

import itertools
from datetime import date, datetime, time
from functools import cache

from aces_up.model.clock import Clock

TODAY = date(2026, 12, 25)


@cache
def answer_to(question):
    return question.answer(lambda: False)


class InProcessEngine:
    """Thinks in this process: at once, or else it keeps its question until the test has it answered."""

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
    """Noon of a day. Each reading, of any such clock, is a millisecond later than the last."""

    _readings = itertools.count()

    def __init__(self, day=TODAY):
        self.day = day

    def now(self):
        return datetime.combine(self.day, time(12)).timestamp() + next(self._readings) / 1000
