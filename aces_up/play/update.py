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
from aces_up.play import answers, events, modes
from aces_up.play.commands import takes_moves, use_of
from aces_up.play.events import Do, Event, PlayerEvent, Timer
from aces_up.play.pace import automatic_move
from aces_up.play.request import GameRequest, PastGameRequest, PracticeRequest, PuzzleRequest
from aces_up.play.results import count_move
from aces_up.play.state import DISCARDS, RESERVE, STOCK, Place, Replay, TableState
from aces_up.storage.game import SavedGame
from aces_up.storage.puzzles import SavedPuzzle

_UndoOrRedo = Undo | Redo | Restart | RedoAll


def update(table: TableState, event: Event) -> TableState:
    match event:
        case events.Press(command):
            use = use_of(command, table)  # from its row in `COMMANDS`
            return update(table, use.event) if use else table
        case Timer.STEP:
            return _step(table)
        case Timer.SECOND:
            return _tick(table)
        case events.Answered(question, answer):
            return _press_hint_again(answers.answered(table, question, answer), table.hint_presses - 1)
        case events.GameOpened():
            return _resume_pace(modes.open_game(table, event))
        case events.PuzzleOpened(puzzle, attempts):
            table = replace(table, profile=table.profile._replace(attempts=attempts), request=None)
            return _start_pace(modes.enter(table, puzzle))
        case events.AlreadyPlayed.NEXT_DEAL:
            return replace(table, next_deal=None)
        case events.AlreadyPlayed.THIS_DEAL:
            return table.with_own(replace(table.own, helped=True, practice=not table.own.daily))
        case events.RequestFailed(error):
            return replace(table, request=None, warnings=(*table.warnings, error))
        case events.Stored(is_saving, warnings):
            return replace(table, is_saving=is_saving, warnings=table.warnings + warnings)
        case events.ChangeSetting(key, value):
            return _change_setting(table, key, value)
        case _ if table.request and event is not Do.QUIT:  # The cards are not there yet.
            return replace(table, request=None) if event is Do.CANCEL else table
        case _ if table.step_is_due and _is_a_move(event) and automatic_move(table):
            # The key means the same however fast it comes, but it never plays on cards that were not seen.
            caught_up = _catch_up(table)
            return update(caught_up, event) if caught_up.position.row == table.position.row else caught_up
        case _:  # such as `Choose`
            return _by_the_player(table, event)


def _by_the_player(table: TableState, event: PlayerEvent) -> TableState:
    match event:
        case events.Play(Undo() | Redo() | Restart() | RedoAll() as action):
            return _undo_or_redo(table, action)
        case events.Choose() | events.PickUp() | events.Drop() if not takes_moves(table):
            return table  # A click, on a table that takes no moves.
        case events.Play(action):
            return _play(table, action)
        case events.Choose(place):
            return _choose(table, table.cursor if place is None else place)
        case events.PickUp(place):
            return _pick_up(table, place)
        case events.Drop(source, target):
            return _put(replace(table, cursor=source), source, target)
        case events.MoveCursor(step):
            return _move_cursor(table, step)
        case Do.CANCEL if table.held is not None or table.is_picking:
            return table.cleared(cursor=table.cursor if table.held is None else table.held)
        case Do.CANCEL:
            return _resume_pace(modes.leave(table)) if table.behind else table.cleared(tip=None, warnings=())
        case Do.HINT if table.hint and table.hint.shows_gap:
            return _play(table, table.hint.move)
        case Do.HINT:
            return answers.hint(table)
        case Do.VERDICT:
            return answers.toggle_verdict(table)
        case Do.UNSEEN_CARDS:
            return answers.toggle_unseen_cards(table)
        case Do.SHARE:
            return answers.share(table)
        case Do.GUIDE:
            return modes.open_guide(table)
        case Do.BEST_LINE:
            return modes.watch_best_line(table)
        case events.ShowChoice(choice):
            return modes.show_choice(table, choice)
        case events.TryAgain(choice):
            return _resume_pace(modes.try_again(table, choice))
        case Do.PAUSE:
            ready = table if table.can_redo else _undo_or_redo(table, Restart())
            return replace(ready, step_is_due=not table.step_is_due)
        case Do.NEXT_GAME:
            return table if table.step_is_due else table.cleared(request=modes.next_game(table))
        case Do.PLAY_ON:
            return table.cleared(request=modes.play_on(table))
        case GameRequest() | PracticeRequest() | PastGameRequest() | PuzzleRequest():
            return table.cleared(request=event, dialog=None)
        case events.Open(dialog):
            return replace(table.helped() if dialog == "review" else table, dialog=dialog, coach_failed=False)
        case Do.QUIT:
            return replace(table, has_quit=True)
    assert_never(event)


def _choose(table: TableState, place: Place) -> TableState:
    if table.held is not None:
        return _put(replace(table, cursor=place), table.held, place)
    if table.is_picking or _gap_matters(table, place):
        return _pick_up(table, place)
    return _play(replace(table, cursor=place), PlayReserve() if place == RESERVE else PlayPile(place))


