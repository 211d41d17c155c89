from aces_up.core.moves import Deal
from aces_up.play.derived.prompting import prompt
from aces_up.play.table.events import Play
from aces_up.play.table.state import Profile
from aces_up.text.prompts import SpokenPromptWords, typed_keys
from tests.support.drivers import ReducerDriver


def test_a_prompt_to_discard_names_each_beaten_card():
    def said():
        words = SpokenPromptWords(typed_keys(player.table), with_reminders=False)
        return words.sentences(prompt(player.table))[0].text

    player = ReducerDriver(24, "relaxed", Profile(frozenset({"discard"})))
    assert said() == "Discard 4♣ from pile `1`."
    player.send(*[Play(Deal())] * 4)
    assert said() == "Discard 9♣ from pile `1` or 3♣ from pile `2`."
