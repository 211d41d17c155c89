"""What the table says: what can be done now, or why not. It is a function of the state."""

from typing import assert_never

from aces_up.core import refusals
from aces_up.core.cards import Suit
from aces_up.core.moves import Deal
from aces_up.play.pace import automatic_move
from aces_up.play.state import Notice, TableState
from aces_up.storage.game import SavedGame
from aces_up.words.keys import Sentence, key_for, place_keys, with_keys
from aces_up.words.locale import _
from aces_up.words.refusals import why


def message(table: TableState) -> tuple[Sentence, ...]:
    """The most important first, since a small window may not have room for all."""
    if table.request:
        return (Sentence(_("Shuffling…"), "faint"),)
    if table.has_ended:
        from aces_up.words.ending import end_panel

        return (*end_panel(table), *_notice(table), *_tip(table), *_warnings(table))
    main = _notice(table) or _in_hand(table) or _hint(table) or _state_of_play(table)
    if isinstance(table.mode, SavedGame) and table.is_looking and table.has_game_to_lose:
        text = _("Your game waits: {cancel} returns to it, and a move here leaves it.")
        main = (*main, Sentence(with_keys(text, table), "key", "cancel"))
    return (*main, *_tip(table), *_warnings(table))


def next_step(table: TableState) -> str:
    """It names a key only until the player has shown that they know it."""
    position, known = table.position, table.profile.seen
    if position.is_over or (table.step_is_due and automatic_move(table)):
        return ""
    for pile in position.beaten[:1]:
        text = (
            _("{beater} beats {card}.")
            if "discard" in known
            else _("{beater} beats {card}: press {key} to discard it.")
        )
        beater, card = position.beater(pile), position.piles[pile][-1]
        return text.format(beater=beater and beater.label, card=card.label, key=place_keys([pile], table))
    can_deal = not position.refusal(Deal())
    freed = position.reserve if position.gaps else None
    if freed and "from reserve" not in known and key_for("reserve", table):
        text = _("Press {reserve} to move {card} from the reserve into the gap.")
        return with_keys(text, table, card=freed.label)
    if position.uncovering and "fill" not in known:
        text = (
            _("Press {choice} to move a card into the gap, or {deal} to deal.")
            if can_deal
            else _("Move a card into the gap: press {choice}.")
        )
        return with_keys(text, table, choice=place_keys(position.uncovering, table))
    if position.uncovering or freed:
        return _("Move a card into the gap, or deal.") if can_deal else _("Which card goes into the gap?")
    if position.rules.reserve and not position.reserve:
        return _("Move a card to the reserve, or deal.") if can_deal else _("Which card goes to the reserve?")
    return _("Nothing to discard: deal.") if "deal" in known else with_keys(_("Press {deal} to deal."), table)


def _state_of_play(table: TableState) -> tuple[Sentence, ...]:
    if not isinstance(table.mode, SavedGame):
        from aces_up.words.exercises import exercise

        return exercise(table) or (Sentence(next_step(table)),)
    if table.game.rules.reserve and "reserve" not in table.profile.seen:
        text = _(
            "The reserve holds one card, until a gap takes it. With no gap open, an unbeaten card goes there."
        )
        return Sentence(next_step(table)), Sentence(text, "faint")
    return (Sentence(next_step(table)),)


def _in_hand(table: TableState) -> tuple[Sentence, ...]:
    if table.is_picking:
        return (Sentence(_("Which card do you want to move?")),)
    if table.held is None:
        return ()
    card = table.card_at(table.held)
    text = _("Where does {card} go? Press {choice}, or {cancel} to put it back.")
    return (
        Sentence(with_keys(text, table, card=card and card.label, choice=place_keys(table.targets, table))),
    )


def _hint(table: TableState) -> tuple[Sentence, ...]:
    if table.hint_presses:
        return (Sentence(_("The coach is thinking…"), "faint"),)
    if not (table.hint and table.hint.advice):
        return ()
    from aces_up.words import coaching

    advice, again = table.hint.advice, with_keys(_("{hint} plays it."), table)
    return Sentence(coaching.reason(advice.reason)), Sentence(
        f"{coaching.prospects(advice)} {again}", "faint", "hint"
    )


def _notice(table: TableState) -> tuple[Sentence, ...]:
    match notice := table.notice:
        case None | refusals.GameOver():
            return ()
        case refusals.DiscardFirst() | refusals.FillFirst():
            keys = place_keys(table.position.beaten[:1] or table.position.uncovering, table)
            return (Sentence(f"{why(notice)} {_('Press {key}.').format(key=keys)}", "bad"),)
        case refusals.NothingToUndo() if table.start:
            text = _("There is nothing to undo.")
        case refusals.Refused():
            return (Sentence(f"{why(notice)} {next_step(table)}".strip(), "bad"),)
        case Notice.UNSEEN_CARDS:
            return _unseen_cards(table)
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
            text = with_keys(_("There is no win from here. {undo} goes back."), table)
        case Notice.NO_LEVEL:
            text = with_keys(_("No deal of that level could be found. {new} tries again."), table)
        case Notice.NOT_THE_LESSON:
            pile = getattr(table.hint and table.hint.move, "pile", 0)
            text = _("That is allowed, but here {card} is the better card to move.")
            text = text.format(card=table.position.piles[pile][-1].label)
        case Notice.NOTHING_TO_SHARE:
            text = _("Finish the daily deal to get a result to share.")
        case _:
            assert_never(notice)
    return (Sentence(text, "bad"),)


def _unseen_cards(table: TableState) -> tuple[Sentence, ...]:
    """By suit and rank, which tells nothing of their order."""
    if not (cards := sorted(table.position.stock, reverse=True)):
        return (Sentence(why(refusals.StockEmpty())),)
    ranks = {
        suit: " ".join(card.rank_label for card in cards if card.suit == suit) for suit in reversed(Suit)
    }
    suits = (Sentence(f"{suit.symbol}  {ranks[suit] or '–'}") for suit in ranks)
    return Sentence(_("Still to come, in no order:"), "faint"), *suits


def _tip(table: TableState) -> tuple[Sentence, ...]:
    if not table.tip:
        return ()
    text, command = {
        "guide": (_("New here? {guide} is a two-minute guided game."), "guide"),
        "daily": (_("Today's daily deal is under {new}."), "new"),
        "pace": (_("Rather only make the choices? Set the pace under {options}."), "options"),
        "firing-squad": (_("Tired of the shuffle? In Firing Squad, under {new}, skill decides."), "new"),
    }[table.tip]
    return (Sentence(with_keys(text, table), "faint", command),)


def _warnings(table: TableState) -> tuple[Sentence, ...]:
    if not table.warnings:
        return ()
    from aces_up.words.storage import storage_error

    return tuple(Sentence(storage_error(error).replace("`", "'"), "bad") for error in table.warnings)
