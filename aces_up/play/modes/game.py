"""A game of the player's own: the one in progress, or another that is being viewed.

Viewing another game does not abandon the one in progress; only making a move does.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import date

from aces_up.core.actions import DiscardAll, Redo
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.friends_game import FriendsGame, Parting, parting_of
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.play.derived.prompting import next_move, with_reserve_reminder
from aces_up.play.derived.questions import FindDeal
from aces_up.play.reducer.deal_warnings import with_deal_warning
from aces_up.play.reducer.finishing_rows import FinishRow
from aces_up.play.reducer.moves import resume_automatic_moves
from aces_up.play.reducer.pace import automatic_deal, automatic_discard, automatic_finish
from aces_up.play.reducer.tips import dialog_for_tip, with_tip_before_game
from aces_up.play.table.effects import SaveGame
from aces_up.play.table.events import Copy, ModeEvent, Open, Play, SimpleEvent
from aces_up.play.table.game_choice import current_game
from aces_up.play.table.mode import ALWAYS_SHOWN, AutomaticStep, CommandCase, Commands, Mode, next_of_today
from aces_up.play.table.prompts import Prompt, SimplePrompt, WithReminder
from aces_up.play.table.requests import (
    BestLineRequest,
    GameRequest,
    PracticeRequest,
    PuzzleRequest,
    ReviewRequest,
)
from aces_up.play.table.state import Analysis, Feedback, Instruction, Profile, TableState, Verdict
from aces_up.play.table.titles import GameTitle, Title, msg

_KNOWS_KEYS_FROM_ROW = 3  # From this row on, we assume that the player knows the keys to discard and deal.


@dataclass(frozen=True)
class GameMode(Mode):
    game: Game
    usual_accuracy: float | None = None  # the player's, in their latest games by these rules
    friend: FriendsGame | None = None  # the game of this deal that a friend has sent

    @property
    def cards(self) -> GameState:
        return self.game.state

    @property
    def start(self) -> int:
        return 0

    @property
    def identity(self) -> Hashable:
        return self.game.uid

    @property
    def parting(self) -> Parting | None:
        """Where this game and the friend's parted. It is kept back until the game has ended."""
        if not (self.friend and self.cards.position.is_over):
            return None
        return parting_of(self.cards.record, self.friend.record)

    @property
    def ends_a_daily(self) -> bool:
        return self.game.daily is not None and not self.takes_moves

    def title(self) -> Title:
        return GameTitle(self.game, self.friend.score if self.friend else None)

    def prompt(self, state: TableState) -> Prompt:
        if not self.takes_moves:
            return SimplePrompt.GAME_ENDED
        main = with_reserve_reminder(state, next_move(state))
        if self.friend and not self.game.begun:
            text = msg("Your friend scored {number} on this deal. Now it is your turn.")
            return WithReminder(main, Instruction(text, self.friend.score))
        return main

    def commands(self, state: TableState) -> Commands:
        result = state.result_to_share
        commands = {
            "review": CommandCase(ReviewRequest()),
            "best_line": CommandCase(BestLineRequest()),
            "share": CommandCase(Copy(result) if result else SimpleEvent.NOTHING_TO_SHARE),
            "unseen": CommandCase(SimpleEvent.UNSEEN_CARDS),
            "verdict": CommandCase(SimpleEvent.VERDICT),
            "new": CommandCase(dialog_for_tip(state, "new"), msg("Menu"), ALWAYS_SHOWN),
            "options": CommandCase(dialog_for_tip(state, "options")),
        }
        if state.can_redo:
            commands["redo"] = CommandCase(Play(Redo()), msg("Redo"), 6)
        if not self.takes_moves:
            return commands | self._commands_at_the_end(state)
        if state.settings.pace != "manual" and state.position.rules.reserve:
            commands["deal"] = CommandCase(FinishRow(), _label_for_finishing_row(state.position), 1)
        return commands | {
            "discard_all": CommandCase(Play(DiscardAll()), msg("Discard all"), 4),
            "puzzle": CommandCase(PuzzleRequest(), msg("Puzzle"), 9),
            "unseen": CommandCase(SimpleEvent.UNSEEN_CARDS, msg("Stock"), 10),
        }

    def next_command(self, state: TableState) -> CommandCase | None:
        if self.takes_moves:
            return None
        if offered := next_of_today(state):
            return offered
        if state.has_unfinished_game:
            return CommandCase(SimpleEvent.CANCEL, msg("Your game"))
        return CommandCase(next_game(state), msg("Next game"))

    def _commands_at_the_end(self, state: TableState) -> Commands:
        commands = {
            "review": CommandCase(ReviewRequest(), msg("Review"), 2),
            "puzzle": CommandCase(PuzzleRequest(), msg("Puzzle"), 4),
            "stats": CommandCase(Open("stats"), msg("Stats"), 10),
            "help": CommandCase(Open("help"), msg("Help"), 4),
        }
        if state.analysis.judgement:
            commands["play"] = CommandCase(ReviewRequest())
        if state.position.status is Status.LOST:
            commands["best_line"] = CommandCase(BestLineRequest(), msg("Best line"), 8)
        if self.friend:
            commands["share"] = CommandCase(Copy(self.game), msg("Send back"), 1)
        else:
            commands["share"] = CommandCase(Copy(self.game), msg("Share"), 1 if self.game.daily else 3)
        if self.game.daily:
            commands["restart"] = CommandCase(PracticeRequest(Record(self.cards.deck, self.cards.rules)))
        return commands

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        verdict = Verdict() if state.analysis.verdict else None  # The solver is asked again.
        return replace(
            state.with_viewed_game(self.game.with_state(cards, moved=False)), analysis=Analysis(verdict)
        )

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        """A move that would overwrite the game's result starts a practice game instead."""
        is_from_the_start = not state.can_undo
        is_viewed_daily = self.game.daily and state.is_viewing_other_game
        replays_ended_game = self.game.outcome and (is_from_the_start or is_viewed_daily)
        if replays_ended_game or self.game.would_lose_its_win(cards):
            return replace(state.without_feedback(), request=PracticeRequest(cards.record, has_moved=True))
        return with_deal_warning(state) if move == Deal() else None

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        game, is_over = self.game, state.position.is_over
        if by_player:
            state = _with_key_known(replace(state, games=(self,)), move)
        if is_over or (by_player and not isinstance(move, Discard)):
            state = replace(state, notes=state.notes.dismissed())
        is_first_move = not game.begun and (by_player or is_over)
        if is_first_move:
            game = game.with_state(game.state, moved=True)
            state = state.with_viewed_game(game)
        return state.with_effect(
            SaveGame(game, game.begun and not state.is_viewing_other_game, is_first_move)
        )

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        position, pace = state.position, state.settings.pace
        if pace == "manual":
            return None
        step = automatic_discard(position)
        if step or state.is_viewing_other_game:  # A game that is only viewed must not play itself.
            return step
        return automatic_finish(position) or (automatic_deal(position) if pace == "choices" else None)


