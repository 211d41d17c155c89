"""What the review and the other exercises say on the table."""

from typing import assert_never

from aces_up.analysis.review.habits import MissedHabit
from aces_up.analysis.review.results import Choice
from aces_up.analysis.review.severity import Severity
from aces_up.core.position import Status
from aces_up.messages import challenge, choices, habits, review
from aces_up.messages.keys import KeyNames, Sentence, Sentences, Tone
from aces_up.messages.locale import _
from aces_up.play.table import prompts


def review_sentences(prompt: prompts.ReviewPrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.ReviewedRow():
            return *_row_sentences(prompt), *_hindsight_sentences(prompt, keys)
        case prompts.TryResult():
            return _try_result_sentences(prompt, keys)
        case prompts.WayPrompt():
            return *way_heading(prompt), *_step_sentences(prompt)
        case prompts.GameSummary():
            return _summary_sentences(prompt, keys)
    assert_never(prompt)


def tone_of(severity: Severity | None) -> Tone:
    if severity is None:
        return "good"
    return "key" if severity is Severity.SLIP else "bad"


def severity_sentence(choice: Choice, *, with_row: bool = False) -> Sentence:
    heading, figure = choices.severity_heading_and_figure(choice, with_row=with_row)
    return Sentence(f"{heading} {figure}".strip(), lead=heading, lead_tone=tone_of(choice.severity))


def reason(choice: Choice, *, against_player: bool = True) -> Sentence:
    text = choices.reason(choice, against_player=against_player)
    habit = habits.name(choice.reason.habit) if isinstance(choice.reason, MissedHabit) else ""
    return Sentence(text, lead=habit if text.startswith(habit) else "")


def _row_sentences(reviewed: prompts.ReviewedRow) -> Sentences:
    choice = reviewed.choice
    if not choice:
        return (Sentence(_("Row {row} offered no choice that mattered.").format(row=reviewed.row), "faint"),)
    if choice.is_mistake:
        task = _("Can you do better? Play it now.")
        return severity_sentence(choice), Sentence(f"{choices.what_you_did(choice.divergence)} {task}")
    if choice.cost:
        task = _("The coach slightly prefers another way. Can you find it?")
    else:
        task = _("No way was better than yours. You can try others now.")
    heading = severity_sentence(choice, with_row=True)
    return (heading._replace(text=f"{heading.text} {task}"),)


def _hindsight_sentences(reviewed: prompts.ReviewedRow, keys: KeyNames) -> Sentences:
    """The coach's way may lose too, so this points to the solver's."""
    if not reviewed.lost_the_win or (reviewed.choice and reviewed.choice.is_mistake):
        return ()
    text = _("With the stock in this order, the win was lost here. Press {best_line} for the best line.")
    return (Sentence(keys.fill(text), "faint", "best_line"),)


def _try_result_sentences(prompt: prompts.TryResult, keys: KeyNames) -> Sentences:
    verdict = choices.try_verdict(prompt.result)
    if prompt.result.is_mistake:
        again = _("Press {restart} to try again, or {hint} to see the answer.")
        lines = [Sentence(verdict, "bad"), Sentence(keys.fill(again), "faint", "restart")]
    elif prompt.row_was_fine and prompt.result.cost:
        again = _("Press {restart} to try again, or {hint} to see the answer.")
        verdict = _("That is fine, but the coach slightly prefers another way.")
        lines = [Sentence(verdict), Sentence(keys.fill(again), "faint", "restart")]
    else:
        onward = _("Press {play} to continue the review.")
        lines = [Sentence(verdict, "good"), Sentence(keys.fill_to_go_on(onward), "faint", "play")]
    if prompt.can_play_on:
        text = _("Press {redo} to play on from here, as practice.")
        lines.append(Sentence(keys.fill(text), "faint", "redo"))
    return tuple(lines)


def way_heading(way: prompts.WayPrompt) -> Sentences:
    if way.against_friend:
        return challenge.way_heading(way.against_friend, is_friends=way.is_best)
    choice, lines = way.choice, []
    if choice and way.played_is_the_players:
        lines.append(severity_sentence(choice, with_row=True))
    if way.is_best:
        label = _("The best way:")
        if choice and way.played_is_the_players:
            has_lesson = choice.is_mistake and choice.habit
            lines.append(reason(choice)._replace(command="guide" if has_lesson else None))
        elif choice:
            lines.append(reason(choice, against_player=False))
        return *lines, Sentence(label, lead=label, lead_tone="good")
    label = _("Your way:") if way.played_is_the_players else _("The tempting way:")
    return *lines, Sentence(label, lead=label)


def _step_sentences(way: prompts.WayPrompt) -> Sentences:
    """A line for each step of the way. The steps that have been played are faint."""
    lines = [
        Sentence(
            "\t".join(choices.step_columns(step)),
            "faint" if number <= way.progress.done else "ink",
            step=number,
        )
        for number, step in enumerate(way.progress.steps, 1)
    ]
    return tuple(lines) or (Sentence(choices.no_steps()),)


def _summary_sentences(summary: prompts.GameSummary, keys: KeyNames) -> Sentences:
    judgement, found = summary.judgement, summary.review
    lines = [Sentence(review.verdict(judgement))]
    if judgement.status is not Status.PLAYING and found:
        lines += [Sentence(text, "faint") for text in (review.luck(found), *review.remarks(found)) if text]
    if summary.row_to_open:
        text = keys.fill(_("Press {hint} to open row {row}."), row=summary.row_to_open)
        lines.append(Sentence(text, "faint", "hint"))
    if summary.has_ending_puzzle:
        text = _("Press {puzzle} to try to win its ending, as a puzzle.")
        lines.append(Sentence(keys.fill(text), "faint", "puzzle"))
    return tuple(lines)
