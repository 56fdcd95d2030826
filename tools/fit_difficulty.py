"""Fit the difficulty model to people's solve times, and cross-validate it (docs/difficulty.md).

Needs NumPy and SciPy, and Matplotlib for --plot.
"""

import argparse
import csv
import json
import subprocess
from dataclasses import dataclass
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from difficulty_features import Hand, hand_features, solutions, tree_features
from numpy.typing import NDArray
from scipy.stats import norm, rankdata, spearmanr

Floats = NDArray[np.float64]
Rows = NDArray[np.bool_]

MOST_FEATURES, KEPT_FEATURES, RIDGE = 60, 40, 0.3
FOLDS, REPEATS = 10, 3
PERCENTILES = [1, *range(5, 100, 5), 99]


class Table:
    """A row for each solution tree of each hand, a column for each feature."""

    def __init__(self, hands: list[Hand]) -> None:
        trees = [
            (row, tree) for row, hand in enumerate(hands) for tree in solutions(hand)
        ]
        rows = [
            dict(tree_features(tree, hands[row])) | hand_features(hands[row])
            for row, tree in trees
        ]
        self.names = list(rows[0])
        self.values = np.array(
            [[float(row[name]) for name in self.names] for row in rows]
        )
        self.hand = np.array([row for row, _ in trees])
        self.starts = np.flatnonzero(np.diff(self.hand, prepend=-1))

    def scores(self, columns: list[int], weights: Floats) -> tuple[Floats, Floats]:
        """Each hand's -ln(sum of exp(-cost)), and each tree's share of that sum."""
        ease = np.exp(-self.values[:, columns] @ weights)
        total = np.add.reduceat(ease, self.starts)
        return -np.log(total), ease / total[self.hand]

    def means(self, columns: list[int] | slice, shares: Floats) -> Floats:
        """The slope of each hand's score in each weight."""
        return np.add.reduceat(self.values[:, columns] * shares[:, None], self.starts)


@dataclass
class Model:
    """goal = terms[0] + terms[1] * score, where the score has the weights terms[2:]."""

    columns: list[int]
    terms: Floats


class Fitter:
    """Sees the goals of the rows in `train` alone."""

    def __init__(self, table: Table, goal: Floats, train: Rows) -> None:
        self.table, self.goal, self.train = table, goal[train], train

    def linearize(self, model: Model) -> tuple[Floats, Floats, Floats]:
        """The errors and their slopes, the ridge among them, and the trees' shares."""
        offset, scale, weights = model.terms[0], model.terms[1], model.terms[2:]
        scores, shares = self.table.scores(model.columns, weights)
        slopes = np.c_[
            np.ones(len(scores)),
            scores,
            scale * self.table.means(model.columns, shares),
        ]
        ridge = np.sqrt(RIDGE) * np.eye(len(model.terms))[2:]
        errors = np.r_[
            self.goal - offset - scale * scores[self.train], -ridge @ model.terms
        ]
        return errors, np.r_[slopes[self.train], ridge], shares

    def fit(self, model: Model) -> Model:
        """Damped Gauss-Newton."""
        for _ in range(30):
            errors, slopes, _ = self.linearize(model)
            change = np.linalg.solve(slopes.T @ slopes, slopes.T @ errors)
            model = Model(
                model.columns, model.terms + change / max(1, np.abs(change).max())
            )
            if np.abs(change).max() < 0.01:
                break
        return model

    def grow(self, model: Model) -> Model:
        """Adds the feature that explains most of the error."""
        errors, slopes, shares = self.linearize(model)
        others = model.terms[1] * self.table.means(slice(None), shares)[self.train]
        others = np.r_[others, np.zeros((len(model.columns), others.shape[1]))]
        others -= slopes @ np.linalg.solve(slopes.T @ slopes, slopes.T @ others)
        gains = (others.T @ errors) ** 2 / ((others**2).sum(axis=0) + RIDGE)
        gains[model.columns] = -1
        return self.fit(
            Model([*model.columns, int(gains.argmax())], np.r_[model.terms, 0])
        )

    def prune(self, model: Model) -> Model:
        """Drops the feature that is missed least."""
        _, slopes, _ = self.linearize(model)
        losses = model.terms**2 / np.diag(np.linalg.inv(slopes.T @ slopes))
        worst = int(losses[2:].argmin())
        columns = model.columns[:worst] + model.columns[worst + 1 :]
        return self.fit(Model(columns, np.delete(model.terms, worst + 2)))

    def select(self) -> Model:
        model = self.fit(Model([], np.array([0, 0.5])))
        while len(model.columns) < MOST_FEATURES:
            model = self.grow(model)
        while len(model.columns) > KEPT_FEATURES:
            model = self.prune(model)
        return model


def percentiles(scores: Floats) -> Floats:
    return np.asarray(100 * rankdata(scores) / (len(scores) + 1))


