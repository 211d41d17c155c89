import json
import re
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from aces_up import Deck, __version__
from aces_up.cli.group import aces_up
from aces_up.model.game import JudgedChoice
from aces_up.storage.paths import database_path
from tests.support import history
from tests.support.games import IN_ORDER, LOSS, WIN, moves, saved, simple_game, twin, up_to
from tests.support.history import save_games, with_choices
from tests.support.services import ClockAtNoon


def store(*games):
    history.save_games(*games)


def test_version_and_help(run):
    assert run("--version").out == f"aces-up {__version__}\n"
    for command in ("play", "deal", "replay", "export", "stats", "solve", "hint", "review", "simulate"):
        assert f"\n  {command} " in run("--help").out
        assert run(f"{command} --help").out.startswith(f"Usage: aces-up {command}")


@pytest.mark.parametrize("command", ["", *aces_up.list_commands(None)])
def test_the_help_is_translated_into_the_language_of_the_system(run, monkeypatch, command):
    english = run(f"{command} --help").out
    monkeypatch.setenv("LANGUAGE", "fi")
    finnish = run(f"{command} --help").out
    assert finnish.startswith("Käyttö: aces-up")
    option = re.compile(r"^  (--?[\w-]+)[ ,]", re.MULTILINE)
    assert option.findall(finnish) == option.findall(english)
    assert not re.search(r"\b(the|of|this|options|commands|default)\b", finnish, re.I)


@pytest.mark.parametrize(
    "line",
    [
        "solve --lang fi --help",
        "solve --help --lang fi",
        "--lang=fi solve -h",
        "--lang fi -h",
        "-h --lang fi",
    ],
)
def test_the_help_follows_lang_wherever_it_stands(run, line):
    usage = "Käyttö: aces-up solve" if "solve" in line else "Käyttö: aces-up [VALITSIMET]"
    assert run(line).out.startswith(usage)


def test_deal(run):
    assert run("deal --deal #2,4 --json").json == {
        "deal": "24",
        "cards": [str(card) for card in WIN.deck.cards],
    }
    assert run("solve --deck - --json", run("deal --deal 24").out).json["result"] == "winnable"


def test_the_daily_deal_and_a_level(run):
    assert run("deal --daily --date 2026-12-25 --json").json["deal"].startswith("20261225")
    number = run("deal --level hard --json").json["deal"]
    assert run(f"solve --deal {number} --json").json["result"] == "winnable"


def test_replay(run):
    assert run("replay - --json", up_to(WIN, 2)).json == {
        "rules": "classic",
        "deal": "24",
        "status": "playing",
        "score": 1,
        "stock": 44,
        "piles": [["2D"], ["5H", "7H"], ["QC", "AH"], ["5D", "7S"]],
        "reserve": None,
        "legal": ["x2"],
    }
    assert "Classic · deal 24 · won\nScore 48/48" in run("replay -", WIN).out


def test_export_prints_what_replay_reads(run):
    games = [WIN, simple_game(IN_ORDER), up_to(LOSS, 9)]
    store(*map(saved, games))
    assert run("export").out == str(games[-1])
    replayed = run("replay - --json", run("export --all").out).objects
    assert [game["status"] for game in replayed] == ["won", "lost", "playing"]
    assert [game["record"] for game in run("export --all --json").objects] == list(map(str, games))


def test_replay_shows_the_reserve(run):
    record = "rules: firing-squad\ndeal: 24\nmoves: 2-r"
    assert run("replay - --json", record).json["reserve"] == "5H"
    assert "\nReserve: 5♥\n" in run("replay -", record).out
    assert "\nThe reserve is empty.\n" in run("replay -", record + " r-2").out
    assert "reserve" not in run("replay -", WIN).out.lower()


@pytest.mark.parametrize(
    "command", ["deal --deal 24", "export", "export --all", "puzzle --grade 1 --count 2 --seed 1"]
)
def test_we_read_the_json_that_we_write(run, command):
    store(saved(simple_game(IN_ORDER)), saved(LOSS))
    written = run(f"{command} --json")
    records = "".join(line.get("record") or f"deal: {line['deal']}" for line in written.objects)
    replayed = run("replay - --json", written.out).objects
    assert replayed == run("replay - --json", records).objects
    assert len(run("solve --deck - --json --jobs 1", written.out).objects) == len(replayed)


