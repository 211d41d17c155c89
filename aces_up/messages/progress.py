"""The words of the page of progress, and the same page as sentences."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from aces_up.analysis import progress
from aces_up.analysis.progress import Change
from aces_up.analysis.review.habits import Habit
from aces_up.messages import habits as habit_words
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.messages.statistics import part_of, share, short_date
from aces_up.model.game import shown_accuracy
from aces_up.model.game_kind import GameKind
from aces_up.model.trends import Trend
from aces_up.storage.game_results import GameResults

FEWEST_GAMES_IN_A_CHART = 5
_GAMES_TOLD_ONE_BY_ONE = 5
_FIVES_SHOWN = 7


class Figure(NamedTuple):
    label: str
    value: str | None  # None while there is nothing to measure
    note: str = ""  # what it is set against
    trend: Trend | None = None


class ChartedGame(NamedTuple):
    day: date
    accuracy: float | None  # None if too little was at stake
    went_well: bool


class HabitLine(NamedTuple):
    habit: Habit
    name: str
    right: int
    choices: int
    trend: Trend | None

    @property
    def tally(self) -> str:
        return _("{right} of {choices} right").format(right=self.right, choices=self.choices)


class Progress:
    def __init__(self, results: GameResults, today: date) -> None:
        self.today = today
        self._results = results
        # In Classic wins are rare, so par takes their place.
        self._counts_wins = results.game is GameKind.FIRING_SQUAD
        pars = [one.made_par for one in self._results.judged]
        self._went_well = progress.change_in_successes(self._results.wins if self._counts_wins else pars)
        met = progress.habits_met(results.habits, results.game)
        self.habit_to_work_on = progress.habit_to_work_on(met)
        self.habits = [
            HabitLine(habit, habit_words.name(habit), one.lately.count(False), len(one.lately), one.trend)
            for habit, one in met.items()
        ]

    def figures(self) -> list[Figure]:
        results = self._results
        streak, best = results.streak
        went_well = self._went_well
        if went_well.before is not None:
            label = _("Won, latest {count}") if self._counts_wins else _("Par, latest {count}")
            first = _figure(label.format(count=went_well.games), went_well, str)
        else:
            label = _("Won") if self._counts_wins else _("Par or better")
            first = _figure(label, went_well, lambda count: part_of(int(count), went_well.games))
        return [
            first,
            _figure(_("Accuracy"), progress.change_in_accuracy(results.judged), share),
            _figure(_("Puzzle grade"), progress.change_in_grade(self._results.attempts), str),
            Figure(_("Days in a row"), str(streak), _("best {best}").format(best=best))
            if best
            else Figure(_("Days in a row"), None),
        ]

    def chart(self, most: int) -> list[ChartedGame]:
        """The latest games, oldest first. There are none while they are too few for a chart."""
        judged = self._results.judged
        return [
            ChartedGame(
                date.fromtimestamp(game.when),
                shown_accuracy(game.cost, game.stake),
                game.won if self._counts_wins else game.made_par,
            )
            for game in (judged[-most:] if len(judged) >= FEWEST_GAMES_IN_A_CHART else ())
        ]

    def outcome(self, went_well: bool) -> str:
        if self._counts_wins:
            return _("won") if went_well else _("lost")
        return _("par or better") if went_well else _("below par")

    def what_will_appear(self) -> list[str]:
        lines = []
        if (missing := FEWEST_GAMES_IN_A_CHART - len(self._results.judged)) > 0:
            text = ngettext(
                "Finish {count} more game without help, and a chart of your games appears here.",
                "Finish {count} more games without help, and a chart of your games appears here.",
                missing,
            )
            lines.append(text.format(count=missing))
        if not self.habits:
            lines.append(_("As you meet the habits that win, a bar shows how you do at each."))
        if not self._results.attempts and not self._results.wins:
            lines.append(_("Puzzles give you a grade, and the dailies a streak of days."))
        return lines

    def practice(self) -> list[str]:
        """How the latest daily fives went, and the mistakes that came back."""
        lines = []
        if fives := self._results.fives[-_FIVES_SHOWN:]:
            solved = ", ".join(str(five.marks.count(True)) for five in fives)
            lines.append(_("Your latest scores in the daily five: {counts}.").format(counts=solved))
        if tries := self._results.mistakes_put_right:
            lines.append(_mistakes_in_words(tries))
        return lines

    def sentences(self) -> list[str]:
        """All that the page shows. The habit to work on, if there is one, comes last."""
        first, *others = self.figures()
        lines = [
            _figure_in_words(one) for one in (self._spelled_out(first), *others) if one.value is not None
        ]
        if games := self.chart(_GAMES_TOLD_ONE_BY_ONE):
            text = _("Accuracy game by game, from {first} to {last}: {games}.")
            told = "; ".join(self._game_in_words(game) for game in games)
            first_day, last_day = (short_date(game.day, self.today) for game in (games[0], games[-1]))
            if first_day == last_day:
                text = _("Accuracy game by game, {last}: {games}.")
            lines.append(text.format(first=first_day, last=last_day, games=told))
        lines += self.practice()
        for line in self.habits:
            text = _("{habit}: you chose right in {part}.")
            said = text.format(habit=line.name, part=_part_in_words(line.right, line.choices))
            lines.append(f"{said} {_trend_in_words(line.trend)}".rstrip())
        if self.habit_to_work_on:
            lines.append(_("Work on: {habit}.").format(habit=habit_words.name(self.habit_to_work_on)))
        return lines

    def _spelled_out(self, figure: Figure) -> Figure:
        """The first figure, with the longer words that a sentence has room for."""
        if self._went_well.now is None:
            return figure
        if self._went_well.before is None:
            return figure._replace(value=_part_in_words(self._went_well.now, self._went_well.games))
        if self._counts_wins:
            label = _("Wins in your latest {count} games")
        else:
            label = _("Par or better in your latest {count} games")
        return figure._replace(label=label.format(count=self._went_well.games))

    def _game_in_words(self, game: ChartedGame) -> str:
        accuracy = _("no big choices") if game.accuracy is None else share(game.accuracy)
        return f"{accuracy}, {self.outcome(game.went_well)}"


def _figure(label: str, change: Change, shown: Callable[[float], str]) -> Figure:
    if change.now is None:
        return Figure(label, None)
    if change.before is None:
        return Figure(label, shown(change.now))
    if shown(change.before) == shown(change.now):
        return Figure(label, shown(change.now), _("as before"))
    is_steady = change.trend is Trend.STEADY
    note = pgettext("a figure", "was {before}") if is_steady else pgettext("a figure", "from {before}")
    return Figure(label, shown(change.now), note.format(before=shown(change.before)), change.trend)


def _mistakes_in_words(put_right: list[bool]) -> str:
    if put_right == [True]:
        return _("You put right the mistake that came back.")
    if put_right == [False]:
        return _("One mistake came back, and is not put right yet.")
    text = _("You put right {right} of the {count} mistakes that came back.")
    return text.format(right=sum(put_right), count=len(put_right))


def _part_in_words(part: float, whole: int) -> str:
    return _("{part} of {whole}").format(part=part, whole=whole)


def _figure_in_words(figure: Figure) -> str:
    said = ", ".join(filter(None, [f"{figure.label}: {figure.value}", figure.note]))
    trend = (
        _("The difference may be luck.") if figure.trend is Trend.STEADY else _trend_in_words(figure.trend)
    )
    return f"{said}. {trend}".rstrip()


def _trend_in_words(trend: Trend | None) -> str:
    return {
        None: "",
        Trend.BETTER: _("That is getting better."),
        Trend.STEADY: _("That is steady."),
        Trend.WORSE: _("That is getting worse."),
    }[trend]
