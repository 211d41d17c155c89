"""A day's five, a missed day and the mistakes that come back, from the command line and in `--text`."""

from dataclasses import replace

import pytest

from aces_up.play.session.session import Services
from aces_up.play.table.requests import DailyFiveRequest, MistakesRequest
from aces_up.text.game import TextGame
from tests.cli.test_text import can_be_spoken, through_a_pipe
from tests.support.history import games_with_mistakes, save_games, with_mistakes
from tests.support.services import InProcessEngine, SetClock


def heard(request, clock, *typed, **flags):
    said = []
    game = TextGame(request, flags, lambda *lines: said.extend(lines), Services(InProcessEngine, clock))
    game.play(iter(typed))
    assert can_be_spoken(" ".join(said))
    return said


def test_a_five_ends_in_a_line_that_can_be_spoken():
    said = heard(DailyFiveRequest(), SetClock(), *"p" * 10, "c", "", "s puzzles")
    line = f"Aces Up five 2026-12-21: 0 of 5, {'missed, ' * 5}1 day in a row"
    assert "Daily five, 5 of 5, 2026-12-21." in said
    assert said.count(f"{line}, aces-up --code aces12cyr30wpf44e") == 2  # for c, and at exit
    assert (
        f"{line}. Press d for the daily deal. Press c to copy your result, or b to see the solutions." in said
    )
    assert any(text.endswith("grade 2, not solved, daily five 2026-12-21.") for text in said)


def test_while_old_games_are_judged_it_names_the_line_that_opens_the_mistakes():
    save_games(replace(with_mistakes(), skill=None), clock=(clock := SetClock()))
    clock.go_to(1)
    assert "Type n mistakes in a moment to find your mistakes." in " ".join(heard(MistakesRequest(), clock))


def test_the_mistakes_are_read_out_one_after_another():
    save_games(*games_with_mistakes(3), clock=(clock := SetClock()))
    clock.go_to(1)
    said = heard(MistakesRequest(), clock, *["h", ""] * 2, "h")
    titles = [line for line in said if line.startswith("Your mistakes")]
    assert titles == [f"Your mistakes, {number} of 3, Classic." for number in (1, 2, 3)]
    assert said.count("The best way:") == 3


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--daily --date 2020-02-29", "Daily, 2020-02-29, late."),
        (
            "--puzzle --daily --date 2020-02-29 --lang fi",
            "Päivän pulmat, ensimmäinen viidestä, 2020-02-29, myöhässä.",
        ),
        ("--date 2020-02-29 --rules firing-squad", "Firing Squad, Daily, 2020-02-29, late."),
        ("--puzzle --date 2020-02-29 --rules firing-squad", "Firing Squad, 2020-02-29, late."),
        ("--mistakes", "You have no mistakes to try again today."),
    ],
)
def test_the_flags(flags, words):
    assert words in through_a_pipe([], *flags.split())