def test_a_deck_with_its_last_card_first(run):
    backwards = " ".join(map(str, reversed(Deck.numbered(2).cards)))
    assert run("solve --deck - --jobs 1", backwards).out == "deck 1: cannot be won (first row J♥ 10♥ 5♠ A♠)\n"
    solved = run("solve --deck - --last-first --json --jobs 1", backwards).json
    assert (solved["result"], solved["first_row"]) == ("winnable", ["QD", "QC", "KC", "3C"])


def test_stats(run, home):
    assert run("stats --json").json["played"] == 0
    assert not home.exists()
    store(saved(WIN), saved(twin(WIN, 1), helped=True), saved(LOSS), saved(twin(LOSS, 1)))
    stats = run("stats --json").json
    assert [stats[key] for key in ("played", "won", "won_clean", "mean_score")] == [4, 2, 1, 42.5]
    assert stats["by_rules"]["classic"]["by_level"]["random"]["scores"] == {"48": 2, "37": 2}
    assert "Random  4       2    42.5" in run("stats").out
    assert "42,5" in run("--lang fi stats").out


def test_stats_has_the_habits_and_the_mistakes_that_are_due(run):
    choices = [JudgedChoice(row, row, 2.0, "mistake" if row < 4 else None, "aces") for row in range(1, 9)]
    save_games(with_choices(LOSS, *choices), clock=ClockAtNoon(date(2020, 1, 1)))
    stats = run("stats --json").json
    classic = stats["by_rules"]["classic"]
    assert (classic["habits"], classic["weakest_habit"]) == ({"aces": {"chances": 8, "missed": 3}}, "aces")
    assert (stats["mistakes_due"], stats["mistakes_waiting"]) == (1, 2)  # one a day from a game
    assert "  Move the aces: you chose right in 5 of 8.\n  Work on: Move the aces.\n" in run("stats").out


def test_a_report_leaves_a_damaged_database_where_it_is(run, home):
    home.mkdir()
    database_path().write_bytes(b"hello" * 99)
    assert run("stats") == (1, "", "aces-up: games.sqlite3 cannot be read: file is not a database.\n")
    assert database_path().read_bytes() == b"hello" * 99


def test_solve_goes_on_from_the_end_of_a_record(run):
    start = up_to(WIN, 20)
    line = moves(" ".join(run("solve - --json", start).json["moves"]))
    assert run("solve -", LOSS).out.startswith(f"deal 1, after move {len(LOSS.moves)}: cannot be won")
    assert replace(start, moves=start.moves + line).end().status == "won"


def test_solve_answers_in_order_on_any_number_of_cores(run):
    alone = run("solve --deals 1-6 --best --json --jobs 1").objects
    assert [(deal["deal"], deal["best_score"]) for deal in alone] == list(
        zip("123456", [44, 48, 31, 48, 29, 48], strict=True)
    )
    assert run("solve --deals 1-6 --best --json --jobs 2").objects == alone
    assert [one["deal"] for one in run("solve --deals #999-1,000 --json --jobs 1").objects] == ["999", "1000"]
    assert "6 deals: 3 can be won (50.0%), 3 cannot, 0 unknown." in run("solve --deals 1-6 --jobs 1").out


def test_what_is_not_proven_is_null(run):
    assert run("solve --deal 3 --json").json["moves"] is None
    unknown = run("solve --deal 1 --rules relaxed --best --seconds 0.000001 --json").json
    assert (unknown["best_score"], unknown["moves"]) == (None, None)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_deck_does_not_cost_the_answers_before_it(run, jobs):
    ran = run(f"solve --deck - --json --jobs {jobs}", run("deal --deal 24").out + "AS AS")
    assert (ran.status, json.loads(ran.out)["deal"]) == (2, None)
    assert ran.err == "aces-up: standard input: line 15: AS is repeated in the deck\n"


def test_hint(run):
    hint = run("hint - --json", up_to(WIN, 0)).json
    assert (hint["move"], hint["reason"]) == ("x1", "Discard 4♣: Q♣ beats it.")
    assert 0 < hint["win_chance"] < 0.2
    assert run("hint - --lang fi", up_to(WIN, 0)).out.startswith("x1  Heitä 4♣ pois")
    assert run("hint - --json", WIN).json.items() >= {"move": None, "win_chance": 1}.items()


def test_review(run):
    review = run("review - --json", LOSS).json
    assert [review[key] for key in ("score", "status", "best_score", "lost_at")] == [37, "lost", 44, 0]
    for choice in review["choices"]:
        assert choice["played"] == list(map(str, LOSS.moves[choice["start"] :][: len(choice["played"])]))
    assert review["choices"]
    assert "This deal could not be won" in run("review -", LOSS).out


