"""The one table of commands: each has a name, its default keys and a description.

The key bindings, the footer, the help, the pile labels and the key settings are all made from it.
`derived/command_cases.py` says what each command does just now.
"""

from typing import NamedTuple

from aces_up.play.table.titles import msg


class Command(NamedTuple):
    keys: tuple[str, ...]
    description: str
    # For a command that is newer than a player's settings: if they have bound its key to something else,
    # the command is left without a key, and that is no error.
    yields_key_to_user: bool = False


# The footer and the help list the commands in this order.
COMMANDS = {
    "pile_1": Command(("1",), msg("Play pile 1")),
    "pile_2": Command(("2",), msg("Play pile 2")),
    "pile_3": Command(("3",), msg("Play pile 3")),
    "pile_4": Command(("4",), msg("Play pile 4")),
    "reserve": Command(("5",), msg("Play the reserve"), yields_key_to_user=True),
    "left": Command(("left",), msg("Cursor left")),
    "right": Command(("right",), msg("Cursor right")),
    "up": Command(("up",), msg("Previous step or line"), yields_key_to_user=True),
    "down": Command(("down",), msg("Next step or line"), yields_key_to_user=True),
    "play": Command(("enter",), msg("Play at the cursor")),
    "move": Command(("m",), msg("Move to a chosen gap")),
    "discard_all": Command(("a",), msg("Discard all beaten")),
    "deal": Command(("space", "d"), msg("Deal a row")),
    "hint": Command(("h",), msg("Hint")),
    "compare": Command(("tab",), msg("Compare with best way"), yields_key_to_user=True),
    "review": Command(("v",), msg("Review")),
    "puzzle": Command(("p",), msg("Puzzle"), yields_key_to_user=True),
    "best_line": Command(("b",), msg("Watch the best line")),
    "share": Command(("c",), msg("Share a game or puzzle")),
    "unseen": Command(("t",), msg("Cards still to come"), yields_key_to_user=True),
    "verdict": Command(("w",), msg("Can it still be won?")),
    "redo": Command(("r", "ctrl+y"), msg("Redo")),
    "restart": Command(("home",), msg("Back to the start")),
    "redo_all": Command(("end",), msg("Redo all moves")),
    "stats": Command(("s",), msg("Statistics")),
    "options": Command(("o",), msg("Options")),
    "guide": Command(("g",), msg("Lessons")),
    "undo": Command(("u", "ctrl+z"), msg("Undo")),
    "cancel": Command(("escape",), msg("Cancel, or go back")),
    "new": Command(("n",), msg("Menu")),
    "help": Command(("?", "f1"), msg("Help")),
    "quit": Command(("q",), msg("Quit")),
}

# The command for each place on the table, indexed by `Place`.
PLACE_COMMANDS = ("pile_1", "pile_2", "pile_3", "pile_4", "reserve", "discard_all", "deal")
