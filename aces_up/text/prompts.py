"""The words for a `Prompt`, where a screen reader needs different ones from the screen."""

from aces_up.analysis.lessons.course import Lesson
from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.messages.choices import numbered_steps
from aces_up.messages.keys import KeyNames, Sentence, Sentences, either
from aces_up.messages.lessons import task
from aces_up.messages.locale import _
from aces_up.messages.names import name_of
from aces_up.messages.prompts import PromptWords
from aces_up.messages.review_table import way_heading
from aces_up.play.table import prompts
from aces_up.play.table.prompts import NextMove, Prompt
from aces_up.play.table.state import Notice, TableState
from aces_up.text.cards import move_name


def typed_keys(state: TableState) -> KeyNames:
    return KeyNames(state.settings, prefers_characters=True)


class SpokenPromptWords(PromptWords):
    def __init__(self, keys: KeyNames, *, with_reminders: bool) -> None:
        """A reminder can stay on a screen, but would be tiresome to hear after every move."""
        super().__init__(keys)
        self._with_reminders = with_reminders

    def sentences(self, prompt: Prompt) -> Sentences:
        match prompt:
            case prompts.WithReminder(main) if not self._with_reminders:
                return self.sentences(main)
            case prompts.GuideStep(position=position, move=move, is_hinted=True):
                return self._hint_sentences(position, move)
            case prompts.LessonTask(position=position, has_moved=True):
                return (Sentence(task(position, self.keys)),)
            case prompts.ReviewedRow(choice=choice) if choice:
                return *super().sentences(prompt), Sentence(self.keys.fill(_("Press {hint} for the answer.")))
            case prompts.NoticePrompt(Notice.GAMES_ARE_UNJUDGED):
                # Here the menu's key alone would start a new game.
                text = _(
                    "The coach is still reviewing your earlier games. "
                    "Type {new} {word} in a moment to find your mistakes."
                )
                return (Sentence(self.keys.fill(text, word=name_of("mistakes").lower())),)
            case prompts.DailyFiveFinished(result) | prompts.DailyFiveSolved(result) if result.is_finished:
                # The line to share has no full stop, since on the screen it stands alone.
                shared_line, *rest = super().sentences(prompt)
                return Sentence(f"{shared_line.text}."), *rest
            case prompts.AdvicePrompt():  # The solver's verdict may have been heard, though it is gone.
                return super().sentences(prompt._replace(win_is_known=True))
            case prompts.WayPrompt():
                return self._way_sentences(prompt)
            case prompts.PuzzleTurn(position) | prompts.LessonTask(Lesson(habit=None), position=position) if (
                position.uncovering
            ):
                return *super().sentences(prompt), Sentence(self._what_moves_uncover(position))
        return super().sentences(prompt)

    def next_move(self, prompt: NextMove) -> str:
        said = self._keys_to_press(prompt)
        if isinstance(prompt, prompts.GapPrompt) and prompt.piles:
            return f"{said} {self._what_moves_uncover(prompt.position)}"
        return said

    def _keys_to_press(self, prompt: NextMove) -> str:
        """Where the screen marks the cards that can be played, a listener needs to hear which they are."""
        match prompt:
            case prompts.DiscardPrompt(piles, cards, names_key=False):
                discards = [
                    _("{card} from pile {key}").format(card=card.label, key=self.keys.one_of([pile]))
                    for pile, card in zip(piles, cards, strict=True)
                ]
                return _("Discard {choice}.").format(choice=either(discards))
            case prompts.GapPrompt(piles, can_deal=True, has_other_moves=False):
                return _("Move from pile {choice} into the gap, or deal.").format(
                    choice=self.keys.one_of(piles)
                )
            case prompts.GapPrompt(piles, has_other_moves=False):
                return _("Move from pile {choice} into the gap.").format(choice=self.keys.one_of(piles))
            case prompts.DealPrompt(names_key=False, has_other_moves=False):
                return _("Deal.")
        return super().next_move(prompt)

    def _what_moves_uncover(self, position: Position) -> str:
        """What each move into the gap would uncover, which the screen shows under the top cards."""
        text = _("Moving from {key} uncovers {card}.")
        return " ".join(
            text.format(key=self.keys.one_of([pile]), card=position.piles[pile][-2].label)
            for pile in position.uncovering
        )

    def _way_sentences(self, way: prompts.WayPrompt) -> Sentences:
        steps = (Sentence(line) for line in numbered_steps(way.progress.steps))
        keys = _("Press {compare} to hear the other way, or {play} to go on.")
        if not (way.choice or way.against_friend):
            keys = _("Press {play} to go on.")
        elif way.choice and way.choice.is_mistake and way.choice.habit and way.played_is_the_players:
            keys += " " + _("Press {guide} for the lesson on this habit.")
        return *way_heading(way), *steps, Sentence(self.keys.fill(keys))

    def _hint_sentences(self, position: Position, move: Move) -> Sentences:
        """For a hint that the screen only marks on the cards."""
        return Sentence(move_name(position, move)), Sentence(self.keys.fill(_("Press {hint} to play it.")))
