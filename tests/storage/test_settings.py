import pytest

from aces_up.model import storage_errors as troubles
from aces_up.model.settings import PACES, Settings
from aces_up.storage.settings import load_settings, store_setting

CHOICES = {"theme": ["green", "dark"]}
TEXT = '# Öljyä lamppuun\ntheme = "Dark"  # easier at night\nclock = false\n\n[keys]\nundo = "z"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_by_notepad_reads_the_same_and_keeps_its_comments(path, encoding, newline):
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert load_settings(path, CHOICES) == (Settings(theme="dark", clock=False, keys={"undo": "z"}), [])
    store_setting(path, "theme", "green")
    written = path.read_text(encoding="cp1252" if encoding == "cp1252" else "utf-8")
    assert written == TEXT.replace("Dark", "green")


def test_a_setting_is_added_to_a_file_that_ends_in_a_dotted_key_and_no_newline(path):
    path.write_text('keys.undo = "z"')
    store_setting(path, "pace", "choices")
    assert load_settings(path, CHOICES) == (Settings(pace="choices", keys={"undo": "z"}), [])


def test_utf_16_that_is_cut_short_is_reported(path):
    path.write_bytes(TEXT.encode("utf-16")[:-1])
    settings, (found,) = load_settings(path, CHOICES)
    assert (settings, type(found)) == (Settings(), troubles.Unreadable)


def test_a_new_setting_does_not_land_among_the_keys(path):
    store_setting(path, "keys.undo", ["z"])
    store_setting(path, "clock", False)
    assert load_settings(path, CHOICES) == (Settings(clock=False, keys={"undo": ["z"]}), [])


def test_a_bad_value_or_unknown_key_is_named_and_stays_in_the_file(path):
    text = 'theme = "pink"\nclock = "no"\ncolour = 3\nanimations = false\n'
    path.write_text(text)
    assert load_settings(path, CHOICES) == (
        Settings(animations=False),
        [
            troubles.BadSetting("theme", "pink", ("green", "dark")),
            troubles.BadSetting("clock", "no", ("true", "false")),
            troubles.UnknownSetting("colour"),
        ],
    )
    store_setting(path, "animations", True)
    assert path.read_text() == text.replace("false", "true")


@pytest.mark.parametrize(
    ("text", "trouble"),
    [("[keys\n", troubles.Unreadable), ("version = 2\nclock = false", troubles.NewerData)],
)
def test_a_file_that_is_not_understood_is_not_overwritten(path, text, trouble):
    path.write_text(text)
    settings, (found,) = load_settings(path, CHOICES)
    assert (settings, type(found)) == (Settings(), trouble)
    with pytest.raises(trouble):
        store_setting(path, "clock", True)
    assert path.read_text() == text


def test_a_value_that_is_not_toml_costs_only_its_own_line(path):
    path.write_text("theme = dark\nanimations = false\nlevel: easy\nanimations = true\nclock = False")
    assert load_settings(path, CHOICES) == (
        Settings(animations=False),
        [
            troubles.BadLine(1, "theme = dark"),
            troubles.BadLine(3, "level: easy"),
            troubles.RepeatedSetting("animations"),
            troubles.BadLine(5, "clock = False"),
        ],
    )


def test_a_change_keeps_the_mode_of_the_file_and_leaves_a_read_only_one_alone(path, monkeypatch):
    path.write_text(TEXT, encoding="utf-8")
    path.chmod(0o600)
    mode = path.stat().st_mode
    store_setting(path, "theme", "Dark")
    assert path.stat().st_mode == mode
    monkeypatch.setattr("os.access", lambda path, mode: False)  # A file's mode does not stop the superuser.
    with pytest.raises(troubles.SettingsNotSaved):
        store_setting(path, "theme", "green")
    assert path.read_text(encoding="utf-8") == TEXT


def test_a_folder_that_cannot_be_written(path):
    path.write_text("")
    with pytest.raises(troubles.SettingsNotSaved):
        store_setting(path / "settings.toml", "clock", True)


@pytest.mark.parametrize(
    ("text", "pace"),
    [
        ("", "manual"),
        ('pace = "Choices"', "choices"),
        ("auto_discard = true", "discards"),
        ("auto_discard = false", "manual"),
        ('pace = "manual"\nauto_discard = true', "manual"),
    ],
)
def test_the_pace(path, text, pace):
    path.write_text(text)
    assert load_settings(path, {}) == (Settings(pace=pace), [])


def test_an_unknown_pace_is_named(path):
    path.write_text('pace = "fast"')
    assert load_settings(path, {}) == (Settings(), [troubles.BadSetting("pace", "fast", PACES)])


def test_a_bad_line_spares_a_value_of_several_lines(path):
    path.write_text('theme = dark\n[keys]\nundo = [\n  "z",\n]\nundo = [\n  "y",\n]\nhint = i\nredo = "x"')
    assert load_settings(path, CHOICES) == (
        Settings(keys={"undo": ["z"], "redo": "x"}),
        [
            troubles.BadLine(1, "theme = dark"),
            troubles.RepeatedSetting("undo"),
            troubles.BadLine(9, "hint = i"),
        ],
    )
