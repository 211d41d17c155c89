"""`export` and `import`."""

import errno
import json
import random
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from aces_up import RULE_SETS, GameState, Restart, Undo, new_game, reduce
from aces_up.model.game import Game, Skill
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.schema import VERSION
from tests.support.games import DATA, LOSS, WIN, moves, saved, simple_game, up_to
from tests.support.history import execute, judged, puzzle, save_games, stored

OLD_KEYS = {"rules", "deal", "deck", "moves", "status", "score", "seconds", "level", "daily", "record"}


@pytest.fixture
def move(monkeypatch, tmp_path):
    """Goes to a computer with an empty home."""
    return lambda: monkeypatch.setenv("ACES_UP_HOME", tempfile.mkdtemp(dir=tmp_path))


def counts(ran):
    return {key: count for key, count in json.loads(ran.out).items() if count}


def play_at_random(saves, chance):
    day = chance.choice([None, None, date.today() - timedelta(chance.randrange(3))])
    game = Game(
        new_game(chance.choice([24, chance.randrange(1, 9)]), chance.choice(list(RULE_SETS))),
        "daily" if day else chance.choice(["random", "easy"]),
        day,
        chance.uniform(0, 500),
        helped=chance.random() < 0.2,
        practice=chance.random() < 0.2,
    )
    if chance.random() < 0.2:
        game = replace(game, state=new_game(24)).with_state(GameState.replaying(WIN), moved=True)
    for _ in range(chance.choice([1, 9, 200, 200])):
        if not (position := game.state.position).is_over:
            game = game.with_state(reduce(game.state, chance.choice(position.legal_moves)), moved=True)
    if game.ending and chance.random() < 0.8:
        game = replace(game, skill=Skill(chance.randrange(20, 49), chance.random(), 2, (True, False)))
    saves.games.save(game, moved=True)
    if chance.random() < 0.3:
        saves.games.save(game.with_state(reduce(game.state, Undo()), moved=False), moved=False)


def puzzle_at_random(saves, chance):
    flags = {name: chance.random() < 0.4 for name in ("rated", "begun", "helped", "slipped", "solved")}
    tried = puzzle(chance.randrange(60, 70), chance.randrange(5), chance.randrange(1, 9), **flags)
    chance.choice([saves.puzzles.save, saves.puzzles.leave])(tried)
    saves.seen.add(f"grade {tried.grade}")


def what_the_player_has(run):
    with closing(Saves(database_path())) as saves:
        kept = (
            saves.games.resume(),
            saves.puzzles.resume(),
            saves.puzzles.results(),
            saves.seen.names(),
            saves.past.recent_results(),
        )
    return run("stats --json").json, stored(), kept


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 8), st.integers(0, 5), st.integers(0, 999))
def test_any_history_moves_whole_and_only_once(run, move, games, puzzles, seed):
    move()
    with closing(Saves(database_path())) as saves:
        chance = random.Random(seed)
        for step in chance.sample(
            steps := [play_at_random] * games + [puzzle_at_random] * puzzles, len(steps)
        ):
            step(saves, chance)
    export, before = run("export --all --json"), what_the_player_has(run)
    assert all(line.keys() >= OLD_KEYS for line in export.objects)
    assert len(export.objects) == (games or min(puzzles, 1))

    move()
    first, second = (run("import - --json", export.out).json for _ in range(2))
    assert (first["imported"], first["puzzles"], first["skipped"]) == (games, puzzles, 0)
    assert (second["imported"], second["puzzles"], second["skipped"]) == (0, 0, games)
    assert run("export --all --json").out == export.out
    assert what_the_player_has(run) == before


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_sample_moves_whole(run, move, home, version):
    shutil.copytree(DATA / f"format-{version}", home)
    export, before = run("export --all --json").out, what_the_player_has(run)
    move()
    assert run("import -", export).status == 0
    assert what_the_player_has(run) == before


def test_records_come_in_with_what_they_hold(run, move):
    save_games(
        saved(WIN, seconds=9),
        saved(LOSS),
        saved(up_to(simple_game(5), 9)),
        saved(up_to(WIN, 9), practice=True),
    )
    export = run("export --all").out
    assert counts(run("import - --json", export)) == {"skipped": 4}
    move()
    assert run("import -", export).out == "4 games imported.\n"
    assert run("import -", export).out == "0 games imported.\n4 games were already up to date.\n"
    assert run("export --all").out == export
    stats = run("stats --json").json
    assert [stats[key] for key in ("played", "won", "won_clean", "seconds", "judged")] == [3, 1, 0, 0, 0]


def test_a_very_long_game_moves_in_either_form(run, move):
    save_games(saved(long := replace(WIN, moves=WIN.moves[:1] + moves("2-1 1-2") * 5100 + WIN.moves[1:])))
    for export in (run("export --all").out, run("export --all --json").out):
        move()
        assert run("import -", export).status == 0
        assert [game.record for game in stored()] == [long]


def test_the_two_forms_of_one_history_add_it_once(run, move):
    save_games(judged(WIN, 40, 1, 2, seconds=9), saved(LOSS))
    records, full, stats = (run(line).out for line in ("export --all", "export --all --json", "stats --json"))
    move()
    run("import -", records)
    bare = run("export --all --json").out
    assert counts(run("import - --json", full)) == {"updated": 2}
    assert counts(run("import - --json", records + bare)) == {"skipped": 4}
    assert run("stats --json").out == stats


