import numpy as np

from aces_up.analysis.coach import network
from aces_up.analysis.firing_squad import train
from aces_up.analysis.firing_squad.evaluate import WEIGHTS_FILE


def test_the_same_seed_gives_the_same_weights_in_the_shape_of_the_shipped_ones(tmp_path):
    runs = []
    for number, seed in enumerate("112"):
        path = tmp_path / f"{number}.npz"
        assert train.main(["--rounds", "2", "--games", "4", "--seed", seed, "--out", str(path)]) == 0
        runs.append(network.load(path))
    first, again, other = runs
    for name, shipped in network.load(WEIGHTS_FILE).items():
        assert first[name].shape == shipped.shape
        assert np.array_equal(first[name], again[name])
        assert not np.array_equal(first[name], other[name])


def test_the_targets_of_the_last_lessons_are_real_outcomes():
    tables, unseen, targets = train.self_play(network.load(WEIGHTS_FILE), 20, np.random.default_rng(1))
    assert len(tables) == len(unseen) == len(targets) == 20 * 12
    won, scores = targets[unseen.sum(axis=1) == 4].T
    assert set(won) == {0, 1}
    assert np.array_equal(won, scores == 48)
