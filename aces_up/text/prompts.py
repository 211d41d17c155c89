"""The words for a `Prompt`, where a listener needs others than the screen shows."""

from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.prompts import PromptWords
from aces_up.play import prompts
from aces_up.play.prompts import NextMove, Prompt
from aces_up.play.state import TableState
from aces_up.text.cards import move_name


def typed_keys(state: TableState) -> KeyNames:
    return KeyNames(state.settings, prefers_characters=True)


class SpokenPromptWords(PromptWords):
    def __init__(self, keys: KeyNames, *, with_reminders: bool) -> None:
        """On a screen a reminder can stay. Heard after every move, it would be a burden."""
        super().__init__(keys)
        self._with_reminders = with_reminders

    def sentences(self, prompt: Prompt) -> Sentences:
        match prompt:
            case prompts.WithReminder(main) if not self._with_reminders:
                return self.sentences(main)
            case prompts.GuideStep(position=position, move=move, is_hinted=True):
                return self._hinted(position, move)
        return super().sentences(prompt)

    def next_move(self, prompt: NextMove) -> str:
        """Where the screen marks the cards that can be played, a listener needs their keys and no more."""
        match prompt:
            case prompts.DiscardPrompt(piles, names_key=False):
                return _("Discard {choice}.").format(choice=self.keys.one_of(piles))
            case prompts.GapPrompt(piles, can_deal=True, has_other_moves=False):
                return _("Move {choice} into the gap, or deal.").format(choice=self.keys.one_of(piles))
            case prompts.GapPrompt(piles, has_other_moves=False):
                return _("Move {choice} into the gap.").format(choice=self.keys.one_of(piles))
            case prompts.DealPrompt(names_key=False, has_other_moves=False):
                return _("Deal.")
        return super().next_move(prompt)

    def _hinted(self, position: Position, move: Move) -> Sentences:
        """For a hint that the screen only marks on the cards."""
        return Sentence(move_name(position, move)), Sentence(self.keys.fill(_("{hint} plays it.")))