@pytest.mark.parametrize("player", ["coach", "simple", "random"])
def test_simulate_does_not_depend_on_jobs(run, player):
    alone = run(f"simulate --player {player} --deals 1-130 --json --jobs 1").json
    assert alone["games"] == sum(alone["scores"].values()) == 130
    assert run(f"simulate --player {player} --deals 1-130 --json --jobs 2").json == alone


@pytest.mark.parametrize("command", ["replay -", "hint -", "review -", "solve -", "stats", "export"])
def test_json_is_the_same_in_every_language(run, command):
    store(saved(WIN))
    assert run(f"{command} --json --lang fi", LOSS).json == run(f"{command} --json --lang en", LOSS).json


@pytest.mark.parametrize(
    ("command", "stdin", "cause"),
    [
        ("replay -", "deal: 24\nmoves: d", "line 2: move 1, d, is illegal. Discard 4♣ first: Q♣ beats it."),
        ("replay -", "deal: 24\nmoves: \x1b]0;x\x07", "'?'"),
        ("replay -", "deal: 24\nmoves: 2-r", "(Classic) have no reserve"),
        ("replay -", '{"deal": "24", "mov', "the JSON cannot be read from '\"mov' on"),
        ("replay -", '{"deal": "24"', "cut short"),
        ("replay -", '{"deal": "1", "record": "deal: 2"}', "'record' and 'deal' give different games"),
        ("solve --deck - --jobs 1", "Pik Dame", "line 1: no deck found: 'Pik' is not a card"),
        ("solve --deck - --jobs 1", "Joker\nAS KS", "line 1: 'Joker' is not a card, so its line was taken"),
        ("solve --deal 2 --last-first", "", "use it with --deck"),
        ("replay nowhere.txt", "", "nowhere.txt: No such file"),
        ("--deck -", " ".join(map(str, Deck.numbered(1).cards * 2)), "more than one deck"),
        ("--deal 0", "", "--deal: '0' is not a deal number"),
        ("--deal 1 --daily", "", "--deal, --daily cannot be used together"),
        ("--daily --rules relaxed", "", "Classic"),
        ("--daily --date 2999-01-01", "", "2999-01-01 has not come yet"),
        ("--puzzle --daily --date 2999-01-01", "", "2999-01-01 has not come yet"),
        ("--daily --date 0026-12-21", "", "the first day that can be played is 2000-01-01"),
        ("--deal 1 --date 2026-01-01", "", "--deal, --date cannot be used together"),
        ("--puzzle --daily --grade 2", "", "--daily, --grade cannot be used together"),
        ("--puzzle --daily --rules relaxed", "", "no house rules"),
        ("--mistakes --puzzle", "", "--mistakes, --puzzle cannot be used together"),
        ("--level easy --rules aces-only", "", "no difficulty levels"),
        ("--rules easy", "", "'classic', 'relaxed'"),
        ("", "", "needs a terminal"),
        ("deal", "", "--deal, --daily, --level"),
        ("deal --daily --date 2026-02-30", "", "--date"),
        ("solve --deals ms8589934591-8589934592", "", "is not a deal number"),
        ("solve --deals 9-3", "", "from low to high"),
        ("solve --deals 1-3,7", "", "from low to high"),
        ("solve --deals 1..3", "", "from low to high"),
        ("solve --deals 1,2,3", "", "from low to high"),
        ("deal --deal 2 --date 2026-01-01", "", "--deal, --date cannot"),
        ("--lang=fi replay -", "deal: 0", "rivi 1"),
        ("solve --deal 1 --seconds nan", "", "--seconds"),
        ("solve - --rules relaxed", WIN, "leave out --rules"),
        ("simulate --deals 1-5 --player me", "", "--player"),
        ("shuffle", "", "No such command"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_one_line_and_status_2(run, command, stdin, cause):
    status, out, err = run(command, stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert err[:-1].isprintable()


@pytest.mark.parametrize("command", ["deal --deal 1", "stats", "solve --deal 2", "hint -", "--help"])
def test_only_play_imports_textual(command):
    program = [sys.executable, "-X", "importtime", "-m", "aces_up", *command.split()]
    imports = subprocess.run(program, input=b"deal: 1", capture_output=True, check=True).stderr
    assert b" click\n" in imports
    assert b"textual" not in imports


def test_output_that_is_not_unicode_gets_letters_for_suits(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert b"4C" in subprocess.check_output(
        [sys.executable, "-m", "aces_up", "replay", "-"], input=b"deal: 24"
    )
