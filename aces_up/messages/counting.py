"""Cards in a sentence: listed, or counted in words."""

from aces_up.core.position import Cards
from aces_up.messages.locale import _, pgettext


def listed(cards: Cards) -> str:
    *first, last = (card.label for card in cards)
    return _("{cards} and {last}").format(cards=", ".join(first), last=last) if first else last


def counted(count: int) -> str:
    """A count of cards as a word, since a figure up to 10 could be read as a rank."""
    words = pgettext("counts of cards", "one two three four five six seven eight nine ten").split()
    return words[count - 1] if 1 <= count <= len(words) else str(count)
