"""What the lessons say: their names, the guided endings, and the task and the verdict at each position."""

from collections.abc import Callable
from typing import assert_never

from aces_up.analysis.lessons.course import SLIDES_LESSON, Lesson
from aces_up.analysis.review.habits import Habit
from aces_up.analysis.review.ways import card_moved
from aces_up.core.cards import Card
from aces_up.core.moves import Deal, FromReserve
from aces_up.core.position import Position
from aces_up.messages import choices, habits, review_table
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.model.game_kind import GameKind
from aces_up.play.table import prompts


def name(lesson: Lesson) -> str:
    if lesson.habit:
        return habits.name(lesson.habit)
    return _("Slides") if lesson.name == SLIDES_LESSON else _("The rules")


def lesson_sentences(
    prompt: prompts.LessonPrompt, keys: KeyNames, next_move: Callable[[prompts.NextMove], str]
) -> Sentences:
    match prompt:
        case prompts.GuideStep():
            return (Sentence(_guide_step_text(prompt, keys) or next_move(prompt.otherwise)),)
        case prompts.NotTheGuidesMove(Card() as card):
            text = _("That is allowed, but here {card} is the better card to move.")
            return (Sentence(text.format(card=card.label), "bad"),)
        case prompts.NotTheGuidesMove():
            text = _("That is allowed, but this lesson makes another move here.")
            return (Sentence(text, "bad"), Sentence(_guide_step_text(prompt.step, keys)))
        case prompts.GuideWon(lesson, end):
            if lesson.game is GameKind.FIRING_SQUAD:
                text = _("You won! The next lessons teach habits that win most deals.")
            else:
                text = _("You won! Real deals are rarely won, so aim for a high score.")
            return Sentence(text, "good"), *_lesson_end_sentences(end, keys)
        case prompts.LessonTask(Lesson(habit=Habit() as habit)):
            return (
                _heading(prompt),
                Sentence(habits.lesson(habit)),
                Sentence(task(prompt.position, keys), "faint"),
            )
        case prompts.LessonTask():
            slide = _(
                "Slide a pile's only card into a gap, and the next row lands on other cards. Find the win."
            )
            return _heading(prompt), Sentence(slide)
        case prompts.SlidesWon(end):
            won = Sentence(_("Right! Only a slide wins this."), "good")
            if end:
                return won, *_lesson_end_sentences(end, keys)
            return won, Sentence(keys.fill_to_go_on(_("Press {play} to go on.")), "faint", "play")
        case prompts.LessonResult():
            return _try_result_sentences(prompt, keys)
    assert_never(prompt)


def _heading(prompt: prompts.LessonTask) -> Sentence:
    title = name(prompt.lesson)
    place = _("exercise {number} of {count}").format(number=prompt.number, count=prompt.position_count)
    return Sentence(f"{title}, {place}.", lead=title)


def task(position: Position, keys: KeyNames) -> str:
    if GameKind.of(position.rules) is GameKind.CLASSIC:
        if position.beaten:
            return ""  # The beaten cards are being discarded automatically, so there is no task yet.
        return _("Which card goes into the gap? Press {choice}.").format(
            choice=keys.one_of(position.uncovering)
        )
    if position.stock:
        return keys.fill(_("Make the moves that help, and then press {deal} to deal."))
    return keys.fill(_("Find the moves that win. To start again, press {restart}."))


def _try_result_sentences(prompt: prompts.LessonResult, keys: KeyNames) -> Sentences:
    result = prompt.result
    if result.is_mistake:
        again = keys.fill(_("Press {play} to try again, or {hint} to see the answer."))
        return (
            review_table.severity_sentence(result),
            review_table.reason(result),
            Sentence(again, "faint", "play"),
        )
    verdict = Sentence(choices.try_verdict(result), "good")
    reason = review_table.reason(prompt.tempting, against_player=False)
    if prompt.end:
        compare = Sentence(keys.fill(_("Press {compare} to see the tempting way.")), "faint", "compare")
        return verdict, reason, *_lesson_end_sentences(prompt.end, keys), compare
    onward = keys.fill_to_go_on(_("Press {play} to go on, or {compare} to see the tempting way."))
    return verdict, reason, Sentence(onward, "faint", "play")


