"""The line that sends a game or a puzzle to a friend: the result, and the command that opens it."""

from aces_up.core.record import Record
from aces_up.formats.codes import Sent, SentFive, SentGame, SentPuzzle, code_of
from aces_up.messages.choice_marks import stored_marks
from aces_up.messages.keys import Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.names import name_of
from aces_up.messages.today import days_in_a_row
from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.play.table.effects import Shareable, SharedPuzzle


def shared_text(shared: Shareable) -> str:
    return " · ".join(_result_and_command(shared))


def shared_sentences(shared: Shareable) -> Sentences:
    """The line for the screen. Many terminals ignore a request to copy, and none tells the game so."""
    how = _("Send this to a friend. If it was not copied, hold Shift and select it.")
    return *(Sentence(part, "key") for part in _result_and_command(shared)), Sentence(how, "faint")


def _result_and_command(shared: Shareable) -> list[str]:
    """A game that is too long for a code has no command."""
    sent: Sent
    if isinstance(shared, SharedPuzzle):
        result, sent = _puzzle_result(shared), SentPuzzle(shared.record)
    elif isinstance(shared, Game):
        record = _record_to_send(shared)
        result = daily_result(shared) if shared.daily else _game_result(shared, record)
        sent = SentGame(record, shared.daily)
    else:
        result, sent = daily_five_share_line(shared), SentFive(shared.game.usual_rules, shared.day)
    code = code_of(sent)
    return [result, f"aces-up --code {code}"] if code else [result]


def _record_to_send(game: Game) -> Record:
    """The game that is on the table if it has ended, but of a daily deal always the first ending."""
    return game.state.record if game.state.position.is_over and not game.daily else game.history_record


def _game_result(game: Game, record: Record) -> str:
    """It names no card and no row, and not even par, which would tell whether the deal can be won."""
    result = _("Aces Up, {rules}: {score}/48").format(
        rules=name_of(record.rules.name), score=record.end().score
    )
    if game.is_practice:
        return f"{result} · {_('practice')}"
    had_help = game.ending.helped if game.ending and record == game.ending_record else not game.clean
    return f"{result} · {_('with help')}" if had_help else result


def _puzzle_result(puzzle: SharedPuzzle) -> str:
    title = _("Aces Up puzzle, grade {grade}").format(grade=puzzle.grade)
    if puzzle.at_first_try:
        return f"{title} · {_('solved on the first try')}"
    return f"{title} · {_('solved')}" if puzzle.is_solved else title


def daily_result(game: Game) -> str:
    """A line to share. It names no card, no move and no row."""
    ending, skill = game.ending, game.skill
    score, helped = (ending.score, ending.helped) if ending else (game.score, game.helped)
    parts = [_("Aces Up daily {date}: {score}/48").format(date=game.daily, score=score)]
    parts += _unless_classic(GameKind.of(game.state.rules))
    if skill:
        parts.append(_("par {par}").format(par=skill.par))
        parts.append(stored_marks(skill))
    if helped:
        parts.append(_("with help"))
    if game.late:
        parts.append(_("late"))
    if game.is_practice:
        parts.append(_("practice"))
    return " · ".join(filter(None, parts))


def daily_five_share_line(result: DailyFiveResult) -> str:
    """A line to share. It names no card and no move."""
    marks = "".join({True: "✓", False: "×", None: "·"}[mark] for mark in result.marks)
    heading = _("Aces Up five {date}: {solved}/{count}")
    parts = [heading.format(date=result.day, solved=result.marks.count(True), count=len(marks)), marks]
    parts += _unless_classic(result.game)
    if result.late:
        parts.append(_("late"))
    elif result.streak:
        parts.append(days_in_a_row(result.streak))
    return " · ".join(parts)


def _unless_classic(game: GameKind) -> list[str]:
    return [] if game is GameKind.CLASSIC else [name_of(game)]