def _play(table: TableState, action: Action) -> TableState:
    try:
        after = table.with_game(reduce(table.game, action))
    except Refused as refusal:
        return table.cleared(notice=refusal)
    # The cards are in place. What is left is what the move counts for, and any automatic move after it.
    return _start_pace(count_move(table, after, by_player=not isinstance(action, FollowUp)))


def _undo_or_redo(table: TableState, action: _UndoOrRedo) -> TableState:
    """The game keeps every position so far, and the reducer only steps among them."""
    table = replace(table, step_is_due=False)
    try:
        allowed = action if isinstance(table.mode, SavedGame) else modes.bounded(table, action)
        return table.with_game(reduce(table.game, allowed))
    except Refused as refusal:
        return table.cleared(notice=None if isinstance(table.mode, Replay) else refusal)


# Pointing: the cursor, and a card in the hand.


def _gap_matters(table: TableState, place: Place) -> bool:
    """In a puzzle the next row is in view, so the player says which of several gaps."""
    position = table.position
    has_gaps = isinstance(table.mode, SavedPuzzle) and len(position.gaps) > 1 and position.stock
    return bool(has_gaps and not position.refusal_to_lift(place))


def _pick_up(table: TableState, place: Place | None) -> TableState:
    if table.held is not None:
        return update(table, Do.CANCEL if place is None else events.Choose(place))
    if place is None and not table.shows_cursor:
        return table.cleared(is_picking=not table.is_picking)
    position, place = table.position, table.cursor if place is None else place
    gap = min(position.gaps, default=RESERVE)
    if refusal := position.refusal(FromReserve(gap)) if place == RESERVE else position.refusal_to_lift(place):
        return table.cleared(notice=refusal, cursor=place)
    return table.cleared(held=place, cursor=gap)


def _put(table: TableState, source: Place, target: Place) -> TableState:
    if source == RESERVE and target == DISCARDS and table.position.reserve:
        return table.cleared(notice=refusals.StaysInReserve(table.position.reserve))
    if target in (source, STOCK):
        return table.cleared()
    if target in PILES:
        return _play(table, FromReserve(target) if source == RESERVE else Fill(source, target))
    return _play(table, Discard(source) if target == DISCARDS else ToReserve(source))


def _move_cursor(table: TableState, step: int) -> TableState:
    stops = table.targets or [*PILES, *[RESERVE] * table.game.rules.reserve]
    at = stops.index(table.cursor) + step if table.cursor in stops else 0
    return replace(table, cursor=stops[at % len(stops)], shows_cursor=True)


# Steps that the player does not take: automatic moves, and those of a replay.


def _start_pace(table: TableState) -> TableState:
    """At the manual pace no step is due until the game ends. With no animations, discards take no time."""
    move = None if table.request else automatic_move(table)
    if isinstance(move, Discard) and not table.settings.animations:
        return _play(table, FollowUp(move))
    return replace(table, step_is_due=bool(move) or table.has_ended)


def _resume_pace(table: TableState) -> TableState:
    """For a game that has come to the table. After an undo, automatic moves wait."""
    return table if table.can_redo or table.position.is_over else _start_pace(table)


def _step(table: TableState) -> TableState:
    if not table.step_is_due:
        return table
    if isinstance(table.mode, Replay):
        after = _undo_or_redo(table, Redo())
        return replace(after, step_is_due=after.can_redo or table.mode.parts_at is None)
    move = automatic_move(table)
    return _play(table, FollowUp(move)) if move else replace(table, step_is_due=False)


def _catch_up(table: TableState) -> TableState:
    while table.step_is_due and not table.request and automatic_move(table):
        table = _step(table)
    return table


def _is_a_move(event: PlayerEvent) -> bool:
    if isinstance(event, events.Play):
        return not isinstance(event.action, _UndoOrRedo)
    return event is Do.HINT or isinstance(event, events.Choose | events.PickUp | events.Drop)


# The other events.


def _press_hint_again(table: TableState, presses: int) -> TableState:
    """Presses of the hint key that came while the coach thought have their turn once the hint is there."""
    for _ in range(presses if table.hint else 0):
        table = update(table, events.Press("hint"))
    return table


def _tick(table: TableState) -> TableState:
    is_in_view = not (table.behind or table.dialog or table.request)
    if is_in_view and table.own.begun and not table.position.is_over:
        return table.with_own(replace(table.own, seconds=table.own.seconds + 1))
    return table


def _change_setting(table: TableState, key: str, value: Any) -> TableState:
    if key.startswith("keys."):
        key, value = "keys", {**table.settings.keys, key.removeprefix("keys."): value}
    table = replace(table, settings=replace(table.settings, **{key: value}))
    return replace(table, step_is_due=True) if key == "pace" and automatic_move(table) else table
