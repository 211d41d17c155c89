"""What the score bar says."""

from datetime import date

from aces_up.core.position import WINNING_SCORE
from aces_up.messages.accuracy import shown_accuracy
from aces_up.messages.keys import Sentence
from aces_up.messages.locale import _
from aces_up.messages.names import deal_name, kind_of_game, name_of
from aces_up.model.game import Game
from aces_up.play.table.state import Verdict
from aces_up.play.table.titles import (
    GameTitle,
    LessonTitle,
    PlainTitle,
    PuzzleTitle,
    ReviewTitle,
    SeriesTitle,
    Title,
)


def titles(title: Title) -> tuple[str, ...]:
    """Versions of the title, longest first. The shorter ones keep what the player could not guess."""
    match title:
        case PlainTitle():
            return (_(title.label).format(row=title.row),)
        case PuzzleTitle(win_in=int(count)):
            goal = _("Win in {count}").format(count=count)
            return f"{name_of('firing-squad')} · {goal}", goal
        case PuzzleTitle(is_practice=True):
            return (_("practice"),)
        case SeriesTitle(rules=str(rules), day=date()):
            of_the_day = titles(title._replace(rules=None))
            return f"{name_of(rules)} · {of_the_day[0]}", *of_the_day
        case SeriesTitle(rules=str(rules)):
            return (name_of(rules),)
        case SeriesTitle(day=day, is_late=True):
            return f"{day} · {_('late')}", _("late")
        case SeriesTitle(day=day):
            return (str(day),) if day else ()
        case PuzzleTitle(deal=deal):
            return (deal_name(deal),) if deal else ()
        case LessonTitle(game_kind, number, total):
            place = _("Lesson {number} of {count}").format(number=number, count=total)
            return f"{name_of(game_kind)} · {place}", place, _("Lesson")
        case GameTitle(game, int(friends_score)):
            return _challenge_titles(game, friends_score)
        case GameTitle(game) | ReviewTitle(game):
            return _game_titles(game)


def _game_titles(game: Game) -> tuple[str, ...]:
    rules = game.state.rules.name
    kind = kind_of_game(rules, game.level)
    deal = str(game.daily) if game.daily else deal_name(game.state.deck.number)
    if game.is_practice:
        return f"{kind} · {deal} · {_('practice')}", f"{deal} · {_('practice')}", _("practice")
    if game.late:
        return f"{kind} · {deal} · {_('late')}", f"{deal} · {_('late')}", _("late")
    if kind == name_of("classic"):
        return f"{kind} · {deal}", deal, kind
    return f"{kind} · {deal}", kind, name_of(rules)


def _challenge_titles(game: Game, friends_score: int) -> tuple[str, ...]:
    """At the end the panel has the friend's score, so the title leaves it out."""
    is_ordinary = not (game.daily or game.is_practice)
    kind = kind_of_game(game.state.rules.name, game.level)
    whose = _("a friend's deal")
    deals = (f"{kind} · {whose}", kind) if is_ordinary else _game_titles(game)
    if game.state.position.is_over:
        return deals
    goal = _("{score} to match") if friends_score == WINNING_SCORE else _("{score} to beat")
    goal = goal.format(score=friends_score)
    return *(f"{deal} · {goal}" for deal in deals), goal


def review_figures(title: ReviewTitle) -> tuple[tuple[str, str], ...]:
    """Labels and figures. Par is left out until the game ends, since it hints at the cards to come."""
    figures = [(_("You"), str(title.game.state.position.score))]
    judgement = title.judgement
    if judgement and title.game.state.position.is_over:
        figures.append((_("Par"), str(judgement.par)))
    if judgement and (accuracy := shown_accuracy(judgement)):
        figures.append((_("Accuracy"), accuracy))
    return tuple(figures)


def verdict(found: Verdict) -> Sentence:
    words = verdict_words(found)
    match found.result:
        case "thinking":
            return Sentence(f"… {words}")
        case "winnable":
            return Sentence(f"✓ {words}", "good")
        case "unwinnable":
            return Sentence(f"× {words}", "bad")
    return Sentence(f"? {words}")


def verdict_words(found: Verdict) -> str:
    match found:
        case Verdict("thinking"):
            return _("thinking")
        case Verdict("winnable"):
            return _("can be won")
        case Verdict("unwinnable", None):
            return _("cannot be won")
        case Verdict("unwinnable", score):
            return _("cannot be won, best {score}").format(score=score)
    return _("unknown")
