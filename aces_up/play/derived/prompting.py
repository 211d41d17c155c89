"""Chooses the prompt that a state shows. The prompts themselves are the values in `table/prompts.py`."""

from aces_up.core import refusals
from aces_up.core.moves import Deal
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.prompts import (
    AdvicePrompt,
    CardsToCome,
    DealPrompt,
    DiscardPrompt,
    FreeReservePrompt,
    GapPrompt,
    HeldCardPrompt,
    NextMove,
    NoticePrompt,
    Prompt,
    RefusalPrompt,
    Reminder,
    ReservePrompt,
    SharedLine,
    SimplePrompt,
    WithReminder,
)
from aces_up.play.table.state import Instruction, Notice, TableState


def reply(state: TableState) -> Prompt | None:
    """The reply to the last key: why it did nothing, or what it did if the cards do not show that."""
    match notice := state.feedback.notice:
        case None | refusals.GameOver():
            return None
        case refusals.NothingToUndo() if state.mode.start:
            return SimplePrompt.NOTHING_TO_UNDO
        case refusals.DiscardFirst() if not state.shows_marks:
            return SimplePrompt.FIND_THE_DISCARD
        case refusals.Refused():
            return RefusalPrompt(notice, state.position, _move_to_suggest(state))
        case Notice.COPIED if state.copied:
            return SharedLine(state.copied)
        case Instruction():
            return notice
    return NoticePrompt(notice, state.position)


def _move_to_suggest(state: TableState) -> NextMove:
    """What follows a refusal.

    In an exercise the ordinary suggestion may be the wrong move, or name a key that has another use there.
    """
    mode = state.mode
    if not mode.takes_moves or mode.has_panel or (mode.is_exercise and state.position.rules.reserve):
        return SimplePrompt.NOTHING
    return next_move(state)


def prompt(state: TableState) -> Prompt:
    """What the player is being asked. The screen shows a `reply` instead if there is one."""
    pointer, feedback = state.pointer, state.feedback
    if state.request:
        return SimplePrompt.SHUFFLING
    if pointer.fills_reserve:
        return ReservePrompt(can_deal=False, names_key=False)
    if pointer.is_picking:
        return SimplePrompt.PICK_A_CARD
    if pointer.held is not None and (card := state.card_at(pointer.held)):
        return HeldCardPrompt(card, state.targets)
    if feedback.hint_presses:
        return SimplePrompt.COACH_IS_THINKING
    if feedback.hint and feedback.hint.advice:
        has_level = state.viewed_game.level not in (None, "random")
        win_is_known = not state.overlays and (has_level or state.analysis.verdict is not None)
        return AdvicePrompt(feedback.hint.advice, win_is_known)
    return state.mode.prompt(state)


def next_move(state: TableState) -> NextMove:
    """The ordinary prompt, which says what kind of move can be made now."""
    position, known = state.position, state.profile.seen
    if position.is_over or (state.step_is_due and state.mode.automatic_step(state)):
        return SimplePrompt.NOTHING
    if not state.shows_marks:
        return SimplePrompt.YOUR_MOVE
    if position.beaten and (beater := position.beater(position.beaten[0])):
        cards = [position.piles[pile][-1] for pile in position.beaten]
        return DiscardPrompt(position.beaten, cards, beater, "discard" not in known)

    can_deal = not position.refusal(Deal())
    may_slide = state.mode.stock_is_face_up
    freed = position.reserve if position.gaps else None
    if freed and "from reserve" not in known and _reserve_has_a_key(state):
        return FreeReservePrompt(freed)
    if position.uncovering or freed:
        names_key = bool(position.uncovering) and "fill" not in known
        return GapPrompt(position.uncovering, can_deal, names_key, may_slide or bool(freed), position)
    # The reserve is suggested only if moving a card there would uncover another.
    if position.rules.reserve and not position.reserve and any(len(pile) > 1 for pile in position.piles):
        return ReservePrompt(can_deal, names_key="reserve" not in known)
    return DealPrompt("deal" not in known, may_slide)


def cards_to_come(state: TableState) -> CardsToCome | None:
    """The stock's cards, if the player has asked to keep them in view or only the last four are left."""
    mode, position, is_asked_for = state.mode, state.position, state.shows_unseen_cards
    if state.request or mode.stock_is_face_up or mode.is_replay or position.is_over:
        return None
    if is_asked_for or (position.rows_left == 1 and mode.takes_moves):
        return CardsToCome(tuple(sorted(position.stock, reverse=True)), is_asked_for)
    return None


def with_reserve_reminder(state: TableState, main: Prompt) -> Prompt:
    """Add the rule of the reserve to the prompt, until the player has taken a card out of the reserve."""
    is_new = state.position.rules.reserve and "from reserve" not in state.profile.seen
    return WithReminder(main, Reminder.RESERVE) if is_new else main


def _reserve_has_a_key(state: TableState) -> bool:
    return bool(keymap_for(state.settings).keys["reserve"])
