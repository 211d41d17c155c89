"""The line-by-line game: through real pipes and terminals, and in this process where that is quicker."""

import io
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from aces_up.cli import main
from aces_up.cli.options import say
from aces_up.core.cards import CARDS
from aces_up.formats.records import read_record
from aces_up.messages.locale import set_language
from aces_up.play.table.events import Timer
from aces_up.play.table.requests import GameRequest, PracticeRequest, PuzzleRequest
from aces_up.storage.paths import settings_path
from aces_up.text import game as text
from aces_up.text.game import TextGame
from aces_up.text.spoken import aloud, card_name
from tests.support.games import LOSS, PUZZLE, SQUAD_777, WIN, up_to
from tests.support.processes import wait_until

TEXT = (sys.executable, "-m", "aces_up", "--text")
DEAL_24 = GameRequest(WIN.deck)
LAST_ROW = PuzzleRequest(record=up_to(WIN, 68))
ENGLISH_CARD_WORDS = set(re.findall(r"\w+", " ".join(map(card_name, CARDS))))

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or terminals")


def can_be_spoken(said):
    return not re.search(r"[^\w\s.,:;!?%'()-]", said)


def through_a_pipe(typed, *args, status=0):
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    ran = subprocess.run([sys.executable, "-X", "utf8", *TEXT[1:], *args], input=data, capture_output=True)
    assert ran.returncode == status, ran
    assert bool(ran.stderr) == bool(status), ran
    return (ran.stderr or ran.stdout).decode().replace("\r\n", "\n")


@contextmanager
def running(*args):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*TEXT, *args], **pipes, text=True, bufsize=1) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(process, words):
    assert any(words in line for line in process.stdout)


@pytest.fixture
def play(capsys):
    """What is said at the start, and after each line."""

    def play(*typed, request=DEAL_24, **flags):
        said = []

        def lines():
            for line in typed:
                said.append(capsys.readouterr().out.strip())
                yield str(line)

        TextGame(request, flags, say).play(lines())
        return [*said, capsys.readouterr().out.strip()]

    return play


@pytest.fixture
def silent_engines(monkeypatch):
    monkeypatch.setattr("aces_up.engine.link.Engine.ask", lambda *_: None)
    monkeypatch.setattr(text, "_TICK_SECONDS", 0.001)


def write_settings(home, toml):
    home.mkdir()
    settings_path().write_text(toml, encoding="utf-8")


def test_a_whole_game_is_won_through_a_pipe():
    said = through_a_pipe([*WIN.moves, "d", "v", "s"], "--deal", "24")
    assert can_be_spoken(said)
    assert "Row 2: two of diamonds, seven of hearts, ace of hearts, seven of spades.\n" in said
    assert re.search(r"\nYou won, \d+ above par! Par \d+\. Accuracy \d+%\.\n", said)
    assert "The game is over. Type v to review the game, or n to start another.\n" in said
    assert "Best possible 48.\n" in said
    assert "\nYou won this deal, which the coach loses.\n" in said
    assert re.search(
        r"\nClassic: 1 played, 1 won, average score 48\.0\.\nPar or better: 1 of 1\.\nAccuracy: \d+%",
        said,
    )
    assert said.count(", deal ") == 1


def test_a_whole_game_is_won_through_a_pipe_in_finnish():
    said = through_a_pipe(["t", "l", "h", *WIN.moves, "v"], "--deal", "24", "--lang", "fi")
    set_language("fi")
    assert can_be_spoken(said)
    assert [card for card in CARDS if card_name(card) not in said.lower()] == []
    assert ENGLISH_CARD_WORDS.isdisjoint(re.findall(r"\w+", said.lower()))
    assert "Voitit" in said


def test_textual_is_never_imported():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", *TEXT[1:]], input=b"?\ns\nq\n", capture_output=True
    )
    assert b"aces_up.text.game" in ran.stderr
    assert b"textual" not in ran.stderr


AT_THE_GAP = (
    "Move from pile 3 or 4 into the gap. "
    "Moving from 3 uncovers queen of clubs. Moving from 4 uncovers five of diamonds."
)


