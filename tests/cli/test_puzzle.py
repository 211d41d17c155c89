import io
import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from aces_up.analysis.deals.levels import level_of
from aces_up.analysis.puzzles import GRADES, Puzzle, catalogue
from aces_up.analysis.puzzles.daily import daily_five
from aces_up.cli.group import aces_up
from aces_up.core.deals import Deck
from aces_up.formats.records import read_record
from aces_up.model.clock import Clock
from aces_up.model.game_kind import GameKind
from tests.support.games import moves
from tests.support.puzzles import check, check_last_row


def output(command, stdin=None):
    result = CliRunner().invoke(aces_up, command, stdin)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def objects(command, stdin=None):
    return [json.loads(line) for line in output(f"{command} --json", stdin).splitlines()]


@pytest.mark.parametrize("grade", GRADES)
def test_json_gives_a_puzzle_and_its_solution(grade):
    (found,) = objects(f"puzzle --grade {grade} --seed 1")
    record = read_record(io.BytesIO(found["record"].encode()))
    puzzle = Puzzle(record, found["grade"], found["odds"], moves(" ".join(found["solution"])))
    check(puzzle, grade)
    assert found["rows"] == puzzle.rows


def test_a_puzzle_of_firing_squad_has_the_same_keys():
    (found,) = objects("puzzle --grade 4 --rules firing-squad --seed 1")
    assert found.keys() == objects("puzzle --grade 1")[0].keys()
    record = read_record(io.BytesIO(found["record"].encode()))
    check_last_row(Puzzle(record, found["grade"], found["odds"], moves(" ".join(found["solution"]))), 4)
    assert found["rows"] == 0


def test_a_days_five_are_todays_unless_a_date_is_given(monkeypatch):
    monkeypatch.setattr(Clock, "today", lambda self: date(2028, 2, 29))
    for options, day in [("", date(2028, 2, 29)), ("--date 2027-01-01", date(2027, 1, 1))]:
        printed = [found["record"] for found in objects(f"puzzle --daily {options}")]
        assert printed == [str(puzzle.record) for puzzle in daily_five(day)]


def test_a_deal_of_a_level_of_firing_squad():
    (found,) = objects("deal --level hard --rules firing-squad")
    assert level_of(Deck.numbered(found["deal"]), GameKind.FIRING_SQUAD) == "hard"


def test_the_seed_decides_which_puzzles_come():
    seeds = ["--seed 0", "--seed 0", "--seed 1", "--seed -1", "", ""]
    printed = [output(f"puzzle --grade 3 --count 5 {seed}") for seed in seeds]
    assert printed[0] == printed[1]
    assert len(set(printed)) == 5


@pytest.mark.parametrize("language", ["en", "fi"])
def test_replay_reads_the_plain_output(language):
    command = "puzzle --grade 6 --count 4 --seed 2"
    replayed = objects("replay -", output(f"{command} --lang {language}"))
    assert replayed == objects("replay -", "".join(found["record"] for found in objects(command)))
    assert [game["status"] for game in replayed] == ["playing"] * 4


def test_more_puzzles_than_the_catalogue_has_are_all_different(monkeypatch):
    few = catalogue.shipped(5)[:3]
    monkeypatch.setattr(catalogue, "shipped", lambda grade, rules: few)
    found = objects("puzzle --grade 5 --count 7 --seed 3")
    assert len({puzzle["record"] for puzzle in found}) == 7
    assert {puzzle["grade"] for puzzle in found} == {5}
    assert objects("puzzle --grade 5 --count 5 --seed 3") == found[:5]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--grade"),
        ("--grade 0", "--grade"),
        ("--grade 9", "--grade"),
        ("--grade 1 --count 0", "--count"),
        ("--grade 1 --rules relaxed", "--rules"),
        ("--daily --grade 2", "--grade, --daily"),
        ("--daily --seed 0", "--seed"),
        ("--daily --count 2", "--count"),
        ("--daily --date 2026-02-30", "--date"),
        (f"--daily --date {date.today() + timedelta(2)}", "has not come yet"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    result = CliRunner().invoke(aces_up, f"puzzle {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_firing_squads_dailies_are_printed(run):
    five = run("puzzle --date 2026-12-25 --rules firing-squad --json").objects
    assert [(one["grade"], one["record"].split()[1]) for one in five] == [
        (grade, "firing-squad") for grade in range(2, 7)
    ]
    assert run("deal --date 2026-12-25 --rules firing-squad --json").json["deal"] == "20261225506"
