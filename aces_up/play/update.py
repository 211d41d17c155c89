"""The only way from one table state to the next. It is pure: no clock, no disk and no screen.

A key's command (`pile_2`) stands for an event (`Choose(1)`, since piles count from 0). Here that becomes an
action (`PlayPile(1)`) for the core's `reduce`, which knows the rules: it returns the game after the move
(`Discard(1)`), or raises the reason why not. This file is in the order in which a key goes through it.
"""

from dataclasses import replace
from typing import Any, assert_never

from aces_up.core import refusals
from aces_up.core.actions import Action, FollowUp, PlayPile, PlayReserve, Redo, RedoAll, Restart, Undo
from aces_up.core.moves import PILES, Discard, Fill, FromReserve, ToReserve
from aces_up.core.reducer import reduce
from aces_up.core.refusals import Refused
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play import answers, events, modes
from aces_up.play.commands import takes_moves, use_of
from aces_up.play.events import Do, Event, PlayerEvent, Timer
from aces_up.play.pace import automatic_move
from aces_up.play.request import GameRequest, PastGameRequest, PracticeRequest, PuzzleRequest
from aces_up.play.results import count_move
from aces_up.play.state import DISCARDS, RESERVE, STOCK, Place, Replay, TableState

_UndoOrRedo = Undo | Redo | Restart | RedoAll


def update(state: TableState, event: Event) -> TableState:
    match event:
        case events.RunCommand(command):
            use = use_of(command, state)  # from its row in `COMMANDS`
            return update(state, use.event) if use else state
        case Timer.STEP:
            return _step(state)
        case Timer.SECOND:
            return _tick(state)
        case events.Answered(question, answer):
            return _press_hint_again(answers.answered(state, question, answer), state.hint_presses - 1)
        case events.GameOpened():
            return _resume_automatic_moves(modes.open_game(state, event))
        case events.PuzzleOpened(puzzle, attempts):
            state = replace(state, profile=state.profile._replace(attempts=attempts), request=None)
            return _start_automatic_moves(modes.enter(state, puzzle))
        case events.AlreadyPlayed.NEXT_DEAL:
            return replace(state, next_deal=None)
        case events.AlreadyPlayed.THIS_DEAL:
            return state.with_own(replace(state.own, helped=True, practice=not state.own.daily))
        case events.RequestFailed(error):
            return replace(state, request=None, warnings=(*state.warnings, error))
        case events.Stored(is_saving, warnings):
            return replace(state, is_saving=is_saving, warnings=state.warnings + warnings)
        case events.ChangeSetting(key, value):
            return _change_setting(state, key, value)
        case _ if state.request and event is not Do.QUIT:  # The cards are not there yet.
            return replace(state, request=None) if event is Do.CANCEL else state
        case _ if state.step_is_due and _is_a_move(event) and automatic_move(state):
            # Automatic moves are waiting, so they come first. If they deal a row, the key is dropped:
            # it must not play on cards that were not seen.
            caught_up = _catch_up(state)
            return update(caught_up, event) if caught_up.position.row == state.position.row else caught_up
        case _:  # such as `Choose`
            return _by_the_player(state, event)


def _by_the_player(state: TableState, event: PlayerEvent) -> TableState:
    match event:
        case events.Play(Undo() | Redo() | Restart() | RedoAll() as action):
            return _undo_or_redo(state, action)
        case events.Choose() | events.PickUp() | events.Drop() if not takes_moves(state):
            return state  # A click, on a table that takes no moves.
        case events.Play(action):
            return _play(state, action)
        case events.Choose(place):
            return _choose(state, state.cursor if place is None else place)
        case events.PickUp(place):
            return _pick_up(state, place)
        case events.Drop(source, target):
            return _put(replace(state, cursor=source), source, target)
        case events.MoveCursor(step):
            return _move_cursor(state, step)
        case Do.CANCEL if state.held is not None or state.is_picking:
            return state.cleared(cursor=state.cursor if state.held is None else state.held)
        case Do.CANCEL:
            return (
                _resume_automatic_moves(modes.leave(state))
                if state.behind
                else state.cleared(tip=None, warnings=())
            )
        case Do.HINT if state.hint and state.hint.shows_gap:
            return _play(state, state.hint.move)
        case Do.HINT:
            return answers.hint(state)
        case Do.VERDICT:
            return answers.toggle_verdict(state)
        case Do.UNSEEN_CARDS:
            return answers.toggle_unseen_cards(state)
        case Do.SHARE:
            return answers.share(state)
        case Do.GUIDE:
            return modes.open_guide(state)
        case Do.BEST_LINE:
            return modes.watch_best_line(state)
        case events.ShowChoice(choice):
            return modes.show_choice(state, choice)
        case events.TryAgain(choice):
            return _resume_automatic_moves(modes.try_again(state, choice))
        case Do.PAUSE:
            ready = state if state.can_redo else _undo_or_redo(state, Restart())
            return replace(ready, step_is_due=not state.step_is_due)
        case Do.NEXT_GAME:
            return state if state.step_is_due else state.cleared(request=modes.next_game(state))
        case Do.PLAY_ON:
            return state.cleared(request=modes.play_on(state))
        case GameRequest() | PracticeRequest() | PastGameRequest() | PuzzleRequest():
            return state.cleared(request=event, dialog=None)
        case events.Open(dialog):
            return replace(state.helped() if dialog == "review" else state, dialog=dialog, coach_failed=False)
        case Do.QUIT:
            return replace(state, has_quit=True)
    assert_never(event)


