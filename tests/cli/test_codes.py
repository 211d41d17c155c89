import pytest

from aces_up.formats.code_reader import find_code
from aces_up.formats.codes import SentGame, SentPuzzle, code_of
from aces_up.messages.locale import set_language
from aces_up.play.table.requests import GameRequest
from tests.cli.test_five_and_mistakes import heard
from tests.cli.test_text import through_a_pipe
from tests.play.test_codes import WORSE
from tests.support.games import LOSS, SQUAD_WIN, WIN, position_as_text, saved, up_to
from tests.support.history import save_games
from tests.support.services import SetClock

CODE = code_of(SentGame(WIN))


@pytest.mark.parametrize("command", ["replay", "solve", "hint"])
def test_a_file_may_be_any_text_that_holds_a_code(run, command):
    game = up_to(WIN, 70)
    message = f"Your deal: a hard one! {code_of(SentGame(game)).upper()} Good luck."
    assert run(f"{command} - --json", message).json == run(f"{command} - --json", game).json


def test_a_position_gets_the_hint_of_its_record(run):
    game = up_to(SQUAD_WIN, 19)
    assert run("hint - --json", position_as_text(game.end())).json == run("hint - --json", game).json


def test_export_and_puzzle_give_the_code(run):
    save_games(saved(WIN))
    assert run("export --json").json["code"] == CODE
    puzzle = run("puzzle --grade 2 --json").json
    sent = find_code(puzzle["code"])
    assert (type(sent), str(sent.record)) == (SentPuzzle, puzzle["record"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (CODE[:-1], "--code: the code is mistyped or cut short"),
        ("hello", "--code: no code found"),
        (f"{CODE} --deal 1", "cannot be used together"),
    ],
)
def test_a_bad_code_is_refused_before_the_game_opens(run, options, words):
    ran = run(f"--code {options}")
    assert (ran.status, words in ran.err) == (2, True)


def test_a_file_with_a_code_opens_as_a_challenge_and_not_at_its_end(tmp_path):
    (tmp_path / "message.txt").write_text(f"Try {CODE}")
    assert "48 to match" in str(through_a_pipe([], "--record", str(tmp_path / "message.txt")))


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Your friend scored 48 on", "Friend: Accuracy", "Your friend's way:", "Your way:"]),
        ("fi", ["Kaverisi tulos tässä", "Kaveri: Tarkkuus", "Kaverisi siirrot:"]),
    ],
)
def test_a_challenge_line_by_line(language, phrases):
    set_language(language)
    typed = [f"Beat it: {CODE}", *map(str, WORSE.moves), "c", "", "tab"]
    said = " ".join(heard(GameRequest(LOSS.deck), SetClock(), *typed, language=language))
    assert [phrase for phrase in phrases if phrase not in said] == []
    assert find_code(said) == SentGame(WORSE)
