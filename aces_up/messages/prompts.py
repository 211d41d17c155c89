"""The sentences for each `Prompt`, for the screen. `text/prompts.py` rewords some for a screen reader."""

from typing import assert_never

from aces_up.core import refusals
from aces_up.core.cards import Suit
from aces_up.core.position import Position
from aces_up.messages.counting import listed
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.refusals import why
from aces_up.messages.sharing import shared_sentences
from aces_up.model.clock import FIRST_DAY
from aces_up.play.table import prompts
from aces_up.play.table.prompts import NextMove, Prompt, Reminder, SimplePrompt
from aces_up.play.table.state import Instruction, Notice


class PromptWords:
    def __init__(self, keys: KeyNames) -> None:
        self.keys = keys

    def sentences(self, prompt: Prompt) -> Sentences:
        match prompt:
            case SimplePrompt.WRONG_TURN:
                why_not = Sentence(self.keys.fill(_("Press {verdict} to see why.")), "faint", "verdict")
                return self._simple_prompt_sentence(prompt), why_not
            case SimplePrompt():
                return (self._simple_prompt_sentence(prompt),)
            case prompts.CardsToCome():
                return (_cards_to_come(prompt),)
            case Instruction():
                card = prompt.card and prompt.card.label
                fill = self.keys.fill_to_go_on if prompt.goes_on else self.keys.fill
                return (Sentence(fill(_(prompt.label), number=prompt.number, card=card)),)
            case prompts.RefusalPrompt():
                return (Sentence(self._refusal_text(prompt), "bad"),)
            case prompts.NoticePrompt(notice, position):
                return self._notice_sentences(notice, position)
            case prompts.SharedLine(shared):
                return shared_sentences(shared)
            case prompts.HeldCardPrompt(card, targets):
                text = _("Where does {card} go? Press {choice}, or {cancel} to put it back.")
                return (Sentence(self.keys.fill(text, card=card.label, choice=self.keys.one_of(targets))),)
            case prompts.WithReminder(main, reminder):
                return *self.sentences(main), self._reminder_sentence(reminder)
            case _ if isinstance(prompt, NextMove):
                return (Sentence(self.next_move(prompt)),)
            case _:
                # These words need the analysis, so they are loaded only now, to keep start-up fast.
                from aces_up.messages.mode_prompts import mode_sentences

                return mode_sentences(prompt, self.keys, self.next_move)

    def next_move(self, prompt: NextMove) -> str:
        fill, one_of = self.keys.fill, self.keys.one_of
        match prompt:
            case prompts.DiscardPrompt(piles, cards, beater, names_key):
                text = _("{beater} beats {card}.")
                if names_key:
                    text = _("{beater} beats {card}: press {key} to discard it.")
                return text.format(beater=beater.label, card=cards[0].label, key=one_of(piles[:1]))
            case prompts.FreeReservePrompt(card):
                return fill(
                    _("Press {reserve} to move {card} from the reserve into the gap."), card=card.label
                )
            case prompts.GapPrompt(piles, can_deal=True, names_key=True):
                text = _("Press {choice} to move a card into the gap, or {deal} to deal.")
                return fill(text, choice=one_of(piles))
            case prompts.GapPrompt(piles, names_key=True):
                return fill(_("Move a card into the gap: press {choice}."), choice=one_of(piles))
            case prompts.GapPrompt(can_deal=True):
                return _("Move a card into the gap, or deal.")
            case prompts.GapPrompt():
                return _("Which card goes into the gap?")
            case prompts.ReservePrompt(can_deal=True, names_key=True):
                return fill(_("Press {deal} to deal, or a pile's key to move its card to the reserve."))
            case prompts.ReservePrompt(can_deal=True):
                return _("Deal, or move a card to the reserve.")
            case prompts.ReservePrompt(names_key=True):
                return _("Press a pile's key to move its card to the reserve.")
            case prompts.ReservePrompt():
                return _("Which card goes to the reserve?")
            case prompts.DealPrompt(names_key):
                return (
                    fill(_("Press {deal} to deal."))
                    if names_key
                    else _("There is nothing to discard, so deal.")
                )
            case SimplePrompt():
                return self._simple_prompt_sentence(prompt).text
        assert_never(prompt)

    def _simple_prompt_sentence(self, prompt: SimplePrompt) -> Sentence:
        match prompt:
            case SimplePrompt.NOTHING | SimplePrompt.GAME_ENDED:  # Each front end shows the end its own way.
                return Sentence()
            case SimplePrompt.SHUFFLING:
                return Sentence(_("Shuffling…"), "faint")
            case SimplePrompt.COACH_IS_THINKING:
                return Sentence(_("The coach is thinking…"), "faint")
            case SimplePrompt.SOLVER_IS_THINKING:
                return Sentence(_("The solver is thinking…"), "faint")
            case SimplePrompt.PICK_A_CARD:
                return Sentence(_("Which card do you want to move?"))
            case SimplePrompt.YOUR_MOVE:
                return Sentence(_("Your move."), "faint")
            case SimplePrompt.FIND_THE_DISCARD:
                return Sentence(_("A card is still beaten. Discard it first."), "bad")
            case SimplePrompt.NOTHING_TO_UNDO:
                return Sentence(_("There is nothing to undo."), "bad")
            case SimplePrompt.WRONG_TURN:
                text = _("You can no longer win. Press {undo} to go back to the row where it went wrong.")
                return Sentence(self.keys.fill(text), "bad", "undo")
        assert_never(prompt)

    def _reminder_sentence(self, reminder: Reminder | Instruction) -> Sentence:
        if isinstance(reminder, Instruction):
            return self.sentences(reminder)[0]._replace(tone="key")
        return _rule_sentence(reminder)

    def _refusal_text(self, prompt: prompts.RefusalPrompt) -> str:
        refusal, position, instead = prompt
        if isinstance(refusal, refusals.DiscardFirst | refusals.FillFirst):
            keys = self.keys.one_of(position.beaten[:1] or position.uncovering)
            return f"{why(refusal)} {_('Press {key}.').format(key=keys)}"
        return f"{why(refusal)} {self.next_move(instead)}".strip()

    def _notice_sentences(self, notice: Notice, position: Position) -> Sentences:
        match notice:
            case Notice.RESERVE_NOT_FREE:
                return self._reserve_warning(position)
            case Notice.BEATEN_CARD_LEFT:
                return self._beaten_card_warning(position)
            case Notice.COPIED:  # `SharedLine` has its words.
                return ()
            case Notice.GAMES_ARE_UNJUDGED:
                text = _(
                    "The coach is still reviewing your earlier games. "
                    "Press {new} in a moment to find your mistakes."
                )
                return (Sentence(self.keys.fill(text), "ink", "new"),)
            case Notice.NO_MISTAKE_IS_DUE:
                text = _(
                    "You have no mistakes to try again today. They come back from the next day, five at most."
                )
                return (Sentence(text),)
            case Notice.COACH_STOPPED:
                text = _("The coach did not answer. You can play on, or ask again.")
            case Notice.NO_BEST_LINE:
                text = _("The solver could not find the best line.")
            case Notice.NOT_LOST:
                text = _("You can watch the best line only after a lost game.")
            case Notice.NO_WIN_LEFT:
                text = _("You cannot win from here. Press {undo} to undo.")
            case Notice.SEARCH_FAILED:
                text = _("The search for the cards failed. Press {new} to try again.")
            case Notice.NOTHING_TO_SHARE:
                text = _("Finish the game to get a result to share.")
            case Notice.DAILY_FIVE_IS_UNFINISHED:
                text = _("Try all five puzzles to get a result to share.")
            case Notice.GIVING_UP_IS_A_MISS:
                text = _("If you give up, this puzzle counts as missed. Press {puzzle} again to give up.")
            case Notice.DAY_TOO_EARLY:
                text = _("The first day that can be played is {day}.").format(day=FIRST_DAY)
            case Notice.DAY_TO_COME:
                text = _("That day has not come yet. Choose today or an earlier day.")
            case _:
                assert_never(notice)
        return (Sentence(self.keys.fill(text), "bad"),)

    def _reserve_warning(self, position: Position) -> Sentences:
        cost = _("If you deal now, {card} may be stuck in the reserve for good.")
        if position.gaps:
            way_out = _("Press {reserve} to move it into the gap, or {deal} to deal anyway.")
        else:
            way_out = _("Press {undo} to undo, or {deal} to deal anyway.")
        card = position.reserve.label if position.reserve else ""
        return Sentence(cost.format(card=card), "bad"), Sentence(self.keys.fill(way_out))

    def _beaten_card_warning(self, position: Position) -> Sentences:
        pile = position.beaten[0]
        cost = _("If you deal now, you cover {card}, which you could discard for a point.")
        way_out = self.keys.fill(
            _("Press {key} to discard it, or {deal} to deal anyway."), key=self.keys.one_of([pile])
        )
        return Sentence(cost.format(card=position.piles[pile][-1].label), "bad"), Sentence(way_out)


