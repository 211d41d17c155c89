import string

import pytest

from aces_up.play.keys.key_names import key_named
from aces_up.play.keys.layouts import layout_equivalents


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *[(" Esc ", "escape"), ("RETURN", "enter"), ("Ctrl+Z", "ctrl+z"), ("f12", "f12"), ("D", "D")],
        *[("ctrl+shift+left", "ctrl+shift+left"), ("ö", "ö"), ("question_mark", "?"), ("comma", ",")],
        *[("plus", "+"), ("plus_sign", "+"), ("hyphen_minus", "-"), ("less_than_sign", "<"), ("at", "@")],
    ],
)
def test_a_key_has_one_spelling(text, key):
    assert key_named(text) == key


def test_every_character_stands_for_itself():
    characters = list(string.ascii_letters + string.digits + string.punctuation)
    assert list(map(key_named, characters)) == characters


@pytest.mark.parametrize(
    "text", ["", " ", "dd", "f13", "alt+d", "ctrl+c", "ctrl+q", "ctrl+m", "\x1b", "null"]
)
def test_what_cannot_be_bound(text):
    assert key_named(text) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param("DUHQ", "duhq", id="Caps Lock"),
        pytest.param("&é\"'(", "12345", id="French"),
        pytest.param("ěščř", "2345", id="Czech"),
        pytest.param("вгрйфть", "duhqanm", id="Russian"),
        pytest.param("і", "s", id="Ukrainian"),
        pytest.param("δθηανμ", "duhanm", id="Greek"),
        pytest.param("גוישמצ", "duhanm", id="Hebrew"),
        pytest.param("يعاضشىة١٢٣٤", "duhqanm1234", id="Arabic"),
        pytest.param("ㅇㅕㅗㅂㅁㅜㅡ", "duhqanm", id="Korean"),
    ],
)
def test_a_key_stands_in_for_the_one_in_its_place(typed, meant):
    assert "".join(layout_equivalents(key)[0] for key in typed) == meant


def test_caps_lock_is_undone_before_the_layout():
    assert layout_equivalents("В") == ("в", "d")
    assert layout_equivalents("É")[:2] == ("é", "2")


def test_with_ctrl():
    assert layout_equivalents("ctrl+с") == ("ctrl+c",)
    assert layout_equivalents("ctrl+я") == ("ctrl+z",)


@pytest.mark.parametrize("key", ["d", "1", "+", "/", ";", "?", "ö", "space", "ctrl+z", "ctrl+left", " ", ""])
def test_keys_that_stand_in_for_none(key):
    assert layout_equivalents(key) == ()
