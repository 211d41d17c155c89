"""Runs the examples in the README and the docs, follows their links, and compares them with the code."""

import doctest
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from aces_up.analysis.review.habits import Habit
from aces_up.cli.group import aces_up
from aces_up.formats.records import read_record
from aces_up.messages.names import setting_choices
from aces_up.model.settings import Settings
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.keymap import keymap_for
from aces_up.storage.paths import settings_path
from aces_up.storage.settings import load_settings
from tests.support.games import THROWN_AWAY
from tests.support.history import save_games, with_mistakes

DEFAULT_KEYS = {name: command.keys for name, command in COMMANDS.items()}
ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}
REFERENCE = PAGES[ROOT / "docs/commands.md"]
needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")


def blocks(kind):
    found = [
        block for text in PAGES.values() for block in re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)
    ]
    assert found
    return found


def run_in_bash(script, folder=None):
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    return subprocess.run(["bash", "-ec", script], env=env, cwd=folder, capture_output=True, encoding="utf-8")


def without_code_blocks(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def anchors(page):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.+)", without_code_blocks(PAGES[page]), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    """Yields the file and the anchor of every link within the project."""
    for page, text in PAGES.items():
        for link in re.findall(r"\]\((?!http)([^)]+)\)", without_code_blocks(text)):
            file, _, anchor = link.partition("#")
            yield Path(os.path.normpath(page.parent / file)) if file else page, anchor


def subcommands():
    context = click.Context(aces_up)
    return {name: aces_up.get_command(context, name) for name in aces_up.list_commands(context)}


def flags_of(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("--")}


def keys_in(value):
    """The keys of a JSON value, at any depth."""
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item)}
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return set()


@needs_bash
@pytest.mark.parametrize(
    "example",
    [example for block in blocks("console") for example in block.split("$ ")[1:]],
    ids=lambda text: text[:30],
)
def test_shell_example(example):
    command, _, expected = example.partition("\n")
    ran = run_in_bash(command)
    assert doctest.OutputChecker().check_output(expected, ran.stdout + ran.stderr, doctest.ELLIPSIS), ran


@needs_bash
def test_moving_to_a_new_computer(tmp_path):
    save_games(with_mistakes())
    export, import_ = next(block for block in blocks("sh") if "history.json" in block).splitlines()
    script = f"{export}\nexport ACES_UP_HOME=new\n{import_}\naces-up stats --json"
    ran = run_in_bash(script, tmp_path)
    assert json.loads(ran.stdout.splitlines()[-1])["played"] == 1


def test_commands_in_the_text_have_the_flags_that_they_use():
    spans = [span for text in PAGES.values() for span in re.findall(r"`(aces-up [^`]+)`", text)]
    assert spans
    commands = subcommands()
    for line in (part for span in spans for part in span.split("|")):
        _, *words = shlex.split(line)
        name = "play" if words[0].startswith("-") or words[0] == "COMMAND" else words[0]
        known = flags_of(commands[name]) | {"--help", "--version", "--debug"}
        assert {word for word in words if word.startswith("--")} <= known, line


def test_modules_that_the_docs_run_exist():
    modules = {name for text in PAGES.values() for name in re.findall(r"python -m ([a-z_.]+\w)[ `]", text)}
    assert modules
    assert [name for name in modules if not find_spec(name)] == []


def test_the_reference_has_every_command_and_flag():
    for name, command in subcommands().items():
        rows = re.findall(rf"^\| `\[?{name}\b.*", REFERENCE, re.MULTILINE)
        assert rows, name
        explained_once = {"--json", "--lang", "--last-first", "--help"}
        assert flags_of(command) - explained_once <= set(re.findall(r"--[\w-]+", "".join(rows))), name


@pytest.mark.parametrize(
    "line",
    [
        "deal --deal 24",
        "replay -",
        "export --all",
        "import -",
        "stats",
        "solve --deal 2",
        "hint -",
        "review -",
        "simulate --deals 1-2 --jobs 1",
        "puzzle --grade 1",
    ],
)
def test_the_reference_has_every_json_key(line):
    save_games(with_mistakes())
    record = "deal: 24" if line == "hint -" else str(THROWN_AWAY)
    ran = CliRunner().invoke(aces_up, [*line.split(), "--json"], input=record, catch_exceptions=False)
    printed = json.loads(ran.stdout.splitlines()[0])
    if "saved" in printed:
        printed["saved"] = None  # Its keys are the database's columns, which only `import` reads.
    documented = set(re.findall(r'[`"](\w+)[`"]', REFERENCE)) | {habit.value for habit in Habit}
    assert {key for key in keys_in(printed) if not key.isdigit()} - documented == set()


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
    rows = re.findall(r"^\| (`.+?`) \| `(\w+)` ", PAGES[ROOT / "docs/playing.md"], re.MULTILINE)
    documented = {name: tuple(keys.replace("`", "").split()) for keys, name in rows}
    piles = {f"pile_{key}": (key,) for key in documented.pop("pile_1")}  # The four piles share a row.
    assert documented | piles == DEFAULT_KEYS


def test_links_lead_somewhere():
    assert [file for file, _ in links() if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links() if anchor and anchor not in anchors(file)] == []


def test_every_page_and_picture_is_linked():
    files = {*ROOT.glob("docs/**/*.md"), *ROOT.glob("screenshots/*")}
    assert files - {file for file, _ in links()} == set()
