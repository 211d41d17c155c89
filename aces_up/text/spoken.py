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
    text = re.sub(rf"(\w+) ({_CARD_LABEL_PATTERN})", _inflect_card, text)
    text = re.sub(
        rf"(?:^|(?<=[.!?] ))(?:{_CARD_LABEL_PATTERN})", lambda card: capital(_spell_out_card(card)), text
    )
    text = re.sub(_CARD_LABEL_PATTERN, _spell_out_card, text)
    text = re.sub(_DAILY_FIVE_PATTERN, _spell_out_daily_five, text)
    text = re.sub(_CHOICE_MARKS_PATTERN, _spell_out_marks, text)
    text = re.sub(r"(\d+)/(\d+)", lambda share: part_of(int(share[1]), int(share[2])), text)
    text = re.sub(r"<(\d[\d.,]*)", lambda share: _("under {number}").format(number=share[1]), text)
    text = re.sub(r">(\d+)", lambda share: _("over {number}").format(number=share[1]), text)
    text = re.sub(r"(?<=\d)\+(?=\d)", ", ", text)
    return text.replace("`", "").replace(" · ", ", ").replace("…", ".")


def card_name(card: Card) -> str:
    return _with_suit(rank_name(card), card.suit)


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


def part_of(part: int | str, whole: int) -> str:
    """Finnish inflects the whole, so the catalogue has a word for each of the small ones."""
    if whole == WINNING_SCORE:
        return pgettext("a score", "{part} of 48").format(part=part)
    wholes = pgettext("after 'of', as in 2 of 5", "1 2 3 4 5 6 7 8 9 10 11 12 13").split()
    if 1 <= whole <= len(wholes):
        return pgettext("the whole is a word", "{part} of {whole}").format(part=part, whole=wholes[whole - 1])
    return _("{part} of {whole}").format(part=part, whole=whole)


def place_in_series(number: int, count: int) -> str:
    places = pgettext("a place in a series", "1 2 3 4 5").split()
    return part_of(places[number - 1] if number <= len(places) else number, count)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _with_suit(rank: str, suit: Suit) -> str:
    return pgettext("a card", "{rank} of {suit}").format(rank=rank, suit=suit_name(suit))


def _inflect_card(word_and_label: re.Match[str]) -> str:
    """A label cannot inflect, so on the screen the word for "card" does. Aloud, the card's name can."""
    word, card = word_and_label[1], _CARD_BY_LABEL[word_and_label[2]]
    cases = pgettext(
        "a line for each case: the word for 'card', and then the ranks",
        "card two three four five six seven eight nine ten jack queen king ace",
    )
    for form, *ranks in map(str.split, cases.splitlines()):
        if form == word.lower():
            name = _with_suit(ranks[card.rank - 2], card.suit)
            return name if word.islower() else capital(name)
    return word_and_label[0]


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