def cross_validate(table: Table, seconds: Floats, goal: Floats) -> Floats:
    """Prints the correlations, and returns the first repeat's predictions."""
    hardest = percentiles(seconds) > 75
    predictions = np.zeros((REPEATS, len(goal)))
    for repeat, predicted in enumerate(predictions):
        folds = np.random.default_rng(repeat).permutation(len(goal)) % FOLDS
        for fold in range(FOLDS):
            model = Fitter(table, goal, folds != fold).select()
            scores, _ = table.scores(model.columns, model.terms[2:])
            predicted[folds == fold] = (model.terms[0] + model.terms[1] * scores)[
                folds == fold
            ]
        overall = spearmanr(predicted, seconds).statistic
        hard = spearmanr(predicted[hardest], seconds[hardest]).statistic
        print(f"cross-validated Spearman: {overall:.3f}; hardest quarter: {hard:.3f}")
    return np.asarray(predictions[0])


def header(weights: dict[str, float], knots: Floats) -> str:
    lines = [
        f"inline constexpr double {name} = {weights[name]:.2f};"
        for name in sorted(weights)
    ]
    scale = [f"{{{knot:.3f}, {share}}}," for knot, share in zip(knots, PERCENTILES)]
    return "\n".join(
        [
            "// Written by tools/fit_difficulty.py. What a seed deals rests on these figures.",
            "#pragma once\n\nnamespace make24::explain::fitted {\n",
            *lines,
            "\n// A score, and the percentage of the classic game's solvable hands that score less.",
            "// clang-format off\ninline constexpr double percentiles[][2] = {",
            *("    " + " ".join(scale[at : at + 5]) for at in range(0, len(scale), 5)),
            "};\n// clang-format on\n\n}  // namespace make24::explain::fitted\n",
        ]
    )


def check_program(program: str, hands: list[Hand], expected: Floats) -> None:
    """Fails unless the program rates the hands as this fit does, between the outer percentiles."""
    text = "".join(" ".join(map(str, hand)) + "\n" for hand in hands)
    output = subprocess.check_output(
        [program, "rate", "-i", "-", "--json"], input=text, text=True
    )
    rated = [json.loads(line)["difficulty"] for line in output.splitlines()]
    gap = np.abs(np.clip(rated, 1, 99) - expected).max()
    print(
        f"largest gap between {program} and this fit, on {len(hands)} hands: {gap:.3f}"
    )
    if gap > 0.01:
        raise SystemExit("the program does not compute this model")


def plot(path: Path, predicted: Floats, seconds: Floats) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.scatter(percentiles(predicted), seconds, s=9, alpha=0.6, linewidths=0)
    axes.set(yscale="log", xlim=(0, 100), ylabel="People's solve time (s)")
    axes.set_xlabel("Predicted difficulty, by a model that has not seen the hand")
    axes.set_xticks([0, 25, 50, 75, 100])
    axes.set_yticks([5, 10, 20, 50, 100, 200], ["5", "10", "20", "50", "100", "200"])
    axes.grid(alpha=0.3)
    for place, level in enumerate(["easy", "medium", "hard", "expert"]):
        axes.text(12.5 + 25 * place, 170, level, ha="center")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "times", type=Path, help="a CSV with the columns Puzzles and AMT (s)"
    )
    parser.add_argument(
        "--weights", type=Path, help="write the C++ header of weights here"
    )
    parser.add_argument("--plot", type=Path, help="write the plot here")
    parser.add_argument(
        "--program", help="check that this make24 computes the fitted model"
    )
    arguments = parser.parse_args()
    rows = list(csv.DictReader(arguments.times.read_text().splitlines()))
    table = Table([tuple(sorted(map(int, row["Puzzles"].split()))) for row in rows])
    seconds = np.array([float(row["AMT (s)"]) for row in rows])
    # Ranks spread the easy hands out, and the time past four seconds of input the hard ones.
    goal = (norm.ppf(percentiles(seconds) / 100) + np.log(seconds - 4)) / 2

    model = Fitter(table, goal, np.ones(len(rows), dtype=bool)).select()
    weights = model.terms[2:].round(2)
    hands: list[Hand] = [
        hand
        for hand in combinations_with_replacement(range(1, 14), 4)
        if solutions(hand)
    ]
    scores, _ = Table(hands).scores(model.columns, weights)
    knots = np.percentile(scores, PERCENTILES).round(3)
    print(f"{len(rows)} hands, {len(weights)} of {len(table.names)} features")
    if arguments.weights:
        names = [table.names[column] for column in model.columns]
        arguments.weights.write_text(header(dict(zip(names, weights)), knots))
    if arguments.program:
        check_program(arguments.program, hands, np.interp(scores, knots, PERCENTILES))
    predicted = cross_validate(table, seconds, goal)
    if arguments.plot:
        plot(arguments.plot, predicted, seconds)


if __name__ == "__main__":
    main()
