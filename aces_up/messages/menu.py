"""The menu's entries, for both front ends: what each says, and the events that start it.

To add an entry, write a function like `_puzzle` and list it in `_ENTRIES`.
"""

from collections.abc import Callable
from typing import NamedTuple

from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.messages.locale import _, pgettext
from aces_up.messages.names import LEVELS, name_of
from aces_up.model.game import Game
from aces_up.play.events import ChangeSetting, Event
from aces_up.play.menu import Progress, remember_rules, rules_of
from aces_up.play.request import GameRequest, PuzzleRequest
from aces_up.play.state import TableState


class MenuOption(NamedTuple):
    """One thing that an entry can start."""

    events: tuple[Event, ...]  # none if there is nothing to start
    status: tuple[str, ...] = ("",)  # longest first; the screen shows the first that fits
    about: str = ""  # a sentence, shown while the option is chosen
    name: str = ""  # among an entry's several options
    key: str = ""  # the same in every language; `--text` takes it
    marks: tuple[bool | None, ...] = ()  # done, failed or still to come


class MenuEntry(NamedTuple):
    key: str  # `--text` takes it, as in `n puzzle`
    word: str  # the same in the player's language
    label: str
    options: tuple[MenuOption, ...]
    default: int = 0
    begins_group: bool = False
    is_classic_only: bool = False  # whichever game is chosen

    def option(self, key: str | None) -> MenuOption:
        """The option with this key, or else the default."""
        return next((option for option in self.options if option.key == key), self.options[self.default])


class Menu(NamedTuple):
    """The menu, with one of the two games chosen."""

    game: str
    state: TableState
    progress: Progress

    @property
    def rules(self) -> str:
        return rules_of(self.game, self.state.settings)

    def entries(self) -> list[MenuEntry]:
        return [entry(self) for entry in _ENTRIES]

    def about_game(self) -> str:
        if self.game == FIRING_SQUAD.name:
            return _("One spare cell makes it skill. Good play wins 9 in 10.")
        if self.rules == CLASSIC.name:
            return _("The traditional game. Few deals are won, so beat par.")
        return _("The traditional game, with house rules: {name}.").format(name=name_of(self.rules))

    def start_deal(self, deck: Deck) -> tuple[Event, ...]:
        """The events that start a deal by its number."""
        return *remember_rules(self.state.settings, self.rules), GameRequest(deck, self.rules)


def _new_deal(menu: Menu) -> MenuEntry:
    settings = menu.state.settings
    levels = [level for level in LEVELS if GameRequest(None, menu.rules, level).is_possible]
    options = []
    for level in levels:
        events: list[Event] = [*remember_rules(settings, menu.rules)]
        if len(levels) == 1:
            status = _("these rules have no levels"), _("no levels")
        else:
            status = " · ".join(_level_name(other).lower() for other in levels if other != level), ""
            if level != settings.level:
                events.append(ChangeSetting("level", level))
        events.append(GameRequest(None, menu.rules, level))
        options.append(
            MenuOption(tuple(events), status, _about_level(level, menu), _level_name(level), level)
        )
    default = levels.index(settings.level) if settings.level in levels else 0
    return MenuEntry("random", name_of("random").lower(), _("New deal"), tuple(options), default)


def _level_name(level: str) -> str:
    return pgettext("level", "Any") if level == "random" else name_of(level)


def _about_level(level: str, menu: Menu) -> str:
    if menu.game == FIRING_SQUAD.name:
        return {
            "random": _("Any shuffle. Keep the reserve free, and most are won."),
            "easy": _("It can be won without the reserve until the last row."),
            "medium": _("Borrowing the reserve wins it."),
            "hard": _("Borrowing is not enough, but the coach wins it."),
        }[level]
    return {
        "random": _("Any shuffle, which may have no win."),
        "easy": _("A simple rule wins it: move an ace first, or else the card that frees the most."),
        "medium": _("Good play wins, without knowing the stock."),
        "hard": _("It can be won, but that takes luck or a few tries."),
    }[level]


def _puzzle(menu: Menu) -> MenuEntry:
    grade = menu.progress.puzzle_grades[menu.game]
    if menu.game == FIRING_SQUAD.name:
        about = _("A last row that can be won. Find the moves.")
    else:
        about = _("An ending that can be won, with the stock face up.")
    status = _("your grade is {grade}").format(grade=grade)
    option = MenuOption((PuzzleRequest(rules=menu.game),), (status,), about)
    return MenuEntry("puzzle", pgettext("typed", "puzzle"), _("Puzzle"), (option,))


def _daily_deal(menu: Menu) -> MenuEntry:
    progress = menu.progress
    result = _daily_result(progress.dailies.get(progress.today))
    option = MenuOption(
        (GameRequest(level="daily"),),
        (_("classic, {result}").format(result=result), result),
        _("A classic deal, the same for everyone. Can you beat par?"),
    )
    return MenuEntry(
        "daily",
        name_of("daily").lower(),
        _("Today's deal"),
        (option,),
        begins_group=True,
        is_classic_only=True,
    )


def _daily_result(game: Game | None) -> str:
    if game is None or not game.begun:
        return _("not played yet")
    if game.ending is None:
        return name_of("playing")
    return _("you scored {score}/{most}").format(score=game.ending.score, most=WINNING_SCORE)


_ENTRIES: tuple[Callable[[Menu], MenuEntry], ...] = (_new_deal, _puzzle, _daily_deal)
