"""The menu as lines to listen to, and what the words after `n` start."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.rules import RULE_SETS
from aces_up.messages.locale import _
from aces_up.messages.menu import Menu, MenuEntry, MenuOption
from aces_up.messages.names import LEVELS, name_of
from aces_up.messages.problems import bad_input
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import ChangeSetting, Event
from aces_up.play.table.game_choice import current_game, remember_rules
from aces_up.play.table.progress import Progress
from aces_up.play.table.requests import GameRequest
from aces_up.play.table.state import TableState
from aces_up.text.pages import not_a_date
from aces_up.text.prompts import typed_keys
from aces_up.text.spoken import aloud, capital


class Meaning(NamedTuple):
    """What a typed line leads to: lines to read out, and events for the table."""

    lines: Sequence[str] = ()
    events: Sequence[Event] = ()


def start(words: Sequence[str], state: TableState, progress: Progress) -> Meaning:
    """The words may name rules, and then an entry, a level or a deal number. Any others read the menu."""
    named_rules, words = pick(RULE_SETS, words)
    menu = Menu(GameKind.of(named_rules) if named_rules else current_game(state), state, progress)
    entries = {entry.key: entry for entry in menu.entries()[1:]}  # The first, a new deal, needs no word.
    key, words = _best_match({key: {key, *entry.word.split()} for key, entry in entries.items()}, words)
    if key and entries[key].of_day and not GameRequest(rules=named_rules, level="daily").is_possible:
        return Meaning([_("The dailies have no house rules. Choose Classic or Firing Squad.")])
    if key:
        return _start_entry(menu, entries[key], " ".join(words))
    return _start_deal(menu, named_rules or state.settings.rules, words)


def pick(keys: Iterable[str], words: Sequence[str]) -> tuple[str | None, list[str]]:
    """The key that the words name, in English or in the player's language, and the other words."""
    return _best_match({key: {key, *name_of(key).lower().split()} for key in keys}, words)


def _best_match(names: Mapping[str, set[str]], words: Sequence[str]) -> tuple[str | None, list[str]]:
    """Names may share a word, as "aces only" and "choices only" do, so the one with the most words wins."""
    picked = None
    others = list(words)
    for key, its_words in names.items():
        unused = [word for word in words if word not in its_words]
        if len(unused) < len(others):
            picked, others = key, unused
    return picked, others


def _start_entry(menu: Menu, entry: MenuEntry, wanted: str) -> Meaning:
    """`wanted` may name a day or one of the entry's options. Anything else reads out the options."""
    chosen = entry.option(wanted or None)
    if not wanted or chosen.key == wanted:
        return Meaning(events=chosen.events) if chosen.events else Meaning([chosen.about])
    if entry.of_day and re.search(r"\d", wanted):
        try:
            return Meaning(events=[entry.of_day(date.fromisoformat(wanted))])
        except ValueError:
            return Meaning([not_a_date(wanted)])
    return Meaning([_entry_line(menu, entry, option, option.key) for option in entry.options])


def _start_deal(menu: Menu, rules: str, words: Sequence[str]) -> Meaning:
    settings = menu.state.settings
    level, words = pick(LEVELS, words)
    number = " ".join(words)
    if number and (level or not re.search(r"\d", number)):
        return Meaning(page(menu))
    try:
        request = GameRequest(Deck.numbered(number) if number else None, rules, level)
    except BadDealNumber as error:
        return Meaning([f"{capital(bad_input(error))}."])
    if not request.is_possible:
        return Meaning([_("These rules ({rules}) have no difficulty levels.").format(rules=name_of(rules))])
    remembered = remember_rules(settings, rules)
    if level:
        remembered.append(ChangeSetting("level", level))
    return Meaning(events=[*remembered, request])


def page(menu: Menu) -> list[str]:
    keys = typed_keys(menu.state)
    new_deal, *entries = menu.entries()
    missed_days = _("For days that you missed, type {new} {five} help or {new} {daily} help.")
    by_number = _("To play a deal by its number, type {new} and the number, as in {new} {words}.")
    return [
        f"{name_of(menu.game)}. {menu.about_game()}",
        *(f"{streak}." for streak in menu.streak()[:1]),
        *(_level_line(menu, option) for option in new_deal.options),
        *(_entry_line(menu, entry, entry.option(None)) for entry in entries),
        aloud(keys.fill(missed_days, five=name_of("five"), daily=name_of("daily").lower())),
        aloud(keys.fill(by_number, words=_words_to_type(menu, "24"))),
        _("To open a friend's code, paste it on a line of its own."),
        way_to_other_game(menu.game, menu.state),
    ]


def way_to_other_game(game: GameKind, state: TableState) -> str:
    other = game.other
    text = _("For the other game, {name}, type {new} {words} help.")
    rules = name_of(state.settings.rules_of(other)).lower()
    return aloud(typed_keys(state).fill(text, name=name_of(other), words=rules))


def _level_line(menu: Menu, option: MenuOption) -> str:
    typed = _what_to_type_sentence(menu, _words_to_type(menu, name_of(option.key).lower()))
    return f"{_('New deal')}, {name_of(option.key).lower()}. {option.about} {typed}"


def _entry_line(menu: Menu, entry: MenuEntry, option: MenuOption, option_key: str = "") -> str:
    facts = [option_key]
    if option.marks and (entry.of_day or not option_key):
        tried = [mark for mark in option.marks if mark is not None]
        facts.append(_("{count} of {total} done").format(count=len(tried), total=len(option.marks)))
    facts.append(option.status[0])
    said = f"{option.label or entry.label}: {', '.join(filter(None, facts))}."
    if not option.events:
        return said
    words = _words_to_type(menu, entry.word)
    if entry.of_day:  # House rules do not apply.
        is_usual = menu.game == current_game(menu.state)
        words = entry.word if is_usual else f"{name_of(menu.game).lower()} {entry.word}"
    return f"{said} {_what_to_type_sentence(menu, f'{words} {option_key}'.strip())}"


def _words_to_type(menu: Menu, word: str) -> str:
    """What to type for a menu entry: its word, after the name of the rules if they are not the usual."""
    state = menu.state
    is_usual = menu.game == current_game(state) and menu.rules == state.settings.rules
    return word if is_usual else f"{name_of(menu.rules).lower()} {word}"


def _what_to_type_sentence(menu: Menu, words: str) -> str:
    return aloud(typed_keys(menu.state).fill(_("Type {new} {words}."), words=words))
