"""`review` and `simulate`, and `hint` with a reserve."""

import json

import pytest

from aces_up import Deal, Deck
from aces_up.cli import main
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD
from tests.analysis.sample_games import random_game
from tests.support.games import DATA, IN_ORDER, WIN, up_to

MISJUDGED = DATA / "misjudged-game.txt"
SQUAD_777 = DATA / "squad-777.txt"


@pytest.fixture
def output(capsys):
    def output(*arguments):
        with pytest.raises(SystemExit) as end:
            main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert (end.value.code, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return output


@pytest.fixture
def file_of(tmp_path):
    def file_of(text):
        (tmp_path / "input.txt").write_text(str(text), encoding="utf-8")
        return tmp_path / "input.txt"

    return file_of


def test_the_review_blames_the_last_fill_that_gave_away_five_cards(output):
    review = output("review", MISJUDGED, "--json")
    last = review["choices"][-1]
    assert [last[key] for key in ("row", "stake", "cost", "played", "mistake")] == [13, 5, 5, ["1-4"], True]
    assert sum(move.startswith("x") for move in last["best"]) == 5
    assert max(choice["cost"] for choice in review["choices"]) == 5
    assert review["summary"].startswith("Row 13 cost 5 points.")
    assert (review["score"], review["par"]) == (40, 48)
    costs, stakes = (sum(min(choice[key], 2) for choice in review["choices"]) for key in ("cost", "stake"))
    assert review["accuracy"] == pytest.approx(1 - costs / stakes)


def test_each_row_of_a_game_of_firing_squad_gets_its_severity_and_habit(output):
    choices = {choice["row"]: choice for choice in output("review", SQUAD_777, "--json")["choices"]}
    assert {row: choice["severity"] for row, choice in choices.items()} == {
        **dict.fromkeys([2, 3, 4, 5, 6, 12]),
        **dict.fromkeys([7, 9, 10, 11], "slip"),
        8: "mistake",
        13: "blunder",
    }
    assert all(choice["mistake"] == bool(choice["severity"]) for choice in choices.values())
    assert (choices[11]["habit"], choices[13]["habit"]) == ("borrow", "last-row")
    assert choices[11]["best_steps"][0] == "1. A♦ to the reserve, then discard 6♠ and 4♣."


def test_the_text_shows_the_table_at_each_mistake_and_both_ways_as_steps(output):
    text = output("review", SQUAD_777)
    assert "Row 4" not in text
    assert (
        "?! Row 11, a slip: your chance of a win fell from 99% to 92%.\n"
        "  The piles, top card last: 4♣ | A♥ | A♠ 8♣ 6♠ A♦ | A♣ K♠\n"
        "  You dealt the next row here.\n"
        "  Borrow the reserve, and you can discard four more cards.\n"
        "  The best way:\n"
        "    1. A♦ to the reserve, then discard 6♠ and 4♣.\n"
        "    2. 8♣ into the gap, then discard K♠ and 8♣.\n"
        "    3. A♦ into the gap, which frees the reserve.\n"
        "  Your way:\n"
        "    Deal without moving a card.\n"
    ) in text


def test_with_little_at_stake_the_text_has_no_percentage_and_names_the_luck(output):
    text = output("review", DATA / "level-with-par.txt")
    assert text.startswith("Row 2 cost a point, and luck gave it back.\n")
    assert "%" not in text
    assert "Row  2  3  6\n     ?  ✓  ✓\n" in text


def test_a_game_without_a_choice_says_so_and_has_no_accuracy(output, file_of):
    review = output("review", file_of(Record(IN_ORDER, moves=(Deal(),) * 12)), "--json")
    assert (review["accuracy"], review["choices"], review["status"]) == (None, [], "lost")
    assert review["summary"].startswith("No row offered a choice.")


def test_a_game_that_has_just_begun(output, file_of):
    assert output("review", file_of(up_to(WIN, 0))).startswith("No row has offered a choice yet.\n\nScore 0")


def test_firing_squad_has_hints_and_a_review(output, file_of):
    game = random_game(Deck.numbered(2), FIRING_SQUAD)
    hint = output("hint", file_of(up_to(game, 5)), "--json")
    assert hint["trained"]
    assert hint["move"] in map(str, game.positions()[5].legal_moves)
    review = output("review", file_of(game), "--json")
    assert review["trained"]
    assert review["par"] > review["score"]
    assert any("r" in move for choice in review["choices"] for move in choice["best"])


def test_simulate_plays_the_coach_unless_told_otherwise(output):
    def scores(*player):
        return output("simulate", *player, "--deals", "1-20", "--json")["scores"]

    assert scores() == scores("--player", "coach") != scores("--player", "simple")


def test_simulate_reads_a_deck_last_card_first(output, file_of):
    deck = file_of(" ".join(map(str, reversed(Deck.numbered(2).cards))))
    by_number = output("simulate", "--deals", "2-2", "--json")
    assert output("simulate", "--deck", deck, "--last-first", "--jobs", 1, "--json") == by_number
    assert output("simulate", "--deck", deck, "--jobs", 1, "--json") != by_number
