"""What the player is being asked or told, as a value. The screen and `--text` each put it into words."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from aces_up.core import refusals
from aces_up.core.cards import Card
from aces_up.core.moves import Move, Pile
from aces_up.core.position import Position
from aces_up.model.days import DailyFiveResult
from aces_up.play.table.effects import Shareable
from aces_up.play.table.state import Hint, Instruction, Notice, Place
from aces_up.play.table.today import Today

if TYPE_CHECKING:
    from aces_up.analysis.coach.advice import Advice
    from aces_up.analysis.lessons.course import Lesson
    from aces_up.analysis.review.results import Choice, Judgement, Review
    from aces_up.analysis.review.ways import WayProgress


class SimplePrompt(Enum):
    NOTHING = auto()  # Moves are being made for the player, or none is left.
    SHUFFLING = auto()
    COACH_IS_THINKING = auto()
    SOLVER_IS_THINKING = auto()
    PICK_A_CARD = auto()
    YOUR_MOVE = auto()  # This and the next are for a player who has switched the marks off.
    FIND_THE_DISCARD = auto()
    GAME_ENDED = auto()
    NOTHING_TO_UNDO = auto()
    WRONG_TURN = auto()


# Prompts for the next move. `names_key` is true until the player has shown that they know the key.


class DiscardPrompt(NamedTuple):
    piles: list[Pile]
    cards: list[Card]  # their top cards
    beater: Card  # of the first
    names_key: bool


class FreeReservePrompt(NamedTuple):
    card: Card


class GapPrompt(NamedTuple):
    piles: list[Pile]  # the piles whose top card covers another card
    can_deal: bool
    names_key: bool
    has_other_moves: bool  # The player could also move a lone card, or the reserve's card, into a gap.
    position: Position


class ReservePrompt(NamedTuple):
    can_deal: bool
    names_key: bool


class DealPrompt(NamedTuple):
    names_key: bool
    has_other_moves: bool


NextMove = DiscardPrompt | FreeReservePrompt | GapPrompt | ReservePrompt | DealPrompt | SimplePrompt


class CardsToCome(NamedTuple):
    """The stock, shown beside the prompt. It is sorted, so that its order stays hidden."""

    cards: tuple[Card, ...]
    is_asked_for: bool  # If not, these are the last four.


# Replies to the last key.


class RefusalPrompt(NamedTuple):
    refusal: refusals.Refused
    position: Position
    instead: NextMove


class NoticePrompt(NamedTuple):
    notice: Notice
    position: Position


class SharedLine(NamedTuple):
    shared: Shareable


class HeldCardPrompt(NamedTuple):
    card: Card
    targets: list[Place]


class AdvicePrompt(NamedTuple):
    advice: "Advice"
    # True if the screen shows the solver's verdict or a level, which the coach does not know.
    win_is_known: bool


# Prompts that belong to one mode.


class Reminder(Enum):
    RESERVE = auto()
    ONE_TRY = auto()


class WithReminder(NamedTuple):
    """A prompt with a rule that stays on the screen until the player has used it. `--text` says it once."""

    prompt: "Prompt"
    reminder: Reminder | Instruction


class GuideStep(NamedTuple):
    number: int  # how many moves the player has made, without the discards
    position: Position
    move: Move
    otherwise: NextMove  # the ordinary prompt, for a step on which the guide has no words of its own
    is_hinted: bool


class NotTheGuidesMove(NamedTuple):
    """The player tried a move other than the one that the guide teaches."""

    better_card: Card | None  # None where the guide's move is only one of several good ones
    step: GuideStep


class LessonEnd(NamedTuple):
    following: "Lesson | None"  # None when all the lessons of the game are finished
    returns_to_game: bool  # False if leaving returns to a review or to another exercise.
    offers_deal: bool  # Enter deals the game that was taught, since the table has the other one, not begun.


class GuideWon(NamedTuple):
    lesson: "Lesson"
    end: LessonEnd


class LessonTask(NamedTuple):
    lesson: "Lesson"
    number: int  # of the position, from 1
    position_count: int
    position: Position
    has_moved: bool


class LessonResult(NamedTuple):
    result: "Choice"
    tempting: "Choice"  # the coach's judgement of the tempting, wrong way
    end: LessonEnd | None  # None until the last position is solved


class SlidesWon(NamedTuple):
    end: LessonEnd | None  # None until the last position is won


class PuzzleTurn(NamedTuple):
    position: Position
    is_first: bool


class LastRowTurn(NamedTuple):
    """The start of a puzzle of Firing Squad."""

    win_in: int


class PuzzleHint(NamedTuple):
    position: Position
    hint: Hint
    explains_slides: bool


class PuzzleSolved(NamedTuple):
    at_first_try: bool


class WhyItLost(NamedTuple):
    position: Position  # the last one that could be won
    move: Move  # the player's move there
    end: Position  # where the best play after that move leads


class BestLinePrompt(NamedTuple):
    score: int
    row: int
    move_number: int
    move_count: int
    diverges_at: int  # how many moves it shares with the player's game


class ReviewedRow(NamedTuple):
    row: int
    choice: "Choice | None"
    lost_the_win: bool  # With the stock in its true order, no win was left after this row.


class TryResult(NamedTuple):
    result: "Choice"
    can_play_on: bool = False  # The redo key continues the game from here, as practice.
    row_was_fine: bool = False  # The player is looking for the coach's own way, so a small loss is told.


class AgainstFriend(NamedTuple):
    """The row in which the player's game and their friend's parted, and how the coach judged each."""

    row: int
    own: "Choice | None"
    friends: "Choice | None"


class WayPrompt(NamedTuple):
    """A way through a row, which is also marked on the cards."""

    choice: "Choice | None"
    progress: "WayProgress"
    is_best: bool
    played_is_the_players: bool  # False in a lesson, where the other way is only a tempting one.
    against_friend: AgainstFriend | None = None  # If given, `is_best` stands for the friend's way.


class GameSummary(NamedTuple):
    judgement: "Judgement"
    review: "Review | None"  # None until the solver has finished
    has_ending_puzzle: bool
    row_to_open: int | None  # a row that the summary names, and to which the hint key leads


class DailyFiveSolved(NamedTuple):
    result: DailyFiveResult
    counts: bool  # It was solved at the first try.
    today: Today | None = None


class DailyFiveWrongTurn(NamedTuple):
    is_last: bool


class DailyFiveFinished(NamedTuple):
    result: DailyFiveResult
    today: Today | None = None


class MistakeTask(NamedTuple):
    is_first: bool
    is_last_chance: bool = False


class MistakeResult(NamedTuple):
    result: "Choice"
    counts: bool  # The day's first try was right.
    was_solved_before: bool
    is_last: bool
    is_put_aside: bool = False
    has_lesson: bool = False
    today: Today | None = None


DailyFivePrompt = DailyFiveSolved | DailyFiveWrongTurn | DailyFiveFinished
MistakePrompt = MistakeTask | MistakeResult
ReviewPrompt = ReviewedRow | TryResult | WayPrompt | GameSummary
LessonPrompt = GuideStep | NotTheGuidesMove | GuideWon | LessonTask | LessonResult | SlidesWon
ModePrompt = (
    LessonPrompt
    | PuzzleTurn
    | LastRowTurn
    | PuzzleHint
    | PuzzleSolved
    | WhyItLost
    | BestLinePrompt
    | DailyFivePrompt
    | MistakePrompt
    | ReviewPrompt
)
Reply = SharedLine | RefusalPrompt | NoticePrompt | HeldCardPrompt | AdvicePrompt
Prompt = NextMove | CardsToCome | Reply | Instruction | WithReminder | ModePrompt