def test_the_json_of_the_first_release_keeps_its_clocks_and_levels(run, move):
    save_games(saved(LOSS, level="daily", daily=date.today(), seconds=61.5))
    line = {key: value for key, value in run("export --json").json.items() if key in OLD_KEYS}
    move()
    assert counts(run("import - --json", json.dumps(line))) == {"imported": 1}
    assert run("export --json").json.items() >= line.items()
    assert run("stats --json").json["daily_streak"] == 1


def test_a_game_that_was_played_on_is_brought_up_to_date_and_never_back(run, move):
    save_games(in_progress=(game := saved(up_to(WIN, 5))))
    early = run("export --all --json").out
    save_games(won := game.with_state(GameState.replaying(WIN), moved=True))
    late = run("export --all --json").out
    move()
    ran = run("import - --json", early + late + early)
    assert (counts(ran), stored()) == ({"imported": 1, "updated": 1, "skipped": 1}, [won])


def test_a_record_finishes_the_game_that_it_continues(run):
    save_games(in_progress=saved(up_to(WIN, 5), level="easy"))
    assert counts(run("import - --json", f"{WIN}\n{LOSS}")) == {"imported": 1, "updated": 1}
    assert [(game.level, game.outcome) for game in stored()] == [("easy", "won"), ("random", "lost")]


@pytest.mark.parametrize(
    ("good", "bad", "named"),
    [
        ('"seconds": 0.0, "level"', '"seconds": 1e999, "level"', "'seconds'"),
        ('"level": "random"', '"level": ["x"]', "'level'"),
        ('"level": "random"', '"level": "\\ud800"', "'level'"),
        ('"daily": null', '"daily": "soon"', "'daily'"),
        ('"skill_par": 40', '"skill_par": 99999999999999999999', "'skill_par'"),
        ('"first_score": 37', '"first_score": 38', "'saved'"),
        ('"cursor": ', '"cursor": 3, "was": ', "'saved'"),
        ('"uid": ', '"id": ', "'uid'"),
        (f'"format": {VERSION}', '"format": 99', "newer version"),
        ("deal: 1", "deal: 2", "move "),
    ],
)
def test_a_bad_entry_is_named_and_the_rest_come_in(run, move, good, bad, named):
    save_games(*(games := [saved(WIN), judged(LOSS, 40, 1, 2), saved(simple_game(5))]))
    with closing(Saves(database_path())) as saves:
        for _ in games:
            saves.puzzles.save(puzzle())
    lines = run("export --all --json").out.splitlines()
    lines[1] = lines[1].replace(good, bad, 1)
    move()
    ran = run("import - --json", "\n".join(lines))
    assert (ran.status, counts(ran)) == (2, {"imported": 2, "skipped": 1, "bad": 1, "puzzles": 3})
    assert ran.err.startswith("aces-up: standard input: the entry on line 2 is left out: ")
    assert named in ran.err
    assert stored() == games[::2]


def test_a_bad_record_is_named_and_the_rest_come_in(run):
    ran = run("import -", f"{WIN}\nrules: classic\ndeal: 24\nmoves: x2\n\n{LOSS}")
    assert (ran.status, ran.out) == (2, "2 games imported.\n1 bad entry is left out.\n")
    assert "move 1, x2, is illegal" in ran.err


def test_an_import_says_when_it_cannot_write(run, home):
    home.write_text("a file, where the folder should be")
    ran = run("import -", WIN)
    assert (ran.status, ran.out) == (1, "")
    assert "The import stopped" in ran.err


def test_a_damaged_game_is_told_of_after_the_rest_is_exported(run):
    save_games(saved(WIN), saved(LOSS))
    execute("UPDATE games SET deal = x'00' WHERE id = 2")
    ran = run("export --all --json")
    assert (ran.status, json.loads(ran.out)["status"]) == (1, "won")
    assert "damaged" in ran.err
    assert "1 damaged game is left out." in run("stats").out


def test_a_loss_that_was_undone_moves_as_a_record(run, move):
    lost = saved(LOSS)
    save_games(lost.with_state(reduce(lost.state, Restart()), moved=False))
    export = run("export --all").out
    assert export == run("export").out == str(LOSS)
    move()
    run("import -", export)
    assert run("stats --json").json["scores"] == {"37": 1}


def test_an_import_says_when_two_copies_have_parted(run, move):
    save_games(saved(WIN, uid="game"))
    export = run("export --all --json").out
    move()
    save_games(saved(simple_game(24), uid="game"))
    assert run("import -", export).out.splitlines() == [
        "0 games imported.",
        "1 game was played differently on the two computers. Both copies are kept, and it counts once.",
    ]


def test_an_export_to_a_full_disk_says_so(run, monkeypatch):
    def write(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    save_games(saved(WIN))
    monkeypatch.setattr("sys.stdout.write", write)
    ran = run("export --all --json")
    assert (ran.status, ran.err) == (
        1,
        "aces-up: The output could not be written: No space left on device.\n",
    )


def test_a_command_prints_the_folder_and_makes_nothing(run, home):
    assert run("folder").out == f"{home.resolve()}\n"
    assert run("folder --json").json["history"] == str(database_path().resolve())
    assert not home.exists()
