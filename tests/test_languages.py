import shutil
import textwrap
from string import Formatter

import polib
import pytest

from aces_up.messages import locale
from aces_up.messages.locale import FOLDER, _, languages, ngettext, set_language
from aces_up.messages.names import about, chance, name_of, setting_choices
from aces_up.play.keys.commands import COMMANDS
from aces_up.text.spoken import aloud
from aces_up.tools.translations import source_messages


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
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid), text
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
    cut = _("Row {row} cut your win chance: {before} to {after}.")
    widths = {
        23: [_(command.description) for command in COMMANDS.values()],
        17: [*labels, _("House rules")],
        15: [*map(name_of, [*explained, *choices["theme"]]), _("Automatic")],
        6: ngettext("{count} row", "{count} rows", 12).format(count=12).split(),
        42: [cut.format(row=13, before=chance(0.038), after=chance(0.0001))],
    }
    assert [text for width, texts in widths.items() for text in texts if len(text) > width] == []
    assert [key for key in explained if len(textwrap.wrap(about(key), 38)) > 3] == []


def test_finnish_is_read_out_in_compounds_and_without_signs():
    set_language("fi")
    said = aloud("K♥, 7♥, 10♦: 3,8 % → <0,1 %")
    assert said == "Herttakuningas, herttaseiska, ruutukymppi: 3,8 %, sen jälkeen alle 0,1 %"


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "Pisteet"),
        ({"LANG": "fi_FI.UTF-8", "LC_ALL": "C"}, "Score"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fi_FI"}, "Pisteet"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "sv:fi:en"}, "Pisteet"),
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
