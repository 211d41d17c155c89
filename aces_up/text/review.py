"""The result and the review, read out."""

from aces_up.analysis.review.results import Judgement
from aces_up.core.position import ROWS, Status
from aces_up.messages import challenge, choices, outlook
from aces_up.messages import review as words
from aces_up.messages.accuracy import shown_accuracy
from aces_up.messages.ending import end_panel
from aces_up.messages.locale import _
from aces_up.model.friends_game import FriendsGame
from aces_up.play.table.prompts import GameSummary
from aces_up.play.table.state import TableState
from aces_up.text.prompts import typed_keys


def ending(state: TableState) -> list[str]:
    """The best possible score is left to the review, so that the result need not wait for the solver."""
    if not (judgement := state.analysis.judgement):
        return [sentence.text for sentence in end_panel(state, typed_keys(state))]
    if friend := state.games[-1].friend:
        return _against_friend(state, friend)
    verdict = words.verdict(judgement)
    if judgement.worst:
        verdict += " " + typed_keys(state).fill(_("Press {play} to play it again."))
    return [_result_text(judgement), verdict]


def _against_friend(state: TableState, friend: FriendsGame) -> list[str]:
    lines = [challenge.scores(state, friend)]
    for name, judgement in ((_("You"), state.analysis.judgement), (_("Friend"), state.analysis.friends)):
        if judgement:
            lines.append(f"{name}: {_accuracy_and_mistakes(judgement)}.")
    lines.append(_parting_line(state))
    return [*lines, typed_keys(state).fill(_("Type {share} for a line to send back."))]


def _accuracy_and_mistakes(judgement: Judgement) -> str:
    share = shown_accuracy(judgement)
    mistakes = [
        _("{mistake} in row {row}").format(mistake=choices.severity_name(one.severity), row=one.row)
        for one in judgement.choices
        if one.severity
    ]
    accuracy = [_("Accuracy {share}").format(share=share)] if share else []
    return ", ".join([*accuracy, *(mistakes or [_("no mistakes")])])


def _parting_line(state: TableState) -> str:
    where = challenge.where_games_parted(state)
    if not state.games[-1].parting:
        return where
    return f"{where} {typed_keys(state).fill(_('Press {play} to hear both ways.'))}"


def overview(state: TableState, summary: GameSummary) -> list[str]:
    """The result, how the game went, and what each mistake cost. It keeps the answers back."""
    judgement, found = summary.judgement, summary.review
    lines = [_result_text(judgement)]
    if found and found.best_score is not None:
        lines[0] += f" {_('Best possible {score}').format(score=found.best_score)}."
    if strip := state.mode.row_strip():
        lines.append(outlook.in_words(strip.outlook))
    lines += [" ".join(choices.severity_heading_and_figure(one, with_row=True)) for one in judgement.mistakes]
    if not judgement.mistakes:
        lines.append(words.verdict(judgement))
    if state.games[-1].parting:
        lines.append(_parting_line(state))
    return [*lines, *_luck_and_ways_on(state, summary)]


def closing(state: TableState, summary: GameSummary) -> list[str]:
    """For a player who has gone through the rows."""
    return [
        words.verdict(summary.judgement),
        *_luck_and_ways_on(state, summary),
        _("You are back at your game."),
    ]


def _luck_and_ways_on(state: TableState, summary: GameSummary) -> list[str]:
    """The summary is closed once it has been read, so these name lines that work from the game."""
    keys, lines = typed_keys(state), []
    if found := summary.review:
        lines.append(" ".join([words.luck(found), *words.remarks(found)]).strip())
    if summary.row_to_open:
        lines.append(keys.fill(_("To play row {row} again, type {review} {row}."), row=summary.row_to_open))
    if summary.judgement.status is Status.LOST:
        lines.append(keys.fill(_("To hear the best line, type {best_line}.")))
    if summary.has_ending_puzzle:
        text = _("To try to win the ending as a puzzle, type {review} {row} and then {puzzle}.")
        lines.append(keys.fill(text, row=ROWS))
    return lines


def _result_text(judgement: Judgement) -> str:
    says_par = judgement.status is not Status.PLAYING and judgement.par != judgement.score
    figures = [_("Par {score}").format(score=judgement.par)] if says_par else []
    if share := shown_accuracy(judgement):
        figures.append(_("Accuracy {share}").format(share=share))
    return " ".join([words.final_result(judgement), *(f"{figure}." for figure in figures)])
