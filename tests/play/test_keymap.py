import re

import pytest

from aces_up.model.settings import Settings
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.keymap import keymap_for
from tests.support.drivers import ReducerDriver
from tests.support.games import LOSS, ONE_GAP


@pytest.mark.parametrize(
    ("written", "keys", "named"),
    [
        ({"undo": "Ctrl+B, Z"}, {"undo": ("ctrl+b", "Z")}, []),
        ({"undo": ["Esc", "full_stop"], "cancel": 0}, {"undo": ("escape", "."), "cancel": ("0",)}, []),
        ({"undo": "r", "redo": "u"}, {"undo": ("r",), "redo": ("u",)}, []),
        ({"hint": "d"}, {"hint": ("d",), "deal": ("space",)}, []),
        ({"hint": ","}, {"hint": (",",)}, []),
        ({"hint": "q"}, {"hint": ("h",), "quit": ("q",)}, ["keys.hint"]),
        ({"hint": "x", "new": "x"}, {"hint": ("x",), "new": ("n",)}, ["keys.new"]),
        (
            {"hint": "hyper+drive", "new": [], "fly": "f"},
            {"hint": ("h",)},
            ["keys.fly", "keys.hint", "keys.new"],
        ),
        ({"hint": "ctrl+c"}, {"hint": ("h",)}, ["keys.hint"]),
    ],
)
def test_bindings_are_checked(written, keys, named):
    keymap = keymap_for(Settings(keys=written))
    assert keymap.keys.items() >= keys.items()
    assert sorted(error.key for error in keymap.errors) == named


@pytest.mark.parametrize("key", ["p", "t", "5"])
def test_a_bound_key_wins_over_a_new_default_without_a_complaint(key):
    player = ReducerDriver(24, "firing-squad", keys={"undo": key})
    assert keymap_for(player.table.settings).errors == []
    assert player.type(f"1 {key}").moves == ""


@pytest.mark.parametrize("keys", ["1 D U", "& d u", "1 в г"], ids=["caps lock", "azerty", "russian"])
def test_an_unbound_key_acts_as_the_one_in_its_place(keys):
    player = ReducerDriver().type(keys)
    assert (player.moves, len(player.table.cards.steps)) == ("x1", 2)


def test_a_bound_key_acts_as_itself():
    assert ReducerDriver(keys={"undo": "D"}).type("1 D").moves == ""


def test_a_replay_takes_the_players_keys():
    player = ReducerDriver(LOSS, keys={"left": "j", "right": "l", "cancel": "x"}).type("b").wait()
    at = player.table.cards.cursor
    assert player.type("l l j right").table.cards.cursor == at + 1
    assert (player.footer["left"], player.footer["cancel"]) == ("j", "x")
    assert player.type("x").table.shows_ended_game


def test_the_message_and_the_footer_name_the_players_keys():
    player = ReducerDriver(ONE_GAP, keys={"pile_3": "e", "pile_4": "f"}).type("space")
    assert re.findall("`(.*?)`", player.said) == ["e", "f"]
    assert "1 2 e f" in player.footer.values()


def test_no_two_commands_share_a_default_key_or_a_description():
    keys = [key for command in COMMANDS.values() for key in command.keys]
    assert len(set(keys)) == len(keys)
    assert len({command.description for command in COMMANDS.values()}) == len(COMMANDS)