def test_a_move_says_what_changed_and_what_can_be_done(play):
    assert play("1", "d", "2", "2", "d", "3", "u", "r", "u", "u", "u", "u")[1:] == [
        "Discarded four of clubs. Pile 1: empty.\nPress d to deal.",
        "Row 2: two of diamonds, seven of hearts, ace of hearts, seven of spades.\n"
        "Ace of hearts beats seven of hearts: press 2 to discard it.",
        "Discarded seven of hearts. Pile 2: five of hearts.\n"
        "Ace of hearts beats five of hearts: press 2 to discard it.",
        "Discarded five of hearts. Pile 2: empty.\n" + AT_THE_GAP,
        "Fill the gap at pile 2 before you deal. Press 3 or 4.",
        "Ace of hearts to pile 2. Pile 3: queen of clubs.\nPress d to deal.",
        "Undone. Pile 2: empty. Pile 3: ace of hearts.\n" + AT_THE_GAP,
        "Ace of hearts to pile 2. Pile 3: queen of clubs.\nPress d to deal.",
        "Undone. Pile 2: empty. Pile 3: ace of hearts.\n" + AT_THE_GAP,
        "Undone. Pile 2: five of hearts.\nAce of hearts beats five of hearts: press 2 to discard it.",
        "Undone. Pile 2: seven of hearts.\nAce of hearts beats seven of hearts: press 2 to discard it.",
        "Undone. Row 1, score 1. On top: empty, five of hearts, queen of clubs, five of diamonds.\n"
        "Press d to deal.",
    ]


def test_the_piles_and_the_cards_to_come_are_read_on_request(play):
    *_, piles, one, again, glance, stock_lines, once_more = play("1", "d", "l", "L 3", "look 3", "", "t", "t")
    assert piles.splitlines() == [
        "Pile 1: two of diamonds.",
        "Pile 2: seven of hearts, five of hearts.",
        "Pile 3: ace of hearts, queen of clubs.",
        "Pile 4: seven of spades, five of diamonds.",
    ]
    assert one == again == "Pile 3: ace of hearts, queen of clubs."
    assert glance.startswith("Row 2, score 1. On top: two of diamonds, seven of hearts, ace of hearts, seven")
    assert "Hearts: king, queen, jack, ten, nine, eight, six, four, three, two.\n" in stock_lines
    assert once_more == stock_lines


def test_a_hint_and_the_verdict_are_waited_for(play):
    _, hint, played, verdict, moved = play("h", "h", "w", "d")
    assert re.fullmatch(
        r"Discard four of clubs: queen of clubs beats it\. Chance of a win .*%\. Press h to play it\.", hint
    )
    assert played.startswith("Discarded four of clubs.")
    assert verdict == "Can be won."
    assert moved.startswith("Row 2: ")


def test_no_answer_is_waited_for_for_ever(play, silent_engines):
    _, hint, level, _, moved = play("h", "n easy", "u", "1")
    assert hint.startswith("The coach did not answer.")
    assert level.startswith("The search for the cards failed.")
    assert moved.startswith("Discarded four of clubs.")


def test_questions_that_are_asked_ahead_of_time_are_not_waited_for(play, silent_engines, monkeypatch):
    monkeypatch.setattr(text, "Answered", lambda *_: pytest.fail("it waited"))
    said = play(*WIN.moves[:-1], level="easy")
    assert said[-1].endswith("Move from pile 4 into the gap. Moving from 4 uncovers ace of clubs.")


def test_a_lost_game_has_a_best_line_and_its_mistakes_can_be_tried_again(play):
    *_, end, best, review, answer, back = play(
        *LOSS.moves, "b", "v", "h", "esc", request=GameRequest(LOSS.deck)
    )
    row = re.search(r"Row (\d+) .* Press Enter to play it again", end)[1]
    assert "it scores 44 points" in best
    assert re.search(r"\nExpected score: \d+ after row 1, .*\d+ after row 13\.\n", review)
    assert f"To hear the best line, type b.\nReview of row {row}.\nPile 1: " in review
    assert review.endswith("Can you do better? Play it now. Press h for the answer.")
    assert "best way" not in review
    assert "The best way:\n1. " in answer
    assert back.startswith("Classic, deal 1.\n")
    assert can_be_spoken(best + review + answer)


def test_a_row_that_is_tried_again_is_judged_and_playing_on_leaves_the_game_as_it_was(play):
    *_, review, _, _, judged, dealt, back = play(*WIN.moves[:7], "v", "4", "3", "a", "r", "esc")
    assert "Par" not in review  # It would tell how the deal can end.
    assert "\nReview of row 2.\n" in review
    assert "Right! That is the best way." in judged
    assert dealt.startswith("Classic, deal 24, practice.\nRow 2, score 4.")
    assert back.startswith("Classic, deal 24.\nRow 3, score 3.")


