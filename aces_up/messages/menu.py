"""The menu's entries, for both front ends: what each says, and the events that start it.

To add an entry, write a function like `_puzzle_entry` and list it in `_ENTRY_BUILDERS`.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from aces_up.analysis.lessons.course import lessons_of, next_lesson
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import CLASSIC
from aces_up.messages import lessons
from aces_up.messages.keys import Tone
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.messages.names import LEVELS, name_of
from aces_up.model.days import DailyFiveResult, is_late
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import ChangeSetting, Event
from aces_up.play.table.game_choice import remember_rules
from aces_up.play.table.progress import Progress
from aces_up.play.table.requests import (
    DailyFiveRequest,
    GameRequest,
    LessonRequest,
    MistakesRequest,
    PuzzleRequest,
)
from aces_up.play.table.state import TableState


class MenuOption(NamedTuple):
    """One thing that an entry can start."""

    events: tuple[Event, ...]  # none if there is nothing to start
    status: tuple[str, ...] = ("",)  # longest first; the screen shows the first that fits
    about: str = ""  # a sentence, shown while the option is chosen
    name: str = ""  # what the selector shows, if the entry has several options
    key: str = ""  # the same in every language; `--text` takes it
    label: str = ""  # replaces the entry's label while the option is chosen
    marks: tuple[bool | None, ...] = ()  # done, failed or still to come
    tone: Tone = "faint"  # of the status


class MenuEntry(NamedTuple):
    key: str  # `--text` takes it, as in `n puzzle`
    word: str  # the key in the player's language
    label: str
    options: tuple[MenuOption, ...]
    default: int = 0
    begins_group: bool = False
    shows_every_option: bool = False  # as words side by side, and not one at a time between arrows
    of_day: Callable[[date], Event] | None = None  # if its options are days: makes the event for any day

    def option(self, key: str | None) -> MenuOption:
        """The option with this key, or else the default."""
        return next((option for option in self.options if option.key == key), self.options[self.default])


class Menu(NamedTuple):
    """The menu, with one of the two games chosen."""

    game: GameKind
    state: TableState
    progress: Progress

    @property
    def rules(self) -> str:
        return self.state.settings.rules_of(self.game)

    def entries(self) -> list[MenuEntry]:
        return [entry(self) for entry in _ENTRY_BUILDERS]

    def about_game(self) -> str:
        if self.game is GameKind.FIRING_SQUAD:
            return _("With a reserve for one card. Good play wins 9 in 10.")
        if self.rules == CLASSIC.name:
            return _("The traditional game. Wins are rare, so aim for points.")
        return _("The traditional game, with house rules: {name}.").format(name=name_of(self.rules))

    def streak(self) -> tuple[str, ...]:
        """The days in a row, in the longest wording first. Empty if there is no streak."""
        days = self.progress.calendar.streak.days
        wordings = (
            ngettext("{count} day in a row", "{count} days in a row", days),
            ngettext("{count} day", "{count} days", days),
        )
        return tuple(text.format(count=days) for text in wordings) if days else ()

    def note_on(self, option: MenuOption) -> str:
        """What the screen says about the chosen option."""
        opens_a_game = any(isinstance(event, GameRequest) for event in option.events)
        if opens_a_game and self.state.has_unfinished_game:
            return f"{option.about} {_('Your unfinished game waits until you move.')}"
        return option.about

    def start_deal(self, deck: Deck) -> tuple[Event, ...]:
        """The events that start a deal by its number."""
        return *remember_rules(self.state.settings, self.rules), GameRequest(deck, self.rules)


def _new_deal_entry(menu: Menu) -> MenuEntry:
    settings = menu.state.settings
    levels = [level for level in LEVELS if GameRequest(None, menu.rules, level).is_possible]
    status = (_("these rules have no levels"), _("no levels")) if len(levels) == 1 else ("",)
    options = []
    for level in levels:
        events: list[Event] = [*remember_rules(settings, menu.rules)]
        if len(levels) > 1 and level != settings.level:
            events.append(ChangeSetting("level", level))
        events.append(GameRequest(None, menu.rules, level))
        options.append(MenuOption(tuple(events), status, _about_level(level, menu), name_of(level), level))
    default = levels.index(settings.level) if settings.level in levels else 0
    return MenuEntry("level", "", _("New deal"), tuple(options), default, shows_every_option=True)


def _about_level(level: str, menu: Menu) -> str:
    if menu.game is GameKind.FIRING_SQUAD:
        return {
            "random": _("A random shuffle. You can win most by keeping the reserve free."),
            "easy": _("You can win it without using the reserve before the last row."),
            "medium": _("You can win it by using the reserve, and emptying it before each deal."),
            "hard": _("Borrowing the reserve is not enough, but the lessons' habits win it."),
        }[level]
    return {
        "random": _("A random shuffle. It may be impossible to win."),
        "easy": _("A simple rule wins it. The lessons teach the rule."),
        "medium": _("Good play wins it, without any need to know the stock."),
        "hard": _("It can be won, but that takes luck or a few tries."),
    }[level]


def _puzzle_entry(menu: Menu) -> MenuEntry:
    grade = menu.progress.puzzle_grades[menu.game]
    if menu.game is GameKind.FIRING_SQUAD:
        about = _("The last row of a game that can be won. Find the winning moves.")
    else:
        about = _("The end of a game, with the stock face up. Find the winning moves.")
    status = _("your grade is {grade}").format(grade=grade)
    option = MenuOption((PuzzleRequest(rules=menu.game),), (status,), about)
    return MenuEntry("puzzle", pgettext("typed", "puzzle"), _("Puzzle"), (option,), begins_group=True)


def _mistakes_entry(menu: Menu) -> MenuEntry:
    """If only the other game has mistakes left for today, the entry leads to those."""
    mistakes = menu.progress.mistakes
    waiting = mistakes.waiting[menu.game]
    about = _("Try your mistakes again, with the suits and piles swapped. At most five a day.")
    if due := len(mistakes.due_in(menu.game)):
        today = _("{count} today").format(count=due)
        option = MenuOption((MistakesRequest(menu.game),), _with_waiting(today, waiting), about)
    elif due := len(mistakes.due):
        today = _("{count} today").format(count=due)
        option = MenuOption((MistakesRequest(),), (f"{today} ({name_of(menu.game.other)})", today), about)
    elif mistakes.tried:
        about = (
            _("Today's mistakes are done. More come back tomorrow.")
            if waiting
            else _("Today's mistakes are done.")
        )
        status = (
            _with_waiting(_("done for today"), waiting)[:2]
            + _with_waiting(pgettext("mistakes", "done"), waiting)[1:]
        )
        option = MenuOption((), status, about, tone="good")
    else:
        about = _("Nothing to try today. A mistake comes back here the day after you make it.")
        option = MenuOption((), (_("none due yet"),), about)
    return MenuEntry("mistakes", name_of("mistakes"), _("Your mistakes"), (option,))


def _with_waiting(status: str, count: int) -> tuple[str, ...]:
    if not count:
        return (status,)
    wordings = (
        ngettext("{status}, and {count} more waiting", "{status}, and {count} more waiting", count),
        ngettext("{status}, {count} waiting", "{status}, {count} waiting", count),
    )
    return *(text.format(status=status, count=count) for text in wordings), status


def _lessons_entry(menu: Menu) -> MenuEntry:
    seen = menu.state.profile.seen
    course = lessons_of(menu.game)
    following = next_lesson(menu.game, seen)
    marks = tuple(True if lesson.finished_marker in seen else None for lesson in course)
    options = []
    for number, lesson in enumerate(course, 1):
        name = lessons.name(lesson).lower()
        status = (_("next: {lesson}").format(lesson=name), name) if lesson == following else (name,)
        about = _("Lesson {number} of {count}: {lesson}.").format(
            number=number, count=len(course), lesson=name
        )
        event = LessonRequest(lesson.name, menu.game)
        options.append(MenuOption((event,), status, about, str(number), str(number), marks=marks))
    default = course.index(following) if following else 0
    return MenuEntry("lesson", pgettext("typed", "lesson"), _("Lessons"), tuple(options), default)


def _daily_five_entry(menu: Menu) -> MenuEntry:
    if menu.game is GameKind.FIRING_SQUAD:
        about = _("Five last rows, from easy to hard, the same for everyone. You get one try at each.")
    else:
        about = _("Five puzzles, from easy to hard, the same for everyone. You get one try at each.")
    of_day = partial(DailyFiveRequest, game=menu.game)
    options = []
    for day in menu.progress.days:
        result = menu.progress.calendar.five(day, menu.game)
        option = _option_of_day(menu, day, of_day(day), about, _("Earlier five"))
        if result.is_finished:
            option = option._replace(about=_("Open it again for your result and the solutions."))
        options.append(option._replace(marks=result.marks, status=(_daily_five_status(result),)))
    today = len(options) - 1
    return MenuEntry("five", name_of("five"), _("Daily five"), tuple(options), today, of_day=of_day)


def _daily_five_status(result: DailyFiveResult) -> str:
    if result.is_finished:
        return _("finished")
    return _("not played") if result.next_index == 0 else name_of("playing")


def _daily_deal_entry(menu: Menu) -> MenuEntry:
    if menu.game is GameKind.FIRING_SQUAD:
        about = _("The same deal for everyone. You can win it by borrowing the reserve.")
    else:
        about = _("The same deal for everyone. Can you outscore the coach?")
    of_day = partial(GameRequest, None, menu.game, "daily")
    options = []
    for day in menu.progress.days:
        game = menu.progress.deals[day, menu.game]
        option = _option_of_day(menu, day, of_day(day), about, _("Earlier deal"))
        if game and game.outcome:
            option = option._replace(about=_("Open it again for your result and its review."))
        result = _daily_result(game)
        options.append(
            option._replace(status=(result,), tone="good" if result == name_of("won") else "faint")
        )
    label = _("Daily deal")
    today = len(options) - 1
    word = name_of("daily").lower()
    return MenuEntry("daily", word, label, tuple(options), today, begins_group=True, of_day=of_day)


def _option_of_day(menu: Menu, day: date, event: Event, about_today: str, past_label: str) -> MenuOption:
    if day == menu.progress.today:
        return MenuOption((event,), about=about_today, name=_("today"), key=str(day))
    if is_late(day, menu.progress.calendar.now):
        about = _("From {day}. It will be marked as late, and will not count for your streak.")
    else:
        about = _("From {day}. It counts for your streak if you finish it before 4 in the morning.")
    return MenuOption(
        (event,), about=about.format(day=day), name=f"{day:%m-%d}", key=str(day), label=past_label
    )


def _daily_result(game: Game | None) -> str:
    if game is None or not game.begun:
        return _("not played")
    if game.ending is None:
        return name_of("playing")
    if game.ending.score == WINNING_SCORE:
        return name_of("won")
    return _("scored {score}/{most}").format(score=game.ending.score, most=WINNING_SCORE)


_ENTRY_BUILDERS: tuple[Callable[[Menu], MenuEntry], ...] = (
    _new_deal_entry,
    _daily_deal_entry,
    _daily_five_entry,
    _mistakes_entry,
    _puzzle_entry,
    _lessons_entry,
)
