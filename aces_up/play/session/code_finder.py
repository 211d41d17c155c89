"""Finds out what a code asks for, and keeps the friend's game that it holds."""

from dataclasses import dataclass, replace

from aces_up.analysis.puzzles import NotAPuzzle, puzzle_of
from aces_up.core.errors import BadInput
from aces_up.formats import errors
from aces_up.formats.code_reader import find_code
from aces_up.formats.codes import Sent, SentFive, SentPuzzle
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, PastGameRequest, PuzzleRequest, Request
from aces_up.play.table.state import Instruction, TableState
from aces_up.play.table.titles import msg
from aces_up.storage.saves import Saves


@dataclass(frozen=True)
class _AskFor(ModeEvent):
    request: Request

    def apply(self, state: TableState) -> TableState:
        return replace(state, request=self.request)


@dataclass(frozen=True)
class _RefuseCode(ModeEvent):
    label: str

    def apply(self, state: TableState) -> TableState:
        return state.with_notice(Instruction(self.label))


def open_code(saves: Saves, text: str) -> ModeEvent:
    """The event that asks for what the code in this text holds, or says why it cannot be opened."""
    try:
        return _AskFor(_request_for(saves, find_code(text)))
    except errors.NoCode:
        return _RefuseCode(msg("The pasted text holds no code, so nothing was opened."))
    except errors.NewerCode:
        return _RefuseCode(msg("The code is from a newer release of Aces Up. Upgrade to open it."))
    except (errors.TooManyMoves, NotAPuzzle):
        return _RefuseCode(msg("The code holds no game or puzzle that can be played."))
    except BadInput:
        return _RefuseCode(msg("The code is mistyped or cut short. Copy all of it again."))


def _request_for(saves: Saves, sent: Sent) -> Request:
    if isinstance(sent, SentFive):
        return DailyFiveRequest(sent.day, GameKind.of(sent.rules))
    if isinstance(sent, SentPuzzle):
        return PuzzleRequest(record=puzzle_of(sent.record).record, keeps_open_puzzle=True)
    record = sent.record
    if record.moves:
        saves.friends.add(record)
    if uid := saves.friends.own_game(record):
        return PastGameRequest(uid, shows_result=True)
    if sent.day:
        return GameRequest(None, GameKind.of(record.rules), "daily", sent.day)
    return GameRequest(record.deck, record.rules.name)
