"""What a player asks about the table, and what comes of the coach's and the solver's answers."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from aces_up.analysis.engine import EngineFailure
from aces_up.core.actions import Seek
from aces_up.core.moves import Fill
from aces_up.core.position import Status
from aces_up.core.reducer import reduce
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState
from aces_up.play import guide, modes
from aces_up.play import questions as asked
from aces_up.play.puzzle import way_to_win
from aces_up.play.state import Guide, Hint, Notice, Replay, Retry, TableState, Verdict
from aces_up.storage.game import SavedGame, Skill
from aces_up.storage.puzzles import SavedPuzzle

if TYPE_CHECKING:
    from aces_up.analysis.review import Judgement

_LOSSES_BEFORE_FIRING_SQUAD_TIP = 4


def hint(table: TableState) -> TableState:
    match table.mode:
        case _ if table.position.is_over:
            return table
        case Guide():
            return table.cleared(hint=Hint(guide.next_move(table.game)))
        case SavedPuzzle():
            if not (line := way_to_win(table.position)):
                return table.helped().cleared(notice=Notice.NO_WIN_LEFT)
            shows_gap = bool(table.hint) or not isinstance(line[0], Fill)
            return table.helped().cleared(hint=Hint(line[0], shows_gap=shows_gap))
    return table.cleared(hint_presses=table.hint_presses + 1)


def toggle_verdict(table: TableState) -> TableState:
    return replace(table, verdict=None) if table.verdict else replace(table.helped(), verdict=Verdict())


def toggle_unseen_cards(table: TableState) -> TableState:
    return table.cleared(notice=None if table.notice is Notice.UNSEEN_CARDS else Notice.UNSEEN_CARDS)


def share(table: TableState) -> TableState:
    return table.cleared(notice=Notice.COPIED if table.shared else Notice.NOTHING_TO_SHARE)


def answered(table: TableState, question: asked.Question, answer: Any) -> TableState:
    if question not in asked.questions(table):
        return table  # The table has moved on.
    if isinstance(answer, EngineFailure) or answer is None:
        return _unanswered(table, question)
    match question:
        case asked.Advise():
            return table.helped().cleared(hint=Hint(answer.move, answer))
        case asked.Solve(best=best):
            is_final = best or answer.result != "unwinnable"
            result = "unwinnable" if best else str(answer.result)
            table = replace(table, verdict=Verdict(result, answer.best_score if best else None, is_final))
        case asked.Judge(only_last_row=True) if isinstance(table.mode, Retry):
            table = replace(table, mode=table.mode._replace(result=answer))
        case asked.Judge() if table.own.state.position.is_over:
            table = _judged(table, answer)
        case asked.MakeReview():
            table = replace(table, review=answer, judgement=answer.judgement)
        case asked.FindBestLine():
            line = reduce(GameState.replaying(answer.record), Seek(answer.parts_at))
            table = replace(table, mode=Replay(line, 0, "best line", answer.parts_at))
        case asked.FindDeal(level):
            table = replace(table, next_deal=(level, answer))
    return table


def with_skill(game: SavedGame, judgement: "Judgement") -> SavedGame:
    marks = tuple(not choice.is_mistake for choice in judgement.choices)
    return replace(game, skill=Skill(judgement.par, judgement.capped_cost, judgement.capped_stake, marks))


def _judged(table: TableState, judgement: "Judgement") -> TableState:
    game, profile = table.own, table.profile
    table = replace(table, judgement=judgement)
    if game.skill or not game.ending or game.ending_record != game.state.record:
        return table
    table = table.with_own(with_skill(game, judgement))
    keeps_losing = game.outcome is Status.LOST and profile.classic_losses >= _LOSSES_BEFORE_FIRING_SQUAD_TIP
    if keeps_losing and game.state.rules == CLASSIC and not profile.seen & {"firing-squad", "reserve"}:
        return replace(table, tip="firing-squad").having_seen("firing-squad")
    return table


def _unanswered(table: TableState, question: asked.Question) -> TableState:
    match question:
        case asked.Advise():
            return table.cleared(notice=Notice.COACH_STOPPED)
        case asked.Solve(best=best):
            return replace(table, verdict=Verdict("unwinnable" if best else "unknown", is_final=True))
        case asked.Judge(only_last_row=True) if isinstance(retry := table.mode, Retry):
            game = reduce(retry.state, Seek(retry.start))
            return table.cleared(
                mode=retry._replace(state=game, has_ended=False), notice=Notice.COACH_STOPPED
            )
        case asked.FindBestLine():
            return replace(modes.leave(table), notice=Notice.NO_BEST_LINE)
        case asked.FindDeal(is_awaited=True):
            return replace(table, request=None, notice=Notice.NO_LEVEL)
        case asked.Judge() | asked.MakeReview():
            return replace(table, coach_failed=True)
    return table