def _lesson_end_sentences(end: prompts.LessonEnd, keys: KeyNames) -> Sentences:
    if not end.returns_to_game:
        return (Sentence(keys.fill_to_go_on(_("Press {play} to go back.")), "faint", "play"),)
    back = Sentence(keys.fill(_("Press {cancel} to return to your game.")), "faint", "cancel")
    if end.following:
        text = _("Press {play} for the next lesson: {lesson}.")
        return Sentence(keys.fill_to_go_on(text, lesson=name(end.following).lower()), "ink", "play"), back
    finished = Sentence(_("You have finished all the lessons of this game."))
    if end.offers_deal:
        return finished, Sentence(keys.fill_to_go_on(_("Press {play} to play a deal of it.")), "ink", "play")
    return finished, back


def _guide_step_text(step: prompts.GuideStep, keys: KeyNames) -> str:
    position, move = step.position, step.move
    is_classic = GameKind.of(position.rules) is GameKind.CLASSIC
    guide = _classic_guide() if is_classic else _firing_squad_guide()
    while_discarding, afterwards = guide[step.number]
    text = while_discarding if position.beaten else afterwards
    card = card_moved(position, move)
    if isinstance(move, Deal | FromReserve):
        return keys.fill(text, card=card and card.label)
    cards = position.piles[move.pile]
    beater = position.beater(move.pile)
    labels = {"card": cards[-1].label, "under": cards[-2:][0].label, "beater": beater and beater.label}
    return keys.fill(text, key=keys.one_of([move.pile]), **labels)


# A guide has a pair of sentences for each of its moves and deals. The first is shown while there are cards
# to discard before that move, and the second asks for the move itself.


def _classic_guide() -> list[tuple[str, str]]:
    return [
        (
            _(
                "To win, discard all but the aces. A higher top card of the same suit beats a lower one: "
                "press {key} to discard {card}."
            ),
            _("No two top cards share a suit now. Press {deal} to deal a row of four more cards."),
        ),
        (
            _("Only top cards count, even one that was just uncovered. {beater} beats {card}: press {key}."),
            _(
                "An empty pile is a gap: any top card can move there. "
                "Press {key} to move {card} and uncover {under}."
            ),
        ),
        (
            _("Press {discard_all} to discard every beaten card at once."),
            _(
                "An ace is never discarded, so you must move it to reach the card under it. "
                "Press {key} to move {card}."
            ),
        ),
        ("", _("There is nothing to discard and no gap. Press {deal} to deal the last row.")),
        ("", _("Two cards could move into the gap. Which move gives you another gap?")),
        ("", _("One move to go: every ace needs a pile of its own.")),
    ]


def _firing_squad_guide() -> list[tuple[str, str]]:
    return [
        (
            _(
                "To win, discard all but the aces. A higher top card of the same suit beats a lower one: "
                "press {key} to discard {card}."
            ),
            _("This game has a reserve for one card. Press {key} to put {card} there and uncover {under}."),
        ),
        (
            _("A card in the reserve neither beats nor can be beaten. {beater} beats {card}: press {key}."),
            _("A card can leave the reserve only into a gap. Press {reserve} to move {card} there."),
        ),
        ("", _("The reserve is free again. You may deal at any time, even with a gap open: press {deal}.")),
        (
            _(
                "You never have to discard, but each discard scores a point. "
                "Press {discard_all} to discard every beaten card."
            ),
            _("There is no gap, but you can make one. Press {key} to put {card} in the reserve."),
        ),
        ("", _("Now press {key} to move {card} into the gap and uncover {under}.")),
        (
            _("{beater} beats {card}: press {key}, and the gap opens again."),
            _("To win, every ace needs a pile of its own. Press {reserve} to bring {card} back."),
        ),
    ]
