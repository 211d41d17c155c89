"""The slow searches for deals and puzzles, which a child process makes so that no key waits for them."""

from typing import Any, NamedTuple

from aces_up.engine.link import Question

_MOST_ANSWERS_KEPT = 8  # enough for a day's five and the next deal of a level


class SearchNeeded(Exception):
    """A request cannot be met until this search has an answer."""

    def __init__(self, search: Question) -> None:
        self.search = search


class Searches(NamedTuple):
    awaited: Question | None = None  # the search that `TableState.request` waits for
    answers: tuple[tuple[Question, Any], ...] = ()  # the latest last; a failed search has the answer None

    def has_ended(self, search: Question) -> bool:
        return search in dict(self.answers)

    def answer_to(self, search: Question) -> Any:
        """Raises `SearchNeeded` if the search has not been made, or has failed."""
        answer = dict(self.answers).get(search)
        if answer is None:
            raise SearchNeeded(search)
        return answer

    def with_answer(self, search: Question, answer: Any) -> "Searches":
        return Searches(answers=(*self.answers, (search, answer))[-_MOST_ANSWERS_KEPT:])

    def without_answer(self, search: Question) -> "Searches":
        return Searches(answers=tuple(pair for pair in self.answers if pair[0] != search))

    def awaiting(self, search: Question) -> "Searches":
        return self.without_answer(search)._replace(awaited=search)
