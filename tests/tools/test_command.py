"""`python -m aces_up.tools`."""

import os
import subprocess
import sys

import polib
import pytest
from click.testing import CliRunner

from aces_up.analysis.network import model
from aces_up.analysis.puzzles import GRADES, catalogue, puzzle_of
from aces_up.model.game_kind import GameKind
from aces_up.tools import translations
from aces_up.tools.__main__ import TRAINING_METHODS, tools
from tests.support.puzzles import check


def run(*arguments):
    return CliRunner().invoke(tools, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("game", GameKind)
def test_training_writes_weights_in_the_shape_of_the_shipped_ones(game, tmp_path):
    def shapes(path):
        return {name: values.shape for name, values in model.load(path).items()}

    run("train", "--rules", game, "--rounds", 1, "--games", 3, "--out", tmp_path / "weights.npz")
    assert shapes(tmp_path / "weights.npz") == shapes(TRAINING_METHODS[game].weights_file)


@pytest.mark.skipif(sys.platform != "linux", reason="counts the threads in /proc")
def test_the_trainer_holds_blas_to_one_thread():
    program = "import os, aces_up.tools.training.muon; print(len(os.listdir('/proc/self/task')))"
    env = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", program], env=env, text=True) == "1\n"


def smallest_catalogue(game, path):
    run("puzzles", "--rules", game, "--size", 1, "--out", path)
    return {grade: catalogue.parse(path.read_text(), grade) for grade in GRADES}


def test_a_classic_catalogue_begins_like_the_shipped_one(tmp_path):
    built = smallest_catalogue(GameKind.CLASSIC, tmp_path / "catalogue.txt")
    assert built[1] == catalogue.shipped(1)[:1]
    for grade, (recipe,) in built.items():
        check(puzzle_of(recipe.record(grade)), grade)


def test_a_catalogue_of_firing_squad_is_the_head_of_the_shipped_one(tmp_path):
    built = smallest_catalogue(GameKind.FIRING_SQUAD, tmp_path / "catalogue.txt")
    assert built == {grade: catalogue.shipped(grade, GameKind.FIRING_SQUAD)[:1] for grade in GRADES}


def test_a_new_language_gets_a_catalogue_that_keeps_its_translations(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(translations, "source_messages", lambda: [polib.POEntry(msgid="Deal")])
    assert run("translations", "sv").output == "sv.po: 1 messages to translate\n"
    source = tmp_path / "sv.po"
    source.write_text(source.read_text().replace('"Deal"\nmsgstr ""', '"Deal"\nmsgstr "Ge"'))
    assert run("translations", "sv").output == "sv.po: 0 messages to translate\n"
    assert polib.mofile(str(tmp_path / "sv.mo")).find("Deal").msgstr == "Ge"
