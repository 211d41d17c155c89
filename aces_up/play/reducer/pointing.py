"""Turns the player's choice of a place (by its key, the cursor, a click or a drag) into a move."""

from dataclasses import replace

from aces_up.core import refusals
from aces_up.core.actions import PlayPile, PlayReserve
from aces_up.core.moves import PILES, Discard, Fill, FromReserve, ToReserve
from aces_up.play.reducer.moves import play
from aces_up.play.table.state import DISCARDS, RESERVE, STOCK, Place, Pointer, TableState


def choose_at_cursor(state: TableState) -> TableState:
    """A hidden cursor only comes into view, since the player cannot know which card it would play."""
    if state.pointer.shows_cursor or state.pointer.held is not None:
        return choose(state, state.pointer.cursor)
    return move_cursor(state, 0)


def choose(state: TableState, place: Place) -> TableState:
    if state.pointer.fills_reserve:
        return put(state.with_cursor(place), place, RESERVE)
    if state.pointer.held is not None:
        return put(state.with_cursor(place), state.pointer.held, place)
    if state.pointer.is_picking or _gap_matters(state, place):
        return pick_up(state, place)
    return play(state.with_cursor(place), PlayReserve() if place == RESERVE else PlayPile(place))


def _gap_matters(state: TableState, place: Place) -> bool:
    """Whether the player must choose the gap: there are several, and the next row is visible."""
    position = state.position
    if not (state.mode.stock_is_face_up and position.stock and len(position.gaps) > 1):
        return False
    return not position.refusal_to_lift(place)


def pick_up(state: TableState, place: Place | None) -> TableState:
    """Pick up the card at `place`.

    With no place, pick up the card at the cursor. If the cursor is hidden, wait for the player to choose a
    pile.
    """
    pointer, position = state.pointer, state.position
    if pointer.held is not None:
        return put_back(state) if place is None else choose(state, place)
    if place is None and not pointer.shows_cursor:
        return replace(
            state.without_feedback(), pointer=Pointer(pointer.cursor, is_picking=not pointer.is_picking)
        )

    place = pointer.cursor if place is None else place
    if place == RESERVE and position.rules.reserve and not position.reserve:
        cleared = state.without_feedback()
        return replace(cleared, pointer=cleared.pointer._replace(fills_reserve=not pointer.fills_reserve))
    gap = min(position.gaps, default=RESERVE)
    refusal = position.refusal(FromReserve(gap)) if place == RESERVE else position.refusal_to_lift(place)
    if refusal:
        return state.with_notice(refusal).with_cursor(place)
    return replace(state.without_feedback(), pointer=Pointer(gap, pointer.shows_cursor, held=place))


def put(state: TableState, source: Place, target: Place) -> TableState:
    """Move the card from `source` to `target`.

    Putting it on its own place or on the stock cancels the move.
    """
    if source == RESERVE and target == DISCARDS and state.position.reserve:
        return state.with_notice(refusals.StaysInReserve(state.position.reserve))
    if target in (source, STOCK):
        return state.without_feedback()
    if target in PILES:
        return play(state, FromReserve(target) if source == RESERVE else Fill(source, target))
    return play(state, Discard(source) if target == DISCARDS else ToReserve(source))


def put_back(state: TableState) -> TableState:
    held = state.pointer.held
    return state.without_feedback() if held is None else state.without_feedback().with_cursor(held)


def move_cursor(state: TableState, step: int) -> TableState:
    """While a card is held, the cursor stops only at the places where that card can go."""
    if state.pointer.held is not None and state.targets:
        stops = state.targets
    elif state.position.rules.reserve:
        stops = [*PILES, RESERVE]
    else:
        stops = [*PILES]
    cursor = state.pointer.cursor
    index = stops.index(cursor) + step if cursor in stops else 0
    return replace(state, pointer=state.pointer._replace(cursor=stops[index % len(stops)], shows_cursor=True))
