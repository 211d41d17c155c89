"""A short run of the `fuzz` benchmark, in this process."""

import re

from tests.benchmarks import fuzz


def test_random_input_reaches_every_screen_raises_nothing_and_saves_games_that_replay(capsys):
    count = 12 * len(fuzz.STARTS)  # Each screen is one of the starts, so none depends on chance.
    fuzz.main(["--events", str(count), "--events-a-start", "12", "--still"])
    report = capsys.readouterr().out
    assert int(re.search(r"(\d+) events, no exception", report)[1]) == count
    assert int(re.search(r"All (\d+) saved games", report)[1]) >= 2
