"""The page of the review that shows the player's way and their friend's, where the two games parted."""

from collections.abc import Hashable
from dataclasses import dataclass

from aces_up.analysis.review.results import Choice, Judgement
from aces_up.core.actions import Seek
from aces_up.core.position import ROWS
from aces_up.core.reducer import reduce
from aces_up.play.modes.exercise import ShownWay, ShowWay
from aces_up.play.modes.review import GoToRow, OpenReview, ReviewSummary, RowReview
from aces_up.play.reducer.overlays import show
from aces_up.play.table import prompts
from aces_up.play.table.events import ModeEvent
from aces_up.play.table.mode import CommandCase, Commands
from aces_up.play.table.prompts import Prompt
from aces_up.play.table.state import TableState
from aces_up.play.table.titles import msg


@dataclass(frozen=True, kw_only=True)
class BothWays(RowReview):
    """The friend's way takes the place of the best one. The player only watches."""

    @property
    def identity(self) -> Hashable:
        return type(self).__name__

    @property
    def is_over(self) -> bool:
        return False  # so that the deal key watches either way

    def prompt(self, state: TableState) -> Prompt:
        way = super().prompt(state)
        if not isinstance(way, prompts.WayPrompt):
            return way
        own, friends = (self._choice_in(one) for one in (self.frame.title.judgement, state.analysis.friends))
        return way._replace(against_friend=prompts.AgainstFriend(self.row, own, friends))

    def continue_command(self, state: TableState) -> CommandCase:
        judgement = self.frame.title.judgement
        if judgement and judgement.worst:
            return CommandCase(GoToRow(judgement.worst.row), msg("Review"), 2)
        return CommandCase(GoToRow(ROWS + 1), msg("Summary"), 2)

    def commands(self, state: TableState) -> Commands:
        commands = super().commands(state) | self.commands_for_a_way(state)
        del commands["hint"]
        if self.shown is ShownWay.PLAYED:
            commands["compare"] = CommandCase(ShowWay(ShownWay.BEST), msg("Friend's way"), 1)
        return commands | {
            "left": commands["left"]._replace(event=GoToRow(self.row - 1)),
            "right": CommandCase(GoToRow(self.row)),
        }

    def _choice_in(self, judgement: Judgement | None) -> Choice | None:
        return next((one for one in judgement.choices if one.row == self.row), None) if judgement else None


class OpenBothWays(ModeEvent):
    """Opens the review where the games parted. If they did not, it opens as any review does."""

    def apply(self, state: TableState) -> TableState:
        parting = state.games[-1].parting
        if not state.mode.row_strip():
            state = OpenReview(ROWS + 1 if parting and state.analysis.judgement else None).apply(state)
        page = state.mode
        if not (parting and isinstance(page, RowReview | ReviewSummary) and page.frame.title.judgement):
            return state
        both = BothWays(
            reduce(page.frame.title.game.state, Seek(parting.start)),
            parting.start,
            played=parting.own_way,
            best=parting.friends_way,
            frame=page.frame,
            row=parting.row,
        )
        return show(state, both.restarted(ShownWay.BEST))