def test_a_puzzle(play):
    opening, stock_lines, solution, *hints = play("t", "b", *"h" * 30, request=LAST_ROW)
    assert re.match(r"Puzzle, grade \d\.\nPile 1: ", opening.split("\n", 1)[1])
    assert stock_lines.startswith("To come on pile 1: ")
    assert stock_lines in opening
    assert solution.startswith("Solution.\nRow ")
    assert any(said.endswith("not on the first try. Press Enter for the next puzzle.") for said in hints)
    assert can_be_spoken(" ".join([opening, solution, *hints]))


def test_a_puzzle_names_the_card_that_can_slide_and_says_why_a_move_lost(play):
    opening, _, why = play("4", "w", request=PuzzleRequest(record=PUZZLE))
    assert "You can slide the only card of pile 1." in opening
    assert why.startswith("You lost the win by moving ace of clubs to pile 3.\nPile 1: ")
    assert why.endswith("king of clubs stays stuck under ace of diamonds.")


def test_the_last_four_cards_are_read_out_when_row_12_is_dealt(play):
    _, *said = play(*WIN.moves, request=GameRequest(WIN.deck))
    assert [text[:7] for text in said if "Last four, shuffled: " in text] == ["Row 12:"]


def test_the_guide_is_won_by_its_hints(play):
    *said, back = play("g", *"h" * 60, "esc")
    assert "Discard jack of diamonds. Press h to play it." in said
    assert any("You won!" in text for text in said)
    assert back.startswith("Classic, deal 24.")


def test_a_lesson_is_read_out_judged_and_listed_as_finished(play):
    typed = "g aces", "2", "", "3", "", "h", "", "1", "4", "g help", "esc"
    _, task, wrong, _, right, second, answer, _, _, done, listed, back = play(*typed)
    assert task.startswith("Classic, Lesson 2 of 5.\nPile 1: ace of spades.")
    assert "An ace is never discarded" in task
    assert "you left ace of hearts covering one card" in wrong
    assert "Right! That is the best way." in right
    assert "exercise 2 of 3" in second
    assert "1. Ace of diamonds into the gap, then discard three of spades." in answer
    assert "Press Enter for the next lesson: work out the last row." in done
    assert listed.splitlines()[:2] == ["g 1: The rules.", "g 2: Move the aces, finished."]
    assert back.startswith("Classic, deal 24.")
    assert can_be_spoken(" ".join([task, wrong, right, answer, done, listed]))


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        (["--lesson"], "Classic, Lesson 1 of 5."),
        (["--lesson", "borrow"], "Firing Squad, Lesson 4 of 7."),
        (["--lesson", "last-row", "--rules", "firing-squad"], "Firing Squad, Lesson 3 of 7."),
    ],
)
def test_a_lesson_opens_from_the_command_line(arguments, title):
    assert through_a_pipe([], *arguments).splitlines()[1] == title


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--lesson", "borrow", "--rules", "classic"], "rules, aces, last-row, chains"),
        (["--lesson", "juggling"], "juggling"),
        (["--lesson", "--deal", "3"], "--lesson, --deal cannot be used together"),
    ],
)
def test_a_lesson_that_cannot_be_opened_is_refused_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as end:
        main(["--text", *arguments])
    assert end.value.code == 2
    assert cause in capsys.readouterr().err


def test_firing_squad(play):
    said = play("2-r", "l r", "3", "5", "u", "R-2", request=GameRequest(WIN.deck, "firing-squad"))
    assert "A card in the reserve cannot beat or be beaten" in said[0]
    assert said[1].startswith("Five of hearts to the reserve. Pile 2: empty.\n")
    assert said[2] == "Reserve: five of hearts."
    assert said[4].startswith("Five of hearts to pile 3.")
    assert said[5].startswith("Undone. Pile 3: empty. Reserve: five of hearts.")
    assert said[6].startswith("Pile 2 is not empty")