def _rule_sentence(reminder: Reminder) -> Sentence:
    match reminder:
        case Reminder.RESERVE:
            text = _("A card in the reserve cannot beat or be beaten, and can leave only into a gap.")
            return Sentence(text, "faint")
        case Reminder.ONE_TRY:
            return Sentence(
                _("You have one try. After a hint or a losing move, the puzzle counts as missed."), "faint"
            )
    assert_never(reminder)


def _cards_to_come(stock: prompts.CardsToCome) -> Sentence:
    if not stock.is_asked_for:
        return Sentence(_("Last four, shuffled: {cards}.").format(cards=listed(stock.cards)), "faint")
    if not stock.cards:
        return Sentence(why(refusals.StockEmpty()), "faint", "unseen")
    # No-break spaces keep each suit on one line.
    suits = (
        "\N{NO-BREAK SPACE}".join([suit.symbol, *ranks])
        for suit in reversed(Suit)
        if (ranks := [card.rank_label for card in stock.cards if card.suit == suit])
    )
    return Sentence(_("To come: {cards}").format(cards="  ".join(suits)), "ink", "unseen")


def game_waits(keys: KeyNames) -> Sentence:
    """The warning that is shown while the player views another game than their unfinished one."""
    text = _("Press {cancel} to return to your unfinished game. A move here abandons it.")
    return Sentence(keys.fill(text), "key", "cancel")
