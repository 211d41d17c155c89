import re
import shutil
import textwrap
from string import Formatter

import polib
import pytest

from aces_up.messages import locale
from aces_up.messages.locale import FOLDER, _, languages, ngettext, set_language
from aces_up.messages.names import about, chance, name_of, setting_choices
from aces_up.play.keys.commands import COMMANDS
from aces_up.text.spoken import aloud, place_in_series
from aces_up.tools.translations import source_messages
from aces_up.tui.drawing.wrapping import wrap


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


@pytest.mark.parametrize("code", languages()[1:])
def test_no_message_is_missing_or_stale(code):
    catalogue = polib.pofile(str(FOLDER / f"{code}.po"))
    assert set(map(key, catalogue)) == set(map(key, source_messages())), (
        f"python -m aces_up.tools translations {code}"
    )
    for entry in catalogue:
        assert entry.translated(), entry.msgid
        for form, text in (entry.msgstr_plural or {None: entry.msgstr}).items():
            is_singular = form == 0  # It may say "one" in the case that its sentence needs.
            filled = f"{text} {{count}}" if is_singular and "{count}" in entry.msgid else text
            assert placeholders(filled) == placeholders(entry.msgid), text
            assert entry.msgctxt != "five letters" or len(text) <= 5


@pytest.mark.parametrize("source", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_the_compiled_catalogue_is_up_to_date(source):
    is_up_to_date = source.with_suffix(".mo").read_bytes() == polib.pofile(str(source)).to_binary()
    assert is_up_to_date, f"python -m aces_up.tools translations {source.stem}"


@pytest.mark.parametrize("code", languages())
def test_the_words_fit_the_smallest_window(code):
    set_language(code)
    choices = setting_choices()
    explained = [*choices["house_rules"], *choices["pace"]]
    labels = [_("Pace"), _("Theme"), _("Four-colour deck"), _("Language"), _("Clock"), _("Animations")]
    widths = {
        23: [_(command.description) for command in COMMANDS.values()],
        17: [*labels, _("House rules")],
        15: [*map(name_of, [*explained, *choices["theme"]]), _("Automatic")],
        6: ngettext("{count} row", "{count} rows", 12).format(count=12).split(),
    }
    assert [text for width, texts in widths.items() for text in texts if len(text) > width] == []
    assert [key for key in explained if len(textwrap.wrap(about(key), 38)) > 3] == []


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("K♥, 7♥, 10♦: <0,1 %", "Herttakuningas, herttaseiska, ruutukymppi: alle 0,1 %"),
        ("10♣ kaataa kortin 9♣.", "Ristikymppi kaataa ristiysin."),
        ("Korttia K♠ ei voi heittää pois.", "Patakuningasta ei voi heittää pois."),
        ("Lainaa varapaikkaa kortille 2♦.", "Lainaa varapaikkaa ruutukakkoselle."),
        ("tulos 41/48, tehtävä 2/3", "tulos 41 pistettä 48:sta, tehtävä 2 kolmesta"),
    ],
)
def test_finnish_is_read_out_in_inflected_words_and_without_signs(shown, said):
    set_language("fi")
    assert aloud(shown) == said


def test_finnish_counts_a_series_in_ordinals_and_keeps_a_percentage_on_one_line():
    set_language("fi")
    assert place_in_series(1, 5) == "ensimmäinen viidestä"
    assert wrap(f"laski {chance(0.94)}", 8) == ["laski", "94\N{NO-BREAK SPACE}%"]


def test_aloud_no_finnish_sentence_keeps_the_word_for_card_before_a_cards_name():
    set_language("fi")
    for entry in polib.pofile(str(FOLDER / "fi.po")):
        for text in (entry.msgstr, *entry.msgstr_plural.values()):
            for word in re.findall(r"(kort\w+) \{(?:card|ace|beaten|beater|other)\}", text, re.IGNORECASE):
                assert word not in aloud(f"{word} 9♣"), text


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "Pisteet"),
        ({"LANG": "fi_FI.UTF-8", "LC_ALL": "C"}, "Score"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fi_FI"}, "Pisteet"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "xx:fi:en"}, "Pisteet"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "en:fi"}, "Score"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "fi", "LC_ALL": "C"}, "Score"),
        ({"LANG": "POSIX", "LANGUAGE": "fi"}, "Score"),
        ({"LANG": "de_DE"}, "Score"),
    ],
)
def test_the_language_follows_the_locale_variables(monkeypatch, variables, word):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    set_language("auto")
    assert _("Score") == word


def test_a_new_language_needs_only_its_catalogue(monkeypatch, tmp_path):
    shutil.copy(FOLDER / "fi.mo", tmp_path / "et.mo")
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setenv("LANG", "et_EE.UTF-8")
    set_language("auto")
    assert (languages(), _("Score")) == (["en", "et"], "Pisteet")