def test_automatic_moves_are_made_before_the_next_line(play):
    _, paced, piles = play("o choices", "l 2")
    assert paced.splitlines() == [
        "Pace: Choices only.",
        "Discarded four of clubs.",
        "Row 2: two of diamonds, seven of hearts, ace of hearts, seven of spades. "
        "Discarded seven of hearts, five of hearts. Pile 2: empty.",
        AT_THE_GAP,
    ]
    assert piles == "Pile 2: empty."
    assert 'pace = "choices"' in settings_path().read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("n", "Classic, deal "),
        ("n random", "Classic, deal "),
        ("n easy", "Easy, deal "),
        ("N Daily", "Daily, 20"),
        ("n #1,234", "Classic, deal 1234."),
        ("n 7 open gaps", "Open gaps, deal 7."),
        ("new firing-squad", "Firing Squad, deal "),
        ("n aces only easy", "These rules (Aces only) have no difficulty levels."),
        ("n relaxed daily", "The dailies have no house rules. Choose Classic or Firing Squad."),
        ("n 0", "'0' is not a deal number"),
        ("n help", "Classic. The traditional game."),
        ("n firing squad help", "Firing Squad. With a reserve"),
        ("n firing squad hard", "Firing Squad, Hard, deal "),
        ("n five 24.12.", "'24.12.' is not a date."),
        ("n daily 2020-02-29", "Daily, 2020-02-29"),
        ("n mistakes", "Nothing to try today."),
        ("n firing squad lesson help", "Lessons: 1, next: the rules. Type n firing squad lesson 1."),
        ("n puzzle", "Puzzle, grade 1."),
        ("o aces only", "House rules for new games of Classic: Aces only."),
    ],
)
def test_a_new_game(play, line, answer):
    assert play("1", line)[-1].startswith(answer)


def test_the_players_keys_hold_and_other_keyboards_are_understood(play, home):
    write_settings(home, '[keys]\nundo = "l"\ndeal = "space"\nhint = "p"\n')
    _, keys, *said = play("?", "&", "L", "X1", " ", "д", "d", "look 1")
    assert "l to undo" in keys
    assert "look 2 for pile 2" in keys
    assert "puzzle for a puzzle" in keys
    assert [text.split()[0] for text in said] == [
        "Discarded",
        "Undone.",
        "Discarded",
        "Row",
        "Undone.",
        "Row",
        "Pile",
    ]


@pytest.mark.parametrize(
    "line", ["zz", "x5", "1 2", "l 9", "7♥ `{card}`", "\x1b[1;2H", "\x1b[M 11", "1" * 999]
)
def test_an_unknown_line_gets_one_short_answer_and_plays_nothing(play, line):
    _, answer, glance = play(line, "")
    assert answer.endswith("' is not a key or a move. Type help for the keys.")
    assert answer.isprintable()
    assert len(answer) < 90
    assert line[1:12] in answer
    assert glance.startswith("Row 1, score 0.")


def test_a_tip_and_a_warning_are_said_once(play, home):
    write_settings(home, 'theme = "7♥"\n')
    play(*WIN.moves[:2])
    said = play("n 25", "d", "a", "d", "n 26", "")
    assert [text.count("7♥") for text in said] == [1, 0, 0, 0, 0, 0, 0]
    assert "".join(said).count("For the daily deal, type n daily.") == 1


def test_the_game_is_saved_and_resumed():
    through_a_pipe(["x1", "d", "q", "x2"], "--deal", "24")
    assert "Classic, deal 24.\nRow 2, score 1. On top: two of diamonds, seven" in through_a_pipe(["x2"])
    exported = subprocess.run([*TEXT[:-1], "export"], capture_output=True, check=True).stdout
    assert read_record(io.BytesIO(exported)) == up_to(WIN, 3)


