"""The coach of both games. Loads numpy.

It heads for the table of most worth on which the row can end, by the shortest way. Each move leaves that
table the best within reach and brings it nearer, so the hints cannot go round in a circle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.evaluators import ClassicEvaluator, Evaluator, FiringSquadEvaluator
from aces_up.analysis.coach.explain import explain
from aces_up.analysis.coach.planners import ClassicPlanner, FiringSquadPlanner, Plan, Planner
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.fast.piles import codes, final_score
from aces_up.analysis.fast.rules import Table, fast_rules
from aces_up.core.moves import Deal
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, Rules


@dataclass(frozen=True)
class Coach:
    planner: Planner
    evaluator: Evaluator

    def advise(self, view: PlayerView) -> Advice | None:
        position = view.as_position()
        if position.is_over:
            return None
        plan, evaluation = self._ranked_for(view)[0]
        moves = self.planner.all_moves(position, plan)
        first_move = moves[0] if moves else Deal()
        return Advice(first_move, explain(position, moves), evaluation.chance, is_trained(view.rules))

    def win_chance(self, view: PlayerView) -> float:
        _, evaluation = self._ranked_for(view)[0]
        return evaluation.chance

    def row_ends(self, view: PlayerView) -> list[RowEnd]:
        position = view.as_position()
        return [
            RowEnd(self.planner.all_moves(position, plan), *evaluation)
            for plan, evaluation in self._ranked_for(view)
        ]

    def estimate(self, view: PlayerView) -> Evaluation:
        fast = fast_rules(view.rules)
        table = fast.table_of(view.piles, view.reserve)
        # The network has seldom met a beaten card left lying, so it is not believed if it likes one.
        evaluations = self.evaluate([table, fast.swept(table)], codes(view.unseen))
        return min(evaluations, key=lambda evaluation: evaluation.worth)

    def play_row(self, table: Table, unseen: bytes) -> Table:
        """The table on which the coach ends the row, with its piles where the hints would put them."""
        plans = self.planner.plans(table, last_row=not unseen)
        if len(plans) == 1:  # Most classic rows leave no choice, and so need no network.
            return plans[0].end
        best_plan, _ = self._rank(plans, unseen)[0]
        return best_plan.end

    def _ranked_for(self, view: PlayerView) -> list[tuple[Plan, Evaluation]]:
        fast = fast_rules(view.rules)
        table = fast.forced(fast.table_of(view.piles, view.reserve))
        return self._rank(self.planner.plans(table, last_row=not view.unseen), codes(view.unseen))

    def _rank(self, plans: Sequence[Plan], unseen: bytes) -> list[tuple[Plan, Evaluation]]:
        """Best first. The sort is stable, so plans of equal worth stay in the planner's order."""
        evaluations = self.evaluate([plan.end for plan in plans], unseen)
        return sorted(zip(plans, evaluations, strict=True), key=lambda pair: -pair[1].worth)

    def evaluate(self, tables: Sequence[Table], unseen: bytes) -> list[Evaluation]:
        """What each table promises if the row ends on it. After the last row that is its score."""
        if unseen:
            return self.evaluator.evaluate(tables, unseen)
        return [Evaluation(float(score == WINNING_SCORE), float(score)) for score in map(final_score, tables)]


@cache
def coach_for(rules: Rules) -> Coach:
    if rules.reserve:
        return Coach(FiringSquadPlanner(), FiringSquadEvaluator())
    return Coach(ClassicPlanner(rules), ClassicEvaluator(rules))


def is_trained(rules: Rules) -> bool:
    """Whether a network learned under these very rules. The house rules borrow the classic one."""
    return rules in (CLASSIC, FIRING_SQUAD)
