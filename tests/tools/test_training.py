import numpy as np
import pytest

from aces_up.analysis.fast.piles import swept
from aces_up.analysis.network import model
from aces_up.analysis.network.features import extract_features
from aces_up.analysis.network.model import CLASSIC_WEIGHTS, SCORE_SPREAD, ForwardPass
from aces_up.tools.training import classic, firing_squad, fitting, learning
from aces_up.tools.training.classic import estimates


def last_round(method, games):
    weights = model.load(method.weights_file)
    return method.self_play(weights, fitting.Round(games, rounds_done=1, total=1), np.random.default_rng(1))


@pytest.fixture(scope="module")
def examples():
    return last_round(classic.METHOD, games=40)


def test_examples_are_boards_before_a_deal(examples):
    assert {int(count) for count in examples.unseen.sum(axis=1)} == set(range(4, 52, 4))
    for board, unseen, (chance, _) in zip(*examples, strict=True):
        assert swept(board) == board
        assert not unseen[list(b"".join(board))].any()
        assert 0 <= chance <= 1


def test_a_board_has_the_very_same_value_alone_and_in_a_batch(examples):
    """This holds for any numpy, since the saved weights are coarse enough that no sum is rounded."""
    weights, boards, unseen = model.load(CLASSIC_WEIGHTS), examples.boards[::5], examples.unseen[::5]
    together = ForwardPass(weights, extract_features(boards, unseen))
    for index, board in enumerate(boards):
        alone = ForwardPass(weights, extract_features([board[::-1]], unseen[index : index + 1]))
        assert (alone.log_odds[0], alone.scores[0]) == (together.log_odds[index], together.scores[index])


def test_no_sum_is_large_enough_for_float64_to_round_it(examples):
    """With all weights made positive, a layer's result is an upper bound on each of its partial sums."""
    weights, features = model.load(CLASSIC_WEIGHTS), extract_features(examples.boards, examples.unseen)
    positive = {name: abs(values) for name, values in weights.items()}
    assert ForwardPass(positive, features).boards.max() < 2**53 / model.WEIGHT_SCALE**3
    assert (ForwardPass(weights, features).boards @ positive["output"]).max() < 2**53 / model.WEIGHT_SCALE**4


def test_gradients_match_small_changes_of_the_weights(examples):
    rng, features = np.random.default_rng(2), extract_features(examples.boards[::20], examples.unseen[::20])
    weights = {name: values.astype(float) for name, values in learning.untrained(features, rng).items()}
    errors = rng.normal(size=(len(features.boards), 2))

    def loss(weights):
        run = ForwardPass(weights, features)
        return run.log_odds @ errors[:, 0] + run.scores @ errors[:, 1] / SCORE_SPREAD

    gradients = learning.gradients(ForwardPass(weights, features), errors)
    for name, values in weights.items():
        nudge = rng.normal(0, 1e-8, values.shape)
        change = loss(weights | {name: values + nudge}) - loss(weights)
        assert change == pytest.approx((gradients[name] * nudge).sum(), rel=0.01)


def test_a_short_training_comes_nearer_to_the_coach(examples):
    features = extract_features(examples.boards, examples.unseen)
    scores = estimates(ForwardPass(model.load(CLASSIC_WEIGHTS), features))[:, 1]
    misses = [
        abs(ForwardPass(weights, features).scores - scores).mean()
        for weights in fitting.train(classic.METHOD, 15, 200, seed=1)
    ]
    assert misses[-1] < 0.7 * misses[0]


def test_the_last_targets_of_firing_squad_are_real_outcomes():
    boards, unseen, targets = last_round(firing_squad.METHOD, games=20)
    assert len(boards) == len(unseen) == len(targets) == 20 * 12
    won, scores = targets[unseen.sum(axis=1) == 4].T
    assert set(won) == {0, 1}
    assert np.array_equal(won, scores == 48)


@pytest.mark.parametrize("method", [classic.METHOD, firing_squad.METHOD], ids=["classic", "firing-squad"])
def test_the_seed_decides_the_weights(method):
    def trained(seed):
        *_, weights = fitting.train(method, rounds=2, games=4, seed=seed)
        return {name: values.tolist() for name, values in weights.items()}

    assert trained(1) == trained(1) != trained(2)
