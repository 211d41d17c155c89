"""The reducer: the only way from one table state to the next. It uses no clock, disk or screen.

It does not know the individual modes. It calls the methods of `state.mode` instead: see `table/mode.py`.
"""

from dataclasses import replace
from typing import Any, assert_never

from aces_up.core.actions import Redo, RedoAll, Restart, Undo
from aces_up.play.derived.command_cases import resolve_command
from aces_up.play.reducer import coach_answers, moves, overlays, pointing
from aces_up.play.table import events
from aces_up.play.table.effects import CopyToClipboard, SaveGame, SaveSetting, Shareable
from aces_up.play.table.events import Event, PlayerEvent, SimpleEvent, Timer
from aces_up.play.table.requests import Request
from aces_up.play.table.state import Notice, TableState

_SAVE_CLOCK_EVERY = 5  # seconds, so that a killed game loses little of its time


def update(state: TableState, event: Event) -> TableState:
    """The state after an event. Its `effects` are those of this event alone."""
    after = _handle_event(replace(state, effects=()) if state.effects else state, event)
    return _with_pause_after_result(state, after, event)


def _with_pause_after_result(before: TableState, after: TableState, event: Event) -> TableState:
    """Begins the pause when a result appears. Any other key that leaves the result ends it."""
    is_same_table = before.mode.identity == after.mode.identity and not after.request
    if is_same_table and after.mode.next_command(after):
        return after if before.mode.next_command(before) else replace(after, ignored_command="deal")
    if not before.ignored_command or after.ignored_command != before.ignored_command:
        return after
    is_from_player = isinstance(event, events.RunCommand | PlayerEvent)
    is_other_key = is_from_player and event != events.RunCommand(before.ignored_command)
    return replace(after, ignored_command=None) if is_other_key else after


def _handle_event(state: TableState, event: Event) -> TableState:
    match event:
        case events.RunCommand("cancel") | SimpleEvent.CANCEL if state.request:
            return replace(state, request=None)
        case events.RunCommand(command) if command == state.ignored_command:
            return state
        case events.RunCommand("deal") if following := state.mode.next_command(state):
            # If the key is held down, it must not go on to spend the next exercise's one try.
            return _handle_event(replace(state, ignored_command="deal"), following.event)
        case events.RunCommand(command):
            case = resolve_command(command, state)
            return _handle_event(state, case.event) if case else state
        case Timer.STEP:
            return moves.take_step(state)
        case Timer.SECOND:
            return _tick(state)
        case events.ChangeSetting(key, value):
            return _change_setting(state, key, value)
        case events.Answered(question, answer):
            waiting_presses = state.feedback.hint_presses - 1
            return _press_hint_again(coach_answers.answered(state, question, answer), waiting_presses)
        case events.RequestFound(opening):
            return opening.apply(replace(state, request=None))
        case events.RequestWaits(search):
            return replace(state, searches=state.searches.awaiting(search))
        case events.AlreadyPlayed():
            return state.with_viewed_game(replace(state.viewed_game, practice=True))
        case events.RequestFailed(error):
            notes = state.notes._replace(warnings=(*state.notes.warnings, error))
            return replace(state, request=None, notes=notes)
        case events.SavingStatus(is_saving, warnings):
            notes = state.notes._replace(is_saving=is_saving, warnings=state.notes.warnings + warnings)
            return replace(state, notes=notes)
        # Input is ignored while the new cards are being found.
        case _ if state.request and event is not SimpleEvent.QUIT:
            return state
        case _ if state.step_is_due and _is_a_move(event) and moves.automatic_move(state):
            # The automatic moves come first. If they deal a row, the key is dropped: it must not play
            # cards that the player has not seen.
            caught_up = moves.finish_automatic_moves(state)
            return (
                _handle_event(caught_up, event) if caught_up.position.row == state.position.row else caught_up
            )
        case _:
            return _handle_player_event(state, event)


def _handle_player_event(state: TableState, event: PlayerEvent) -> TableState:
    pointer, hint = state.pointer, state.feedback.hint
    match event:
        case events.Play(Undo() | Redo() | Restart() | RedoAll() as action):
            return moves.undo_or_redo(state, action)
        case _ if _is_a_move(event) and not state.mode.takes_moves:
            return state
        case events.Play(action):
            return moves.play(state, action)
        case events.Choose(place):
            return pointing.choose_at_cursor(state) if place is None else pointing.choose(state, place)
        case events.PickUp(place):
            return pointing.pick_up(state, place)
        case events.Drop(source, target):
            return pointing.put(state.with_cursor(source), source, target)
        case events.MoveCursor(step):
            return pointing.move_cursor(state, step)
        case events.ModeEvent():
            return event.apply(state)
        case SimpleEvent.CANCEL if pointer.held is not None or pointer.is_picking or pointer.fills_reserve:
            return pointing.put_back(state)
        case SimpleEvent.CANCEL if state.can_leave:
            return overlays.leave(state)
        case SimpleEvent.CANCEL:
            return replace(state.without_feedback(), notes=state.notes.dismissed())
        case SimpleEvent.HINT if hint and hint.shows_gap:  # A second press plays the hint.
            return moves.play(state, hint.move)
        case SimpleEvent.HINT:
            return state.mode.hint(state)
        case SimpleEvent.VERDICT:
            return coach_answers.toggle_verdict(state)
        case SimpleEvent.UNSEEN_CARDS:
            return replace(state, shows_unseen_cards=not state.shows_unseen_cards)
        case SimpleEvent.NOTHING_TO_SHARE:
            return state.with_notice(Notice.NOTHING_TO_SHARE)
        case events.Copy(shared):
            return _copy_to_clipboard(state, shared)
        case _ if isinstance(event, Request):
            return replace(state.without_feedback(), request=event, dialog=None)
        case events.Open(dialog, line, value):
            return replace(state, dialog=dialog, dialog_opens_on=(line, value))
        case SimpleEvent.QUIT:
            return replace(state, has_quit=True)
    assert_never(event)


def _is_a_move(event: PlayerEvent) -> bool:
    if isinstance(event, events.Play):
        return not isinstance(event.action, moves.UndoOrRedo)
    return event is SimpleEvent.HINT or isinstance(event, events.Choose | events.PickUp | events.Drop)


def _press_hint_again(state: TableState, presses: int) -> TableState:
    """Replay the extra presses of the hint key that came while the coach was thinking."""
    if state.feedback.hint:
        for _ in range(presses):
            state = _handle_event(state, events.RunCommand("hint"))
    return state


def _copy_to_clipboard(state: TableState, shared: Shareable) -> TableState:
    state = replace(state, copied=shared)
    return state.with_notice(Notice.COPIED).with_effect(CopyToClipboard(shared))


def _tick(state: TableState) -> TableState:
    """Add a second to the game's clock, which runs only while the game in progress is in view."""
    if state.can_leave or state.dialog or state.request or not state.has_unfinished_game:
        return state
    game = replace(state.game, seconds=state.game.seconds + 1)
    is_time_to_save = int(game.seconds) % _SAVE_CLOCK_EVERY == 0
    return replace(state.with_viewed_game(game), effects=(SaveGame(game),) if is_time_to_save else ())


def _change_setting(state: TableState, key: str, value: Any) -> TableState:
    state = state.with_effect(SaveSetting(key, value))
    if key.startswith("keys."):
        key, value = "keys", {**state.settings.keys, key.removeprefix("keys."): value}
    state = replace(state, settings=replace(state.settings, **{key: value}))
    if key == "pace" and moves.automatic_move(state):
        return replace(state, step_is_due=True)
    return state
