"""What each command does in the current state. A mode can add commands, or override the usual ones."""

from aces_up.core.actions import DiscardAll, Redo, RedoAll, Restart, Undo
from aces_up.core.moves import Deal
from aces_up.play.table.events import Choose, MoveCursor, Open, PickUp, Play, SimpleEvent
from aces_up.play.table.mode import ALWAYS_SHOWN, CommandCase, Commands
from aces_up.play.table.requests import LessonRequest, PuzzleRequest
from aces_up.play.table.state import RESERVE, TableState
from aces_up.play.table.titles import msg

_COMMANDS_IN_EVERY_MODE = {
    "puzzle": CommandCase(PuzzleRequest()),
    "guide": CommandCase(LessonRequest()),
    "undo": CommandCase(Play(Undo()), msg("Undo"), 1),
    "redo": CommandCase(Play(Redo())),
    "restart": CommandCase(Play(Restart())),
    "redo_all": CommandCase(Play(RedoAll())),
    "cancel": CommandCase(SimpleEvent.CANCEL),
    "stats": CommandCase(Open("stats")),
    "options": CommandCase(Open("options")),
    "new": CommandCase(Open("new"), msg("Menu"), ALWAYS_SHOWN),
    "help": CommandCase(Open("help"), msg("Help"), 3),
    "quit": CommandCase(SimpleEvent.QUIT, msg("Quit"), 3),
}

_COMMANDS_WHILE_MOVES_ARE_TAKEN = {
    "pile_1": CommandCase(Choose(0), msg("Play"), 3),
    "pile_2": CommandCase(Choose(1)),
    "pile_3": CommandCase(Choose(2)),
    "pile_4": CommandCase(Choose(3)),
    "left": CommandCase(MoveCursor(-1)),
    "right": CommandCase(MoveCursor(+1)),
    "play": CommandCase(Choose()),
    "move": CommandCase(PickUp()),
    "discard_all": CommandCase(Play(DiscardAll())),
    "deal": CommandCase(Play(Deal())),
    "hint": CommandCase(SimpleEvent.HINT, msg("Hint"), 3),
}


def available_commands(state: TableState) -> Commands:
    commands = dict(_COMMANDS_IN_EVERY_MODE)
    if state.can_leave:
        commands["cancel"] = CommandCase(SimpleEvent.CANCEL, msg("Leave"), 1)
    if state.mode.takes_moves:
        commands |= _COMMANDS_WHILE_MOVES_ARE_TAKEN
        if state.position.rules.reserve:
            commands["reserve"] = CommandCase(Choose(RESERVE))
        if state.position.stock:
            commands["deal"] = CommandCase(Play(Deal()), msg("Deal"), 1)
    commands |= state.mode.commands(state)
    if following := state.mode.next_command(state):
        for name in ("play", "puzzle"):  # These may lead there too, but the footer names one key.
            if name in commands and commands[name].event == following.event:
                commands[name] = CommandCase(following.event)
        commands["deal"] = following._replace(rank=0)
    return commands


def resolve_command(command: str, state: TableState) -> CommandCase | None:
    """The event and the footer label that the command has in this state, or None if it does nothing."""
    return available_commands(state).get(command)
