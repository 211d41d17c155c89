"""What the table says: what can be done now, or why not. It is a function of the state."""

from typing import assert_never

from aces_up.core import refusals
from aces_up.core.cards import Suit
from aces_up.core.moves import Deal
from aces_up.messages.keys import Sentence, key_for, place_keys, with_keys
from aces_up.messages.locale import _
from aces_up.messages.refusals import why
from aces_up.model.game import Game
from aces_up.play.pace import automatic_move
from aces_up.play.state import Notice, TableState


def message(state: TableState) -> tuple[Sentence, ...]:
    """The most important first, since a small window may not have room for all."""
    if state.request:
        return (Sentence(_("Shuffling…"), "faint"),)
    if state.has_ended:
        from aces_up.messages.ending import end_panel

        return (*end_panel(state), *_notice(state), *_tip(state), *_warnings(state))
    main = _notice(state) or _in_hand(state) or _hint(state) or _state_of_play(state)
    if isinstance(state.mode, Game) and state.is_looking and state.has_game_to_lose:
        text = _("Your game waits: {cancel} returns to it, and a move here leaves it.")
        main = (*main, Sentence(with_keys(text, state), "key", "cancel"))
    return (*main, *_tip(state), *_warnings(state))


def next_step(state: TableState) -> str:
    """It names a key only until the player has shown that they know it."""
    position, known = state.position, state.profile.seen
    if position.is_over or (state.step_is_due and automatic_move(state)):
        return ""
    for pile in position.beaten[:1]:
        text = (
            _("{beater} beats {card}.")
            if "discard" in known
            else _("{beater} beats {card}: press {key} to discard it.")
        )
        beater, card = position.beater(pile), position.piles[pile][-1]
        return text.format(beater=beater and beater.label, card=card.label, key=place_keys([pile], state))
    can_deal = not position.refusal(Deal())
    freed = position.reserve if position.gaps else None
    if freed and "from reserve" not in known and key_for("reserve", state):
        text = _("Press {reserve} to move {card} from the reserve into the gap.")
        return with_keys(text, state, card=freed.label)
    if position.uncovering and "fill" not in known:
        text = (
            _("Press {choice} to move a card into the gap, or {deal} to deal.")
            if can_deal
            else _("Move a card into the gap: press {choice}.")
        )
        return with_keys(text, state, choice=place_keys(position.uncovering, state))
    if position.uncovering or freed:
        return _("Move a card into the gap, or deal.") if can_deal else _("Which card goes into the gap?")
    if position.rules.reserve and not position.reserve:
        return _("Move a card to the reserve, or deal.") if can_deal else _("Which card goes to the reserve?")
    return _("Nothing to discard: deal.") if "deal" in known else with_keys(_("Press {deal} to deal."), state)


def _state_of_play(state: TableState) -> tuple[Sentence, ...]:
    if not isinstance(state.mode, Game):
        from aces_up.messages.exercises import exercise

        return exercise(state) or (Sentence(next_step(state)),)
    if state.game.rules.reserve and "reserve" not in state.profile.seen:
        text = _(
            "The reserve holds one card, until a gap takes it. With no gap open, an unbeaten card goes there."
        )
        return Sentence(next_step(state)), Sentence(text, "faint")
    return (Sentence(next_step(state)),)


def _in_hand(state: TableState) -> tuple[Sentence, ...]:
    if state.is_picking:
        return (Sentence(_("Which card do you want to move?")),)
    if state.held is None:
        return ()
    card = state.card_at(state.held)
    text = _("Where does {card} go? Press {choice}, or {cancel} to put it back.")
    return (
        Sentence(with_keys(text, state, card=card and card.label, choice=place_keys(state.targets, state))),
    )


def _hint(state: TableState) -> tuple[Sentence, ...]:
    if state.hint_presses:
        return (Sentence(_("The coach is thinking…"), "faint"),)
    if not (state.hint and state.hint.advice):
        return ()
    from aces_up.messages import coaching

    advice, again = state.hint.advice, with_keys(_("{hint} plays it."), state)
    return Sentence(coaching.reason(advice.reason)), Sentence(
        f"{coaching.prospects(advice)} {again}", "faint", "hint"
    )


def _notice(state: TableState) -> tuple[Sentence, ...]:
    match notice := state.notice:
        case None | refusals.GameOver():
            return ()
        case refusals.DiscardFirst() | refusals.FillFirst():
            keys = place_keys(state.position.beaten[:1] or state.position.uncovering, state)
            return (Sentence(f"{why(notice)} {_('Press {key}.').format(key=keys)}", "bad"),)
        case refusals.NothingToUndo() if state.start:
            text = _("There is nothing to undo.")
        case refusals.Refused():
            return (Sentence(f"{why(notice)} {next_step(state)}".strip(), "bad"),)
        case Notice.UNSEEN_CARDS:
            return _unseen_cards(state)
        case Notice.COPIED:
            return (
                Sentence(_("Copied, if your terminal allows it. It is also printed when you quit."), "good"),
            )
        case Notice.COACH_STOPPED:
            text = _("The coach stopped. You can play on, or ask again.")
        case Notice.NO_BEST_LINE:
            text = _("The solver could not find the best line.")
        case Notice.NOT_LOST:
            text = _("The best line can be watched after a lost game.")
        case Notice.NO_WIN_LEFT:
            text = with_keys(_("There is no win from here. {undo} goes back."), state)
        case Notice.NO_LEVEL:
            text = with_keys(_("No deal of that level could be found. {new} tries again."), state)
        case Notice.NOT_THE_LESSON:
            pile = getattr(state.hint and state.hint.move, "pile", 0)
            text = _("That is allowed, but here {card} is the better card to move.")
            text = text.format(card=state.position.piles[pile][-1].label)
        case Notice.NOTHING_TO_SHARE:
            text = _("Finish the daily deal to get a result to share.")
        case _:
            assert_never(notice)
    return (Sentence(text, "bad"),)


def _unseen_cards(state: TableState) -> tuple[Sentence, ...]:
    """By suit and rank, which tells nothing of their order."""
    if not (cards := sorted(state.position.stock, reverse=True)):
        return (Sentence(why(refusals.StockEmpty())),)
    ranks = {
        suit: " ".join(card.rank_label for card in cards if card.suit == suit) for suit in reversed(Suit)
    }
    suits = (Sentence(f"{suit.symbol}  {ranks[suit] or '–'}") for suit in ranks)
    return Sentence(_("Still to come, in no order:"), "faint"), *suits


def _tip(state: TableState) -> tuple[Sentence, ...]:
    if not state.tip:
        return ()
    text, command = {
        "guide": (_("New here? {guide} is a two-minute guided game."), "guide"),
        "daily": (_("Today's daily deal is under {new}."), "new"),
        "pace": (_("Rather only make the choices? Set the pace under {options}."), "options"),
        "firing-squad": (_("Tired of the shuffle? In Firing Squad, under {new}, skill decides."), "new"),
    }[state.tip]
    return (Sentence(with_keys(text, state), "faint", command),)


def _warnings(state: TableState) -> tuple[Sentence, ...]:
    if not state.warnings:
        return ()
    from aces_up.messages.storage import storage_error

    return tuple(Sentence(storage_error(error).replace("`", "'"), "bad") for error in state.warnings)
