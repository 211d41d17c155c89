"""Everything that the player sees, as one immutable value. Only `update` replaces it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from aces_up.core.cards import Card
from aces_up.core.moves import PILES, Move
from aces_up.core.position import Position
from aces_up.core.refusals import Refused
from aces_up.core.state import GameState
from aces_up.model.days import DailyFiveResult
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleResult
from aces_up.model.settings import Settings
from aces_up.model.storage_errors import StorageError
from aces_up.play.table.effects import Effect, SaveGame, SaveSeen, Shareable
from aces_up.play.table.requests import Request
from aces_up.play.table.searches import Searches
from aces_up.play.table.today import Today

if TYPE_CHECKING:
    from aces_up.analysis.coach.advice import Advice
    from aces_up.analysis.review.results import Judgement, Review
    from aces_up.play.modes.game import GameMode
    from aces_up.play.table.mode import Mode

Place = int  # A pile (0 to 3), or one of the three places below.
RESERVE, DISCARDS, STOCK = 4, 5, 6

DialogName = Literal["new", "stats", "options", "keys", "help"]


class Profile(NamedTuple):
    """What the history says about the player."""

    seen: frozenset[str] = frozenset()  # names of the tips shown, the lessons finished and the keys learned
    games: int = 0
    rules_played: frozenset[str] = frozenset()  # the rule sets of the latest games
    wins_in_a_row: int = 0  # by the rules of the game that was opened last
    attempts: tuple[PuzzleResult, ...] = ()


class Pointer(NamedTuple):
    """Where the arrow keys point, and the card that the player has picked up."""

    cursor: Place = 0
    shows_cursor: bool = False  # The cursor is hidden until an arrow key is used.
    is_picking: bool = False  # The next pile that is chosen is picked up, not played.
    held: Place | None = None
    fills_reserve: bool = False  # The card of the next pile that is chosen goes to the reserve.


class Hint(NamedTuple):
    move: Move
    advice: "Advice | None" = None  # None if the hint comes from a puzzle or a guide
    shows_gap: bool = True  # A puzzle's hint names the card first, and the gap at the next press.


class Notice(Enum):
    """A short message in reply to the last key."""

    COACH_STOPPED = auto()
    NO_BEST_LINE = auto()
    NOT_LOST = auto()
    NO_WIN_LEFT = auto()
    SEARCH_FAILED = auto()
    COPIED = auto()
    NOTHING_TO_SHARE = auto()
    DAILY_FIVE_IS_UNFINISHED = auto()
    NO_MISTAKE_IS_DUE = auto()
    GAMES_ARE_UNJUDGED = auto()  # Earlier games are still being judged, so a mistake may yet be due.
    DAY_TO_COME = auto()
    DAY_TOO_EARLY = auto()
    GIVING_UP_IS_A_MISS = auto()  # A warning. A second press of the key gives the puzzle up.
    RESERVE_NOT_FREE = auto()  # This warning and the next stop a deal until the key is pressed again.
    BEATEN_CARD_LEFT = auto()


class Instruction(NamedTuple):
    """A sentence that both front ends can use as it is: a mode's prompt, or why it refuses a move."""

    label: str  # marked with `msg`; a command's name in braces, such as {undo}, becomes its key
    number: int | None = None  # for a {number} in it
    card: Card | None = None  # for a {card} in it
    goes_on: bool = False  # Its {play} or {puzzle} leads to what comes next, as Space does on the screen.


class Feedback(NamedTuple):
    """The reply to the last key. The next move clears it."""

    notice: Refused | Notice | Instruction | None = None
    hint: Hint | None = None
    hint_presses: int = 0  # presses of the hint key that are waiting for the coach's answer


class Verdict(NamedTuple):
    """Whether the game can still be won."""

    result: str = "thinking"  # "thinking", or one of the solver's results
    best_score: int | None = None
    is_final: bool = False


class Analysis(NamedTuple):
    """The results of the solver and the coach for the viewed game, up to its current move."""

    verdict: Verdict | None = None  # None while the player has it switched off
    judgement: "Judgement | None" = None
    review: "Review | None" = None
    coach_failed: bool = False
    friends: "Judgement | None" = None  # the judgement of the friend's game of the same deal


class Notes(NamedTuple):
    """The tip and the storage warnings that are shown. They stay until the player deals or moves a card."""

    tip: str | None = None
    warnings: tuple[StorageError, ...] = ()
    is_saving: bool = True

    def dismissed(self) -> "Notes":
        return Notes(is_saving=self.is_saving)