def test_a_game_that_cannot_be_saved_is_printed(play, home):
    home.write_text("not a folder")
    record = play("x1", "d", "q")[-1]
    assert "`" not in record
    assert read_record(io.BytesIO(record.encode())) == up_to(WIN, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pipe_may_be_in_utf_8_or_utf_16(encoding):
    said = through_a_pipe("1\r\nd\r\né\r\n\r\n".encode(encoding), "--deal", "24")
    assert "Discarded seven of hearts." in said  # by the French key in the place of 2
    assert said.count("Row 2, score 2.") == 1  # The end of input is no empty line.


def test_a_byte_that_is_not_utf_8_is_no_key_and_no_empty_line():
    said = through_a_pipe(b"\xe9\r\n1\r\n", "--deal", "24")
    assert said.count("Discarded") == 1
    assert "Row 2" not in said


def test_what_cannot_be_read_as_keys_is_refused():
    assert "name a file" in through_a_pipe([], "--record", "-", status=2)
    assert "not a text file" in through_a_pipe(b"1\n" + bytes(64), status=2)


def test_the_clock_runs_while_a_line_is_awaited_and_a_suspension_is_one_tick(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(text, "monotonic", lambda: now[0])
    monkeypatch.setattr(text, "_TICK_SECONDS", 1000)
    game = TextGame(DEAL_24, {}, say)

    def lines():
        yield "x1"
        for seconds in (1, 2):
            now[0] += 1e6
            game.post(Timer.STEP)  # It changes nothing, but wakes the game.
            wait_until(lambda: game.state.viewed_game.seconds >= seconds)  # noqa: B023

    game.play(lines())
    assert game.state.viewed_game.seconds == 2


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 0), ("SIGTERM", 143)])
def test_a_signal_ends_the_game_and_prints_what_is_not_saved(home, name, status):
    home.write_text("not a folder")
    with running("--deal", "24") as process:
        process.stdin.write("1\n")  # Each line is answered before another comes.
        wait_for(process, "Discarded four of clubs.")
        process.send_signal(signal.Signals[name])
        wait_for(process, "moves: x1")
        assert (process.wait(), process.stderr.read()) == (status, "")


@posix
def test_a_dumb_terminal_gets_no_escape_codes():
    from tests.support.terminal import Terminal

    with Terminal("--text", "--deal", 24, TERM="dumb") as terminal:
        terminal.send(b"\n\xff\n1\n\x04")
        while terminal.read(30):
            pass
        assert terminal.process.wait() == 0
    assert b"Row 1, score 0." in terminal.output
    assert b"Discarded four of clubs." in terminal.output
    assert b"\x1b" not in terminal.output


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (
            "10♦ beats 2♦. A♠ stays: press `1`.",
            "Ten of diamonds beats two of diamonds. Ace of spades stays: press 1.",
        ),
        ("41/48 · par 40 · ✓×✓", "41 of 48, par 40, fine choices 2 of 3"),
        ("41/48 · par 40 · ?? ✓ ?! ? · practice", "41 of 48, par 40, fine choices 1 of 4, practice"),
        ("<0.1% to >99%", "under 0.1% to over 99%"),
        ("piles of 1+2+3", "piles of 1, 2, 3"),
    ],
)
def test_signs_become_words(written, spoken):
    assert aloud(written) == spoken


def test_the_puzzles_that_were_met_can_be_listed_printed_and_practised(play):
    typed = "s puzzles", "h", "s", "s puzzles", "s copy 1", "s 2", "s why", "s 1"
    _, none, _, page, listed, printed, missing, unknown, opened = play(*typed, request=LAST_ROW)
    assert none == "You have not tried any puzzle yet."
    assert page.endswith("Type s puzzles to list your recent puzzles.")
    assert re.match(r"1: Classic, grade \d, not solved, deal 24, ", listed)
    assert printed == "Aces Up puzzle, grade 3, aces-up --code aces11ba369j3ykw0gn4402254vksw"
    assert (missing, unknown[:22]) == ("The list has no such puzzle.", "Type s puzzles to list")
    assert opened.startswith("Puzzle, grade")


def test_the_review_says_how_to_reach_the_ending_as_a_puzzle_and_how_to_play_on(play):
    typed = ("v", "v 13", "p", "esc", "v 12", "d", "r")
    _, review, _, puzzle, _, _, judged, practice = play(*typed, request=PracticeRequest(SQUAD_777))
    assert "To try to win the ending as a puzzle, type v 13 and then p." in review
    assert "Win in 7 moves." in puzzle
    assert judged.endswith("Press r to play on from here, as practice.")
    assert practice.startswith("Firing Squad, deal 777, practice.\nRow 12, score 37.")


def test_a_hint_after_the_solvers_verdict_says_why_its_chance_is_low(play):
    _, verdict, hint = play("w", "h")
    assert verdict == "Can be won."
    assert "Chance of a win without seeing the stock: " in hint


def test_the_key_that_a_missed_lesson_on_slides_names_starts_it_again():
    said = through_a_pipe(["4", "d", "1", "2", "3", ""], "--lesson", "slides")
    assert "Undone." in said.rpartition("Press Enter to try again.")[2]
    assert "Press Enter to try again." in said