def _choose(state: TableState, place: Place) -> TableState:
    if state.held is not None:
        return _put(replace(state, cursor=place), state.held, place)
    if state.is_picking or _gap_matters(state, place):
        return _pick_up(state, place)
    return _play(replace(state, cursor=place), PlayReserve() if place == RESERVE else PlayPile(place))


def _play(state: TableState, action: Action) -> TableState:
    try:
        after = state.with_game(reduce(state.game, action))
    except Refused as refusal:
        return state.cleared(notice=refusal)
    # The cards are in place. What is left is what the move counts for, and any automatic move after it.
    return _start_automatic_moves(count_move(state, after, by_player=not isinstance(action, FollowUp)))


def _undo_or_redo(state: TableState, action: _UndoOrRedo) -> TableState:
    """The game keeps every position so far, and the reducer only steps among them."""
    state = replace(state, step_is_due=False)
    try:
        allowed = action if isinstance(state.mode, Game) else modes.bounded(state, action)
        return state.with_game(reduce(state.game, allowed))
    except Refused as refusal:
        return state.cleared(notice=None if isinstance(state.mode, Replay) else refusal)


# Pointing: the cursor, and a card in the hand.


def _gap_matters(state: TableState, place: Place) -> bool:
    """In a puzzle the next row is in view, so the player says which of several gaps."""
    position = state.position
    has_gaps = isinstance(state.mode, PuzzleAttempt) and len(position.gaps) > 1 and position.stock
    return bool(has_gaps and not position.refusal_to_lift(place))


def _pick_up(state: TableState, place: Place | None) -> TableState:
    if state.held is not None:
        return update(state, Do.CANCEL if place is None else events.Choose(place))
    if place is None and not state.shows_cursor:
        return state.cleared(is_picking=not state.is_picking)
    position, place = state.position, state.cursor if place is None else place
    gap = min(position.gaps, default=RESERVE)
    if refusal := position.refusal(FromReserve(gap)) if place == RESERVE else position.refusal_to_lift(place):
        return state.cleared(notice=refusal, cursor=place)
    return state.cleared(held=place, cursor=gap)


def _put(state: TableState, source: Place, target: Place) -> TableState:
    if source == RESERVE and target == DISCARDS and state.position.reserve:
        return state.cleared(notice=refusals.StaysInReserve(state.position.reserve))
    if target in (source, STOCK):
        return state.cleared()
    if target in PILES:
        return _play(state, FromReserve(target) if source == RESERVE else Fill(source, target))
    return _play(state, Discard(source) if target == DISCARDS else ToReserve(source))


def _move_cursor(state: TableState, step: int) -> TableState:
    stops = state.targets or [*PILES, *[RESERVE] * state.game.rules.reserve]
    at = stops.index(state.cursor) + step if state.cursor in stops else 0
    return replace(state, cursor=stops[at % len(stops)], shows_cursor=True)


# Steps that the player does not take: automatic moves, and those of a replay.


def _start_automatic_moves(state: TableState) -> TableState:
    """At the manual pace no step is due until the game ends. With no animations, discards take no time."""
    move = None if state.request else automatic_move(state)
    if isinstance(move, Discard) and not state.settings.animations:
        return _play(state, FollowUp(move))
    return replace(state, step_is_due=bool(move) or state.has_ended)


def _resume_automatic_moves(state: TableState) -> TableState:
    """For a game that has come to the table. After an undo, automatic moves wait."""
    return state if state.can_redo or state.position.is_over else _start_automatic_moves(state)


def _step(state: TableState) -> TableState:
    if not state.step_is_due:
        return state
    if isinstance(state.mode, Replay):
        after = _undo_or_redo(state, Redo())
        return replace(after, step_is_due=after.can_redo or state.mode.diverges_at is None)
    move = automatic_move(state)
    return _play(state, FollowUp(move)) if move else replace(state, step_is_due=False)


def _catch_up(state: TableState) -> TableState:
    while state.step_is_due and not state.request and automatic_move(state):
        state = _step(state)
    return state


def _is_a_move(event: PlayerEvent) -> bool:
    if isinstance(event, events.Play):
        return not isinstance(event.action, _UndoOrRedo)
    return event is Do.HINT or isinstance(event, events.Choose | events.PickUp | events.Drop)


# The other events.


def _press_hint_again(state: TableState, presses: int) -> TableState:
    """Presses of the hint key that came while the coach thought have their turn once the hint is there."""
    for _ in range(presses if state.hint else 0):
        state = update(state, events.RunCommand("hint"))
    return state


def _tick(state: TableState) -> TableState:
    is_in_view = not (state.behind or state.dialog or state.request)
    if is_in_view and state.own.begun and not state.position.is_over:
        return state.with_own(replace(state.own, seconds=state.own.seconds + 1))
    return state


def _change_setting(state: TableState, key: str, value: Any) -> TableState:
    if key.startswith("keys."):
        key, value = "keys", {**state.settings.keys, key.removeprefix("keys."): value}
    state = replace(state, settings=replace(state.settings, **{key: value}))
    return replace(state, step_is_due=True) if key == "pace" and automatic_move(state) else state
