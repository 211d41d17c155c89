"""Cards and signs as words, for a screen reader."""

import re
from collections.abc import Iterable

from aces_up.core.cards import CARDS, Card, Suit
from aces_up.core.position import WINNING_SCORE
from aces_up.messages.locale import _, pgettext

_CARD_BY_LABEL = {card.label: card for card in CARDS}
_CARD_LABEL_PATTERN = "|".join(_CARD_BY_LABEL)
_MARK_PATTERN = r"[✓×]|\?[?!]?"
# of the choices in a shared line
_CHOICE_MARKS_PATTERN = rf"(?<=· )(?:{_MARK_PATTERN})(?: ?(?:{_MARK_PATTERN}))*"
_DAILY_FIVE_PATTERN = r"(\d)/5 · ([✓×]{5})"  # in the line of a day's five


def aloud(text: str) -> str:
    """One of the game's sentences, with its cards and signs spelled out. Never use it on a user's text."""
    text = re.sub(
        rf"(?:^|(?<=[.!?] ))(?:{_CARD_LABEL_PATTERN})", lambda card: capital(_spell_out_card(card)), text
    )
    text = re.sub(_CARD_LABEL_PATTERN, _spell_out_card, text)
    text = re.sub(_DAILY_FIVE_PATTERN, _spell_out_daily_five, text)
    text = re.sub(_CHOICE_MARKS_PATTERN, _spell_out_marks, text)
    text = re.sub(rf"(\d+)/{WINNING_SCORE}", lambda score: part_of(int(score[1]), WINNING_SCORE), text)
    text = re.sub(r"<(\d[\d.,]*)", lambda share: _("under {number}").format(number=share[1]), text)
    text = re.sub(r">(\d+)", lambda share: _("over {number}").format(number=share[1]), text)
    text = re.sub(r"(?<=\d)\+(?=\d)", ", ", text)
    text = text.replace(" → ", f", {pgettext('an arrow between figures', 'then')} ")
    return text.replace("`", "").replace(" · ", ", ").replace("…", ".")


def card_name(card: Card) -> str:
    return pgettext("a card", "{rank} of {suit}").format(rank=rank_name(card), suit=suit_name(card.suit))


def rank_name(card: Card) -> str:
    return (
        pgettext("rank", "two"),
        pgettext("rank", "three"),
        pgettext("rank", "four"),
        pgettext("rank", "five"),
        pgettext("rank", "six"),
        pgettext("rank", "seven"),
        pgettext("rank", "eight"),
        pgettext("rank", "nine"),
        pgettext("rank", "ten"),
        pgettext("rank", "jack"),
        pgettext("rank", "queen"),
        pgettext("rank", "king"),
        pgettext("rank", "ace"),
    )[card.rank - 2]


def suit_name(suit: Suit) -> str:
    return {
        Suit.CLUBS: pgettext("suit", "clubs"),
        Suit.DIAMONDS: pgettext("suit", "diamonds"),
        Suit.HEARTS: pgettext("suit", "hearts"),
        Suit.SPADES: pgettext("suit", "spades"),
    }[suit]


def card_names(cards: Iterable[Card | None]) -> str:
    return ", ".join(card_name(card) if card else pgettext("a pile", "empty") for card in cards)


def part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=part, whole=whole)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _spell_out_card(label: re.Match[str]) -> str:
    return card_name(_CARD_BY_LABEL[label[0]])


def _spell_out_daily_five(result: re.Match[str]) -> str:
    words = {"✓": pgettext("one of five", "solved"), "×": pgettext("one of five", "missed")}
    marks = result[2]
    return ", ".join([part_of(int(result[1]), len(marks)), *(words[mark] for mark in marks)])


def _spell_out_marks(marks: re.Match[str]) -> str:
    return _("fine choices {share}").format(
        share=part_of(marks[0].count("✓"), len(re.findall(_MARK_PATTERN, marks[0])))
    )
