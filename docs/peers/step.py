"""Nanoseconds for one training step in scikit-learn and in ./perceptron-lab, on the same rows.

The cost of starting and of reading the rows cancels, as a short run's time is taken from a long one's.
"""
import json
import subprocess
import tempfile
import timeit
import warnings

import numpy as np
from sklearn.linear_model import Perceptron, SGDRegressor

STEPS = 30_000_000


def theirs(rule, table, _, epochs):
    shared = {"max_iter": epochs, "eta0": 0.01, "tol": None, "shuffle": False}
    learner = Perceptron(**shared) if rule == "perceptron" else SGDRegressor(learning_rate="constant", penalty=None, **shared)
    learner.fit(np.ascontiguousarray(table[:, :2]), table[:, 2])
    return [learner.intercept_[0], *learner.coef_.flat]


def ours(rule, _, path, epochs):
    flags = f"--book scikit-learn --rule {rule} --rate 0.01 --epochs {epochs} --no-early-stop --trace none --format json"
    return json.loads(subprocess.check_output(["./perceptron-lab", "train", path, *flags.split()]))["weights"][0]


def step_time(train, rule, table, path):
    short, long = (min(timeit.repeat(lambda: train(rule, table, path, epochs), number=1, repeat=3)) for epochs in (1, 1 + STEPS // len(table)))
    return 1e9 * (long - short) / STEPS


warnings.filterwarnings("ignore")
for rows in (100, 100_000):
    noise, target = np.random.default_rng(1).standard_normal((rows, 2)), np.random.default_rng(2).choice((-1, 1), rows)
    table = np.column_stack((noise[:, 0] + 1.5 * target, noise[:, 1], target))
    with tempfile.NamedTemporaryFile() as file:
        np.savetxt(file.name, table, delimiter=",", fmt="%.17g")
        for rule in ("perceptron", "adaline"):
            np.testing.assert_allclose(ours(rule, table, file.name, 20), theirs(rule, table, None, 20), atol=1e-6)
            peer, own = (step_time(train, rule, table, file.name) for train in (theirs, ours))
            print(f"{rule}, {rows} rows: scikit-learn {peer:.1f} ns, Perceptron Lab {own:.1f} ns, {peer / own:.1f} times")
