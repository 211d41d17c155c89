import io
import json

import pytest
from click.testing import CliRunner

from aces_up.analysis.puzzles import GRADES, Puzzle, catalogue
from aces_up.cli.group import aces_up
from aces_up.formats.records import read_record
from tests.support.games import moves
from tests.support.puzzles import check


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
    monkeypatch.setattr(catalogue, "shipped", lambda grade: few)
    found = objects("puzzle --grade 5 --count 7 --seed 3")
    assert len({puzzle["record"] for puzzle in found}) == 7
    assert {puzzle["grade"] for puzzle in found} == {5}
    assert objects("puzzle --grade 5 --count 5 --seed 3") == found[:5]


@pytest.mark.parametrize(
    ("options", "cause"),
    [("", "--grade"), ("--grade 0", "--grade"), ("--grade 9", "--grade"), ("--grade 1 --count 0", "--count")],
)
def test_a_bad_option_is_named(options, cause):
    result = CliRunner().invoke(aces_up, f"puzzle {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