def _label_for_finishing_row(position: Position) -> str:
    if position.reserve and position.gaps:
        return msg("Finish row")
    return msg("Deal") if position.stock else ""


def _with_key_known(state: TableState, move: Move) -> TableState:
    """The prompt stops naming a key once the player has shown that they know it."""
    if isinstance(move, Fill):
        return state.marked_seen("fill")
    if isinstance(move, Discard) and state.position.row >= _KNOWS_KEYS_FROM_ROW:
        return state.marked_seen("discard")
    if isinstance(move, Deal) and state.position.row > _KNOWS_KEYS_FROM_ROW:
        return state.marked_seen("deal")
    return state


@dataclass(frozen=True)
class OpenGame(ModeEvent):
    """Puts a game on the table, and resets everything that belonged to the last one."""

    game: Game
    profile: Profile
    today: date | None = None
    todays_daily: Game | None = None  # today's daily deal, if it has been played
    only_to_view: bool = False  # If true, the game in progress is kept, and this one is only viewed.
    is_first_visit: bool = False
    has_due_mistakes: bool = False  # It is left false on days when no tip may mention them.
    usual_accuracy: float | None = None
    friend: FriendsGame | None = None
    is_placeholder: bool = False  # True if the game is shown only until the requested one has been found.

    def apply(self, state: TableState) -> TableState:
        games: tuple[GameMode, ...] = (GameMode(self.game, self.usual_accuracy, self.friend),)
        if self.only_to_view and self.game.uid == state.game.uid:
            games = (replace(state.games[0], friend=self.friend),)
        elif self.only_to_view:
            games = (state.games[0], *games)
        game, todays = games[-1].game, self.todays_daily
        # If the key that opened it is still held down, a deal would spoil a daily or abandon a game.
        is_deal_costly = game.daily or len(games) > 1
        opened = TableState(
            games,
            ignored_command=state.ignored_command if is_deal_costly else None,
            settings=state.settings,
            profile=self.profile._replace(seen=self.profile.seen | state.profile.seen),
            feedback=Feedback(state.feedback.notice),
            notes=state.notes._replace(tip=None),
            daily=todays if todays and todays.outcome else state.daily,
            five=state.five,
            copied=state.copied,
            shows_unseen_cards=state.shows_unseen_cards,
            # A deal of a level is used once, so the search for the next one can begin.
            searches=state.searches.without_answer(FindDeal(game.level, GameKind.of(game.state.rules))),
        ).with_viewed_game(game)
        if not (opened.position.is_over or self.is_placeholder):
            opened = with_tip_before_game(
                opened,
                self.today,
                is_first_visit=self.is_first_visit,
                has_played_daily=bool(todays),
                has_due_mistakes=self.has_due_mistakes,
            )
        return resume_automatic_moves(opened)


def next_game(state: TableState) -> GameRequest:
    """Another deal of the game on the table, by the house rules that are now in force.

    Playing a daily deal does not change which game the player usually plays.
    """
    if state.viewed_game.daily and not state.overlays:
        return GameRequest(rules=state.settings.rules)
    return GameRequest(rules=state.settings.rules_of(current_game(state)))
