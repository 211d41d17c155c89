"""What the review and the other exercises say on the table."""

from typing import assert_never

from aces_up.analysis.review.results import Choice
from aces_up.analysis.review.severity import Severity
from aces_up.core.position import Status
from aces_up.messages import choices, habits, review
from aces_up.messages.keys import KeyNames, Sentence, Sentences, Tone
from aces_up.messages.locale import _
from aces_up.play.table import prompts


def review_sentences(prompt: prompts.ReviewPrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.ReviewedRow(row, None):
            return (Sentence(_("Row {row} offered no choice.").format(row=row), "faint"),)
        case prompts.ReviewedRow(choice=Choice(is_mistake=True) as choice):
            task = _("Can you do better? Play it now.")
            return severity_sentence(choice), Sentence(f"{choices.what_you_did(choice.divergence)} {task}")
        case prompts.ReviewedRow(row):
            return (Sentence(_("Row {row} was fine.").format(row=row), "good"),)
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
    habit = habits.name(choice.habit) if choice.habit else ""
    return Sentence(text, lead=habit if text.startswith(habit) else "")


def _try_result_sentences(prompt: prompts.TryResult, keys: KeyNames) -> Sentences:
    verdict = choices.try_verdict(prompt.result)
    if prompt.result.is_mistake:
        again = _("Press {restart} to try again, or {hint} to see the answer.")
        lines = [Sentence(verdict, "bad"), Sentence(keys.fill(again), "faint", "restart")]
    else:
        onward = _("Press {play} to continue the review.")
        lines = [Sentence(verdict, "good"), Sentence(keys.fill(onward), "faint", "play")]
    if prompt.can_play_on:
        text = _("Press {deal} to play on from here, as practice.")
        lines.append(Sentence(keys.fill(text), "faint", "deal"))
    return tuple(lines)


def way_heading(way: prompts.WayPrompt) -> Sentences:
    choice, lines = way.choice, []
    if choice and choice.is_mistake and way.played_is_the_players:
        lines.append(severity_sentence(choice, with_row=True))
    if way.is_best:
        label = _("The best way:")
        if choice and way.played_is_the_players:
            lines.append(reason(choice)._replace(command="guide" if choice.habit else None))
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
    if summary.has_ending_puzzle:
        text = _("Press {puzzle} to try to win its ending, as a puzzle.")
        lines.append(Sentence(keys.fill(text), "faint", "puzzle"))
    return tuple(lines)
