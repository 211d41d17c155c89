"""What the coach says: the reason for a hint, and the review of a game."""

from typing import assert_never

from aces_up.analysis import advice, review
from aces_up.core.cards import Card
from aces_up.words.locale import _, ngettext
from aces_up.words.names import chance


def reason(why: advice.Reason) -> str:
    values = {name: getattr(why, name) for name in why.__match_args__}
    labels = {name: value.label for name, value in values.items() if isinstance(value, Card)}
    match why:
        case advice.Beaten():
            return _("Discard {card}: {beater} beats it.").format(**labels)
        case advice.UncoversBeaten():
            return _("Move {card}: it uncovers {uncovered}, which {beater} beats.").format(**labels)
        case advice.UncoversBeater():
            return _("Move {card}: it uncovers {uncovered}, which beats {beaten}.").format(**labels)
        case advice.LeadsToDiscards(discards=count):
            return ngettext(
                "Move {card}: it uncovers {uncovered} and leads to {count} discard.",
                "Move {card}: it uncovers {uncovered} and leads to {count} discards.",
                count,
            ).format(count=count, **labels)
        case advice.AceToGap():
            return _("Move {card}: an ace stays, so only a move frees {uncovered}.").format(**labels)
        case advice.Uncovers():
            return _("Move {card}: it uncovers {uncovered}.").format(**labels)
        case advice.OnlyDeal():
            return _("Deal: no card is beaten, and no move uncovers one.")
        case advice.KeepsGap(gap):
            return _("Deal, and leave pile {pile} empty: no move into it is better.").format(pile=gap + 1)
    assert_never(why)


def prospects(hint: advice.Advice) -> str:
    if hint.trained or hint.chance in (0, 1):
        return _("Chance of a win: {chance}.").format(chance=chance(hint.chance))
    return _("Chance {chance}, not trained for these rules.").format(chance=chance(hint.chance))


def summary(result: review.Review) -> str:
    match result.summary:
        case review.Won():
            return _("You won this deal.")
        case review.Unfinished():
            return _("This game is not over yet.")
        case review.Unwinnable():
            return _("This deal could not be won, however it was played.")
        case review.NeededForesight():
            return _("This deal could be won, but only by knowing the stock.")
        case review.CostlyChoice(decision):
            return _(
                "Move {number} cost the most: the chance of a win fell from {advised} to {played}."
            ).format(
                number=decision.move_number,
                advised=chance(decision.chance_advised),
                played=chance(decision.chance_played),
            )
        case review.CloseCall():
            return _("You made no mistake: a close choice turned out badly.")
        case review.Undecided():
            return _("The solver could not tell whether this deal could be won.")
    assert_never(result.summary)


def scores(result: review.Review) -> list[tuple[str, str]]:
    return [
        (_("Score"), str(result.score)),
        (_("Coach"), str(result.coach_score)),
        (_("Best possible"), "?" if result.best_score is None else str(result.best_score)),
    ]


def remarks(result: review.Review) -> list[str]:
    notes = []
    if result.lost_at:
        notes.append(
            _("Even with the stock in view, no win was possible after move {number}.").format(
                number=result.lost_at
            )
        )
    if not result.trained:
        notes.append(_("The chances are not trained for these rules."))
    if not result.decisions:
        notes.append(_("No turn has offered a real choice."))
    return notes


def decision_table(result: review.Review) -> list[tuple[str, ...]]:
    """A heading, and a row for each decision."""

    def choice(card: Card | None, share: float) -> str:
        return f"{card.label if card else _('deal'):<4}{chance(share):>6}"

    def verdict(decision: review.Decision) -> str:
        if decision.is_mistake:
            return "× " + _("mistake")
        if decision.card_played == decision.card_advised:
            return "✓ " + _("best")
        return "✓ " + (_("as good") if decision.as_advised else _("sound"))

    return [
        (_("Move"), _("Played"), _("Advised"), ""),
        *(
            (
                str(decision.move_number),
                choice(decision.card_played, decision.chance_played),
                choice(decision.card_advised, decision.chance_advised),
                verdict(decision),
            )
            for decision in result.decisions
        ),
    ]


def decision_marks(result: review.Review) -> dict[int, str]:
    """For the graph's axis. Mistakes come last, so that no other mark hides one."""
    decisions = sorted(result.decisions, key=lambda decision: decision.is_mistake)
    return {decision.move_number: "×" if decision.is_mistake else "•" for decision in decisions}


def comparison(decision: review.Decision) -> str:
    def choice(card: Card | None, share: float) -> str:
        return f"{card.label if card else _('deal')} ({chance(share)})"

    played = choice(decision.card_played, decision.chance_played)
    if decision.as_advised:
        return _("Played: {played}. There was nothing better.").format(played=played)
    advised = choice(decision.card_advised, decision.chance_advised)
    return _("Played: {played}. Advised: {advised}.").format(played=played, advised=advised)
