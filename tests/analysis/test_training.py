import subprocess
import sys

import numpy as np
import pytest

from aces_up.analysis.coach import network
from aces_up.analysis.coach.features import describe
from aces_up.analysis.coach.network import SCORE_SPREAD, Pass
from aces_up.analysis.fast.piles import swept
from aces_up.analysis.training import train
from aces_up.analysis.training.selfplay import estimates, self_play


@pytest.fixture(scope="module")
def lessons():
    return self_play(network.load(), 40, train.LAST_TRACE, np.random.default_rng(1))


def test_lessons_are_tables_before_a_deal(lessons):
    assert {int(count) for count in lessons.unseen.sum(axis=1)} == set(range(4, 52, 4))
    for table, unseen, (chance, _) in zip(*lessons, strict=True):
        assert swept(table) == table
        assert not unseen[list(b"".join(table))].any()
        assert 0 <= chance <= 1


def test_a_table_has_the_very_same_value_alone_and_in_a_batch(lessons):
    """This holds for any numpy, since the saved weights are coarse enough that no sum is rounded."""
    weights, tables, unseen = network.load(), lessons.tables[::5], lessons.unseen[::5]
    together = Pass(weights, describe(tables, unseen))
    for index, table in enumerate(tables):
        alone = Pass(weights, describe([table[::-1]], unseen[index : index + 1]))
        assert (alone.log_odds[0], alone.scores[0]) == (together.log_odds[index], together.scores[index])


def test_no_sum_can_outgrow_the_bits_that_float64_has_to_spare(lessons):
    """With its weights made positive, a layer's result bounds each partial sum on the way to it."""
    weights, features = network.load(), describe(lessons.tables, lessons.unseen)
    positive = {name: abs(values) for name, values in weights.items()}
    assert Pass(positive, features).tables.max() < 2**53 / network.GRAIN**3
    assert (Pass(weights, features).tables @ positive["output"]).max() < 2**53 / network.GRAIN**4


def test_gradients_match_small_changes_of_the_weights(lessons):
    rng, features = np.random.default_rng(2), describe(lessons.tables[::20], lessons.unseen[::20])
    weights = {name: values.astype(float) for name, values in network.untrained(features, rng).items()}
    errors = rng.normal(size=(len(features.tables), 2))

    def loss(weights):
        run = Pass(weights, features)
        return run.log_odds @ errors[:, 0] + run.scores @ errors[:, 1] / SCORE_SPREAD

    gradients = Pass(weights, features).gradients(errors)
    for name, values in weights.items():
        nudge = rng.normal(0, 1e-8, values.shape)
        change = loss(weights | {name: values + nudge}) - loss(weights)
        assert change == pytest.approx((gradients[name] * nudge).sum(), rel=0.01)


def test_a_short_training_comes_nearer_to_the_coach(lessons):
    features = describe(lessons.tables, lessons.unseen)
    scores = estimates(Pass(network.load(), features))[:, 1]
    misses = [abs(Pass(weights, features).scores - scores).mean() for weights in train.train(15, 200, seed=1)]
    assert misses[-1] < 0.7 * misses[0]


def test_the_seed_decides_the_weights(tmp_path):
    def trained(seed):
        path = tmp_path / "weights.npz"
        train.main(["--rounds", "2", "--games", "20", "--seed", seed, "--out", str(path)])
        return {name: values.tolist() for name, values in network.load(path).items()}

    assert trained("1") == trained("1") != trained("2")


def test_the_released_command_still_trains(tmp_path):
    path = tmp_path / "weights.npz"
    options = ["--rounds", "1", "--games", "5", "--out", str(path)]
    subprocess.run([sys.executable, "-m", "aces_up.analysis.coach.train", *options], check=True)
    assert network.load(path).keys() == network.load().keys()
