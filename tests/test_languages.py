import shutil
from string import Formatter

import polib
import pytest

from aces_up.words import locale
from aces_up.words.locale import FOLDER, _, languages, set_language
from tests.support.catalogue import source_messages


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


@pytest.mark.parametrize("code", languages()[1:])
def test_no_message_is_missing_or_stale(code):
    catalogue = polib.pofile(str(FOLDER / f"{code}.po"))
    assert set(map(key, catalogue)) == set(map(key, source_messages())), (
        f"python -m tests.support.catalogue {code}"
    )
    for entry in catalogue:
        assert entry.translated(), entry.msgid
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid), text
            assert entry.msgctxt != "five letters" or len(text) <= 5


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "Pisteet"),
        ({"LANG": "fi_FI.UTF-8", "LC_ALL": "C"}, "Score"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fi_FI"}, "Pisteet"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "sv:fi:en"}, "Pisteet"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "en:fi"}, "Score"),
        ({"LANG": "de_DE"}, "Score"),
    ],
)
def test_the_language_follows_the_locale_variables(monkeypatch, variables, word):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    set_language("auto")
    assert _("Score") == word


def test_a_new_language_is_one_new_file(monkeypatch, tmp_path):
    shutil.copy(FOLDER / "fi.po", tmp_path / "et.po")
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setenv("LANG", "et_EE.UTF-8")
    set_language("auto")
    assert (languages(), _("Score")) == (["en", "et"], "Pisteet")
