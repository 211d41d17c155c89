"""Everything that the player sees, as one immutable value. Only `update` replaces it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from aces_up.core.cards import Card
from aces_up.core.moves import PILES, Move
from aces_up.core.position import Position
from aces_up.core.refusals import Refused
from aces_up.core.state import GameState
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt, PuzzleResult
from aces_up.model.settings import Settings
from aces_up.model.storage_errors import StorageError
from aces_up.play.request import Request

if TYPE_CHECKING:
    from aces_up.analysis.coach.advice import Advice
    from aces_up.analysis.review.results import Choice, Judgement, Review

Place = int  # a pile, or one of these
RESERVE, DISCARDS, STOCK = 4, 5, 6

DialogName = Literal["new", "review", "stats", "options", "keys", "help"]


# What the table is used for. The player's own game is a `Game`, and a puzzle a `PuzzleAttempt`.


class Guide(NamedTuple):
    state: GameState
    start: int  # here and below: the moves before it cannot be undone


class Replay(NamedTuple):
    """A line to watch and step through: a deal's best, a puzzle's solution, or the best way at a choice."""

    state: GameState
    start: int
    subject: "Literal['best line', 'solution'] | Choice"
    diverges_at: int | None = None  # from the player's game; None while a best line is being sought

    @property
    def choice(self) -> "Choice | None":
        return None if isinstance(self.subject, str) else self.subject


class Retry(NamedTuple):
    """One row of the game, to be played again."""

    state: GameState
    start: int
    choice: "Choice"
    has_ended: bool = False
    result: "Choice | None" = None

    def at(self, state: GameState) -> "Retry":
        position = state.position
        is_settled = not (position.beaten or position.uncovering or position.rules.reserve)
        return self._replace(state=state, has_ended=position.is_over or is_settled, result=None)


Mode = Game | PuzzleAttempt | Guide | Replay | Retry


class Hint(NamedTuple):
    move: Move
    advice: "Advice | None" = None  # where it is the coach's
    shows_gap: bool = True  # A puzzle's hint names the card first.


class Verdict(NamedTuple):
    result: str = "thinking"  # or one of the solver's results
    best_score: int | None = None
    is_final: bool = False


class Notice(Enum):
    """What the last key led to, where the table does not show it."""

    COACH_STOPPED = auto()
    NO_BEST_LINE = auto()
    NOT_LOST = auto()
    NO_WIN_LEFT = auto()
    NO_LEVEL = auto()
    NOT_THE_LESSON = auto()
    COPIED = auto()
    NOTHING_TO_SHARE = auto()
    UNSEEN_CARDS = auto()


class Profile(NamedTuple):
    """What is known of the player from before."""

    seen: frozenset[str] = frozenset()  # the tips that they have had, and the moves that they know
    games: int = 0
    classic_losses: int = 0  # in a row
    accuracy: float | None = None
    attempts: tuple[PuzzleResult, ...] = ()


UNJUDGED = {"judgement": None, "review": None, "coach_failed": False}


@dataclass(frozen=True, slots=True)
class TableState:
    mode: Mode  # what is on the table, with its cards in `mode.state`
    behind: tuple[Mode, ...] = ()  # what waits meanwhile; the first is the game in progress
    settings: Settings = field(default_factory=Settings)
    profile: Profile = field(default_factory=Profile)

    cursor: Place = 0  # where the arrow keys point
    shows_cursor: bool = False
    is_picking: bool = False  # The next pile that is chosen is picked up, not played.
    held: Place | None = None
    step_is_due: bool = False  # The front end is to send `Timer.STEP`, when `pace.delay` says.

    hint: Hint | None = None
    hint_presses: int = 0  # since the coach was asked, and until it answers
    verdict: Verdict | None = None
    judgement: "Judgement | None" = None  # this and the review are of `own`, as far as it is played
    review: "Review | None" = None
    coach_failed: bool = False  # to give those

    notice: Refused | Notice | None = None  # until the next key
    tip: str | None = None  # this and the warnings: until the player deals or moves a card
    warnings: tuple[StorageError, ...] = ()
    is_saving: bool = True
    daily: Game | None = None  # the latest that has been seen finished, to share

    request: Request | None = None  # until the session has found it
    next_deal: tuple[str, int] | None = None  # a level, and a deal of it that was found ahead of time
    dialog: DialogName | None = None
    has_quit: bool = False

    @property
    def game(self) -> GameState:
        """The cards on the table, whatever the mode."""
        return self.mode.state

    @property
    def position(self) -> Position:
        return self.mode.state.position

    @property
    def start(self) -> int:
        return 0 if isinstance(self.mode, Game) else self.mode.start

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > self.start

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    @property
    def own(self) -> Game:
        """The player's game: the one on the table, or the one that was left for a puzzle or a replay."""
        if isinstance(self.mode, Game):
            return self.mode
        return next(mode for mode in reversed(self.behind) if isinstance(mode, Game))

    @property
    def in_progress(self) -> Game:
        """The game that resumes at the next start. It is `own`, unless the player is looking at another."""
        saved = (*self.behind, self.mode)[0]
        assert isinstance(saved, Game)
        return saved

    @property
    def has_game_to_lose(self) -> bool:
        return self.in_progress.begun and not self.in_progress.state.position.is_over

    @property
    def shared(self) -> Game | None:
        """The daily deal whose result can be shared."""
        return self.own if self.own.daily and self.own.outcome else self.daily

    @property
    def targets(self) -> list[Place]:
        """Where the held card can go."""
        position = self.position
        if self.held is None:
            return []
        can_reserve = position.rules.reserve and not position.reserve
        return [*position.gaps, *[RESERVE] * can_reserve]

    @property
    def is_looking(self) -> bool:
        """Whether `own` is only being looked at, while the game in progress waits."""
        return self.own is not self.in_progress

    @property
    def has_ended(self) -> bool:
        return isinstance(self.mode, Game) and self.position.is_over

    def card_at(self, place: Place) -> Card | None:
        """The card that could be lifted from there."""
        if place in PILES:
            return self.position.top(place)
        return self.position.reserve if place == RESERVE else None

    @property
    def mistakes(self) -> "tuple[Choice, ...]":
        """Those still to be tried again, the costliest first."""
        found = self.judgement.mistakes if self.judgement else ()
        tried = self.mode.choice if isinstance(self.mode, Retry) else None
        return found[found.index(tried) + 1 :] if tried and tried in found else found

    def with_game(self, game: GameState) -> "TableState":
        """With these cards on the table, and without what was held, said or judged of the ones before."""
        match mode := self.mode:
            case Game():
                state = self.with_own(mode.at(game, moved=False))
                return state.cleared(**UNJUDGED, verdict=self.verdict and Verdict())
            case PuzzleAttempt():
                return self.cleared(mode=replace(mode, state=game))
        return self.cleared(mode=mode.at(game) if isinstance(mode, Retry) else mode._replace(state=game))

    def with_own(self, saved: Game) -> "TableState":
        own, day = self.own, self.daily and self.daily.daily
        *behind, mode = (saved if mode is own else mode for mode in (*self.behind, self.mode))
        is_latest = saved.daily and saved.outcome and not (day and day > saved.daily)
        return replace(self, mode=mode, behind=tuple(behind), daily=saved if is_latest else self.daily)

    def having_seen(self, name: str) -> "TableState":
        if name in self.profile.seen:
            return self
        return replace(self, profile=self.profile._replace(seen=self.profile.seen | {name}))

    def helped(self) -> "TableState":
        if isinstance(puzzle := self.mode, PuzzleAttempt):
            return self if puzzle.solved else replace(self, mode=replace(puzzle, helped=True, begun=True))
        return self if self.own.helped else self.with_own(replace(self.own, helped=True))

    def cleared(self, **changes: object) -> "TableState":
        """Like `replace`, but with nothing held, hinted or said, unless the changes say so."""
        plain = {"held": None, "is_picking": False, "hint": None, "hint_presses": 0, "notice": None}
        return replace(self, **plain | changes)  # type: ignore[arg-type]
