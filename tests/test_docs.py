"""The examples in the README and the docs are run, and their tables are held to the code."""

import doctest
import io
import os
import re
import shutil
import subprocess
import sysconfig
from dataclasses import replace
from pathlib import Path

import pytest

from aces_up.formats.records import read_record
from aces_up.messages.names import setting_choices
from aces_up.model.settings import Settings
from aces_up.play.commands import COMMANDS
from aces_up.play.keymap import keymap_for
from aces_up.storage.paths import settings_path
from aces_up.storage.settings import load_settings

DEFAULT_KEYS = {name: command.keys for name, command in COMMANDS.items()}
ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}


def blocks(kind):
    found = [
        block for text in PAGES.values() for block in re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)
    ]
    assert found
    return found


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(
    "example",
    [example for block in blocks("console") for example in block.split("$ ")[1:]],
    ids=lambda text: text[:30],
)
def test_shell_example(example):
    command, _, expected = example.partition("\n")
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    ran = subprocess.run(["bash", "-c", command], env=env, capture_output=True, encoding="utf-8")
    assert doctest.OutputChecker().check_output(expected, ran.stdout + ran.stderr, doctest.ELLIPSIS), ran


def test_python_examples():
    for block in blocks("python"):
        exec(block, {})
    for block in blocks("pycon"):
        example = doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0


def test_example_records():
    assert all(read_record(io.BytesIO(block.encode())).moves for block in blocks("record"))


def test_the_example_settings_are_the_defaults(home):
    home.mkdir()
    settings_path().write_text(blocks("toml")[0], encoding="utf-8")
    settings, errors = load_settings(settings_path(), setting_choices())
    assert (replace(settings, keys={}), errors) == (Settings(), [])
    assert keymap_for(settings).keys == DEFAULT_KEYS


def test_the_table_of_controls_has_every_key():
    rows = re.findall(r"^\| (`.+?`) \| `(\w+)` \|", PAGES[ROOT / "docs/playing.md"], re.MULTILINE)
    assert {name: tuple(keys.replace("`", "").split()) for keys, name in rows} == DEFAULT_KEYS


def test_links_lead_somewhere():
    links = [
        (path, link) for path, text in PAGES.items() for link in re.findall(r"\]\((?!http)([^)#]+)", text)
    ]
    assert [link for path, link in links if not (path.parent / link).exists()] == []


def test_no_page_has_a_placeholder():
    assert [word for text in PAGES.values() for word in re.findall(r"^[A-Z]{4,}$", text, re.MULTILINE)] == []