@dataclass(frozen=True, slots=True)
class TableState:
    games: "tuple[GameMode, ...]"  # the game in progress, and then another game if one is being viewed
    # Modes shown over the game, such as a puzzle; the last one is on the table.
    overlays: "tuple[Mode, ...]" = ()
    settings: Settings = field(default_factory=Settings)
    profile: Profile = field(default_factory=Profile)
    pointer: Pointer = field(default_factory=Pointer)
    feedback: Feedback = field(default_factory=Feedback)
    analysis: Analysis = field(default_factory=Analysis)
    notes: Notes = field(default_factory=Notes)
    daily: Game | None = None  # the latest daily deal that is known to be finished, for sharing
    five: DailyFiveResult | None = (
        None  # the latest finished five puzzles that were on the table, for sharing
    )
    today: Today | None = None  # The session keeps this here for as long as `Mode.ends_a_daily`.
    copied: Shareable | None = None  # what was last put on the clipboard
    request: Request | None = None  # what the player has asked for, until the session has found it
    searches: Searches = field(default_factory=Searches)
    dialog: DialogName | None = None
    dialog_opens_on: tuple[str, str] = ("", "")  # a line and a value: see `Open`
    step_is_due: bool = False  # The front end is to send `Timer.STEP`, when `moves.step_delay` says.
    # Ignored for a moment, so that a held or early key skips no result and answers no question.
    ignored_command: str | None = None
    shows_unseen_cards: bool = False  # The cards to come stay in view, from game to game.
    has_quit: bool = False
    effects: tuple[Effect, ...] = field(default=(), compare=False)  # the side effects of the last event

    # What is on the table.

    @property
    def mode(self) -> "Mode":
        return self.overlays[-1] if self.overlays else self.games[-1]

    @property
    def cards(self) -> GameState:
        return self.mode.cards

    @property
    def position(self) -> Position:
        return self.mode.cards.position

    @property
    def can_undo(self) -> bool:
        return self.cards.cursor > self.mode.start

    @property
    def can_redo(self) -> bool:
        return self.cards.cursor < len(self.cards.steps)

    @property
    def can_leave(self) -> bool:
        """Whether Escape has somewhere to return to: an overlay is open, or another game is being viewed."""
        return bool(self.overlays) or self.is_viewing_other_game

    @property
    def shows_marks(self) -> bool:
        """Whether the table may point out beaten cards. A lesson always does, since its words name them."""
        return self.settings.marks or self.mode.is_lesson

    def card_at(self, place: Place) -> Card | None:
        """The top card of this pile, or the card in the reserve."""
        if place in PILES:
            return self.position.top(place)
        return self.position.reserve if place == RESERVE else None

    @property
    def targets(self) -> list[Place]:
        """Where the held card can go, or the next card that is chosen."""
        position = self.position
        if self.pointer.fills_reserve:
            return [RESERVE]
        if self.pointer.held is None:
            return []
        if position.rules.reserve and not position.reserve:
            return [*position.gaps, RESERVE]
        return position.gaps

    # The player's games.

    @property
    def game(self) -> Game:
        """The game in progress, which resumes at the next start."""
        return self.games[0].game

    @property
    def viewed_game(self) -> Game:
        """The game on the table, or beneath the overlays. Usually it is the game in progress."""
        return self.games[-1].game

    @property
    def is_viewing_other_game(self) -> bool:
        return len(self.games) > 1

    @property
    def has_unfinished_game(self) -> bool:
        """Whether the game in progress has been begun and has not ended."""
        return self.game.begun and not self.game.state.position.is_over

    @property
    def move_would_abandon_game(self) -> bool:
        """Whether another game is being viewed, so that a move in it would abandon the unfinished one."""
        return self.is_viewing_other_game and self.has_unfinished_game and not self.overlays

    @property
    def shows_ended_game(self) -> bool:
        return not self.overlays and self.position.is_over

    @property
    def result_to_share(self) -> Game | DailyFiveResult | None:
        viewed = self.viewed_game
        return viewed if viewed.outcome or viewed.state.position.is_over else self.daily or self.five

    # Changed copies.

    def with_overlay(self, mode: "Mode") -> "TableState":
        """A copy with this mode in place of the top overlay."""
        return replace(self, overlays=(*self.overlays[:-1], mode))

    def with_viewed_game(self, game: Game) -> "TableState":
        """A copy with this game in place of the viewed one, and with the effect that saves it."""
        changed = replace(self, games=(*self.games[:-1], replace(self.games[-1], game=game)))
        if game.daily and game.outcome and not game.is_practice:
            latest_day = self.daily.daily if self.daily else None
            if latest_day is None or latest_day <= game.daily:
                changed = replace(changed, daily=game)
        return changed.with_effect(SaveGame(game))

    def marked_assisted(self) -> "TableState":
        """A copy with the viewed game marked as played with help."""
        game = self.viewed_game.assisted()
        return self if game is self.viewed_game else self.with_viewed_game(game)

    def marked_seen(self, name: str) -> "TableState":
        """A copy with this name added to `Profile.seen`, and with the effect that saves it."""
        if name in self.profile.seen:
            return self
        profile = self.profile._replace(seen=self.profile.seen | {name})
        return replace(self, profile=profile).with_effect(SaveSeen(name))

    def with_tip(self, tip: str | None) -> "TableState":
        return replace(self, notes=self.notes._replace(tip=tip))

    def with_cursor(self, place: Place) -> "TableState":
        return replace(self, pointer=self.pointer._replace(cursor=place))

    def with_effect(self, effect: Effect) -> "TableState":
        return replace(self, effects=(*self.effects, effect))

    def with_feedback(self, feedback: Feedback) -> "TableState":
        """A copy with this feedback in place of the last, and with any held card put back."""
        return replace(
            self, feedback=feedback, pointer=Pointer(self.pointer.cursor, self.pointer.shows_cursor)
        )

    def with_notice(self, notice: Refused | Notice | Instruction) -> "TableState":
        return self.with_feedback(Feedback(notice))

    def without_feedback(self) -> "TableState":
        """A copy with no hint and no notice, and with any held card put back."""
        return self.with_feedback(Feedback())
