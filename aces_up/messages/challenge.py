"""The player's game beside their friend's: at its end, and in the review."""

from aces_up.analysis.review.results import Judgement
from aces_up.core.moves import Deal
from aces_up.core.position import ROWS, Status
from aces_up.messages import choices
from aces_up.messages.accuracy import shown_accuracy
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.model.friends_game import FriendsGame
from aces_up.play.table.prompts import AgainstFriend
from aces_up.play.table.state import TableState

_ROW_NUMBERS = range(1, ROWS + 1)
_CELL = 3  # columns for the mark of one row
_NO_ACCURACY = "–"  # Too little was at stake.


def challenge_panel(state: TableState, friend: FriendsGame, keys: KeyNames) -> list[Sentence]:
    """The end panel, once the coach has judged the player's game."""
    lines = [Sentence(scores(state, friend), "key"), Sentence(), *_table(state, friend)]
    onward = _("Press {play} to see both ways.") if state.games[-1].parting else _("Press {play} to review.")
    return [*lines, Sentence(f"{where_games_parted(state)} {keys.fill(onward)}", "ink", "play")]


def scores(state: TableState, friend: FriendsGame) -> str:
    score, judgement = state.position.score, state.analysis.judgement
    points = ngettext("{score} point.", "{score} points.", score).format(score=score)
    own = _("You won!") if state.position.status is Status.WON else points
    if not judgement:
        return f"{own} {_('Your friend scored {score}.').format(score=friend.score)}"
    others = _("Your friend scored {score}, and the coach {par}.")
    return f"{own} {others.format(score=friend.score, par=judgement.par)}"


def where_games_parted(state: TableState) -> str:
    if parting := state.games[-1].parting:
        return _("Your games parted in row {row}.").format(row=parting.row)
    return _("Your games never parted.")


def way_heading(against: AgainstFriend, is_friends: bool) -> Sentences:
    parted = _("Your games parted in row {row}.").format(row=against.row)
    label = _("Your friend's way:") if is_friends else _("Your way:")
    return Sentence(f"{parted} {_coachs_view(against)}".strip(), lead=parted), Sentence(label, lead=label)


def _coachs_view(against: AgainstFriend) -> str:
    own, friends = against.own, against.friends
    if not (own or friends):
        return _("The coach sees no difference that mattered.")
    if not (own and friends):
        return ""
    if not (own.is_mistake or friends.is_mistake):
        return _("The coach finds both ways fine.")
    if own.is_mistake and friends.is_mistake:
        return _("The coach would take neither way.")
    return _("The coach prefers your friend's way.") if own.is_mistake else _("The coach prefers your way.")


def _table(state: TableState, friend: FriendsGame) -> list[Sentence]:
    """A mark for each row of both games. A narrow window has no accuracy, and shorter names."""
    own, friends = state.analysis.judgement, state.analysis.friends
    rows = [
        (pgettext("before the numbers 1 to 13", "Row"), [str(row) for row in _ROW_NUMBERS], _("Accuracy")),
        (_("You"), *_marks_and_accuracy(own, ROWS)),
        (_("Friend"), *_marks_and_accuracy(friends, friend.record.moves.count(Deal()) + 1)),
    ]
    name_width = max(len(name) for name, _marks, _accuracy in rows) + 1
    accuracy_width = max(len(accuracy) for _name, _marks, accuracy in rows)
    short_names = "", pgettext("at most 4 letters", "You"), pgettext("at most 4 letters", "Them")
    has_accuracy = any(accuracy != _NO_ACCURACY for _name, _marks, accuracy in rows[1:])
    lines: list[Sentence] = []
    for (name, marks, accuracy), short_name in zip(rows, short_names, strict=True):
        cells = "".join(mark.rjust(_CELL) for mark in marks)
        plain = name.ljust(name_width) + cells
        whole = f"{plain}   {accuracy.ljust(accuracy_width)}" if has_accuracy else plain
        narrower = plain, short_name.ljust(4) + cells[1:]
        lines.append(Sentence(whole, "ink" if lines else "faint", narrower=narrower))
    return lines


def _marks_and_accuracy(judgement: Judgement | None, rows_played: int) -> tuple[list[str], str]:
    if not judgement:
        return [""] * ROWS, "…"
    marks = dict.fromkeys(range(1, rows_played + 1), choices.NO_CHOICE_MARK)
    marks |= {choice.row: choices.mark(choice.severity) for choice in judgement.choices}
    return [marks.get(row, "") for row in _ROW_NUMBERS], shown_accuracy(judgement) or _NO_ACCURACY
