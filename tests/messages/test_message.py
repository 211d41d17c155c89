"""What the table says, and its footer."""

import inspect
import re
from dataclasses import fields, is_dataclass, replace

import pytest

from aces_up.core import refusals
from aces_up.formats.records import read_record
from aces_up.messages import captions
from aces_up.messages.locale import languages, set_language
from aces_up.messages.refusals import why
from aces_up.play.table.state import Notice
from tests.support.drivers import ReducerDriver
from tests.support.games import DATA, LOSS, NO_CHOICE, ONE_GAP, THROWN_AWAY, WIN, cards

REFUSALS = [
    kind for _, kind in inspect.getmembers(refusals, inspect.isclass) if refusals.Refused in kind.__bases__
]


@pytest.mark.parametrize("language", languages())
def test_every_refusal_and_notice_has_words_of_its_own(language):
    set_language(language)
    values = {"pile": 1, "gap": 1, "rules": "classic", "card": cards("4C")[0], "beater": cards("QC")[0]}
    said = [
        why(kind(*(values[one.name] for one in fields(kind))) if is_dataclass(kind) else kind())
        for kind in REFUSALS
    ]
    player = ReducerDriver()
    for notice in set(Notice) - {Notice.COPIED}:  # That one shows the line to share.
        player.table = player.table.with_notice(notice)
        said.append(player.said)
    assert all(said)
    assert len(set(said)) == len(said)


def test_a_key_is_named_until_the_player_has_shown_that_they_know_it():
    player = ReducerDriver()
    assert all(word in player.said for word in ("Q♣", "4♣", "`1`"))
    player.play(WIN.moves[:20])
    for move in WIN.moves[20:-1]:
        assert "`" not in player.play([move]).said
    assert "`" not in ReducerDriver(profile=player.table.profile).said


def test_the_end_has_the_score_par_the_best_possible_accuracy_and_the_costliest_choice():
    player = ReducerDriver(LOSS, usual_accuracy=0.71)
    assert "37" in player.said  # before the coach has answered
    judgement = player.wait().table.analysis.judgement
    figures = re.findall(r"\d+", player.said)
    wanted = (37, judgement.par, 44, round(100 * judgement.accuracy), 71, judgement.mistakes[0].row)
    assert set(map(str, wanted)) <= set(figures)
    assert "✓ 2 fine  ? 2 mistakes" in player.said
    assert "`Enter`" in player.said


def test_with_little_at_stake_the_end_has_marks_and_no_percentage_and_names_the_luck():
    with (DATA / "level-with-par.txt").open("rb") as file:
        game = read_record(file)
    said = ReducerDriver(game, usual_accuracy=0.71).wait().said
    assert "%" not in said
    assert "✓ 2 fine  ? 1 mistake" in said
    assert "Row 2 cost a point, and luck gave it back." in said


def test_a_game_without_a_choice_says_so_and_has_no_accuracy():
    said = ReducerDriver(NO_CHOICE).wait().said
    assert "choice" in said
    assert not set(said) & set("%✓×")


def test_a_win_is_said_once():
    assert ReducerDriver(WIN).wait().said.lower().count("you won") == 1


def test_the_footer_has_the_keys_that_save_typing_and_undo_is_always_at_hand():
    assert {"1-4", "a", "u", "h", "?"} <= set(ReducerDriver(ONE_GAP).footer.values())
    assert "1-5" in ReducerDriver(24, "firing-squad").footer.values()
    assert {"undo", "deal", "review", "puzzle"} <= set(ReducerDriver(THROWN_AWAY).wait().footer)


def test_the_title_names_the_deal_and_says_when_it_is_practice():
    table = ReducerDriver(24, "firing-squad").table
    assert all(word in captions.titles(table.mode.title())[0] for word in ("Firing Squad", "24"))
    practice = table.with_viewed_game(replace(table.viewed_game, practice=True))
    assert all("practice" in title for title in captions.titles(practice.mode.title()))
