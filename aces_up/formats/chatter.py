"""Separates a record from what a message puts round it: a lead-in, joined lines and a greeting.

Whatever could be meant as a part of the game is kept, so that it is read or refused, and never skipped.
"""

import re
from itertools import pairwise

from aces_up.formats.text import normalised_text
from aces_up.formats.values import KEYS, LOOKALIKES, move_words, parse_move

AFTER_KEY = r"[^\w\s:=,;#]{0,3}"  # a closing quotation mark, or the like
KEY_ANYWHERE = re.compile(rf"(?<![^\W_])({'|'.join(KEYS)}){AFTER_KEY}\s*[:=]", re.IGNORECASE)

_HASH_BEFORE_DEAL = re.compile(r"(?<=deal:)\s*#\s*(?=\d|ms)", re.IGNORECASE)
_JOINED_RECORD = re.compile(r"\brules:\s*\S{1,20}\s+(?:deal|deck):", re.IGNORECASE)
# A move, a mistyped one, or moves that are run together.
_LIKE_A_MOVE = re.compile(r"d+|[a-z]\d|x[a-z]?|\w(?:->?|→)\w|.*x\d.*|.*\b[1-4r]\ufffd[1-4r]\b.*")
_MOVES_IN_WORDS = {"deal", "discard", "move", "moves", "undo"}


def pieces_of(line: str) -> list[str]:
    """The line, cut before each key that follows other words."""
    if not line:
        return [line]
    line = _HASH_BEFORE_DEAL.sub(" ", normalised_text(line))
    text, hash_mark, comment = line.partition("#")
    # Where a title such as `# Puzzle, grade 2` was joined to its record, the comment ends at the record.
    joined = _JOINED_RECORD.search(comment)
    if joined and comment[: joined.start()].strip("# \t"):
        text, hash_mark, comment = f"{text} {comment[joined.start() :]}".partition("#")
    cuts = [key.start() for key in KEY_ANYWHERE.finditer(text)]
    if cuts and not any(map(str.isalnum, text[: cuts[0]])):
        del cuts[0]
    pieces = [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
    pieces[-1] += hash_mark + comment
    return pieces


def is_chatter(text: str) -> bool:
    """Whether the text is something like `Good luck!`, in which nothing could be meant as a move."""
    text = text.partition("#")[0].lower().translate(LOOKALIKES)
    found = [word.strip(".:!?\"'()[]") for word in re.split(r"[\s,;|]+", text.strip())]
    if found[0] in _MOVES_IN_WORDS or any(map(_LIKE_A_MOVE.fullmatch, found)):
        return False
    return not re.search(r"\d", text) or bool(re.search(r"[^\W\d_]{2}", text))


def moves_and_chatter(text: str) -> tuple[str, str]:
    """A line of moves, and the sentence that was joined to its end, if any."""
    found = move_words(text)
    count = next((index for index, word in enumerate(found) if not parse_move(word)), 0)
    if count:
        # The sentence is taken from the text itself, in which "I'd" is still one word.
        rest = text[text.find(found[count]) :].partition("#")[0].strip()
        is_sentence = rest[:1].isupper() and not rest.isupper() and " " in rest
        if (is_sentence or rest.endswith("!")) and is_chatter(rest):
            return " ".join(found[:count]), rest
    return text, ""
