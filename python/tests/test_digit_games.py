"""Four fours, the year game, Tchisla and Friedman numbers, and what they brought."""

import math
import pickle
from fractions import Fraction
from typing import Any

import pytest

import make24
from make24 import Radical, Verdict
from make24.rewards import TrlReward, compute_score_dict, reward

IRRATIONAL = [3, 7, 12, 12], 19
NINES = [9, 9, 9, 9]
TOWER = "9^9^9^9"


@pytest.mark.parametrize(
    ("hand", "rules", "first"),
    [
        ("4 4 4 4", "four-fours", 0),
        ("2 0 2 6", "year-game", 1),
        ("2 0 2 7", "year-game", 1),
    ],
)
def test_a_game_makes_every_target(hand: str, rules: str, first: int) -> None:
    made = make24.targets(hand, range(first, 101), rules=rules, expressions=True)
    assert made.unreachable == () and made.expressions is not None
    for target, solution in zip(made.reachable, made.expressions):
        assert make24.check(str(solution), hand, target, rules=rules)
        assert solution.steps[-1].result == target


@pytest.mark.parametrize("hand", [[6], "6", "6 = 27"])
def test_tchisla_takes_one_digit_and_uses_the_fewest(hand: Any) -> None:
    solution = make24.solve(hand, 27, rules="tchisla")
    assert solution is not None and solution.cards_used == 4
    assert solution.scope == make24.scope_of_proof(rules="tchisla") != ""
    assert make24.check("(6 / sqrt(6 + 6)) ^ 6", hand, 27, rules="tchisla")
    assert make24.solve_many([hand], 27, rules="tchisla") == [solution]


def test_tchisla_has_targets_hints_and_a_rating() -> None:
    assert make24.targets([4], "1..30", rules="tchisla", count=True) == 30
    assert make24.hints([4], 28, rules="tchisla")[-1].text.endswith("4! + 4 = 28.")
    rating = make24.rate([4], 28, rules="tchisla")
    assert rating is not None and rating.solution.cards_used == 2


def test_the_friedman_numbers_below_1000() -> None:
    numbers = range(10, 1000)
    hands = [list(str(number)) for number in numbers]
    found = make24.solvable_many(hands, numbers, rules="friedman")
    assert [number for number, yes in zip(numbers, found) if yes] == [
        *(25, 121, 125, 126, 127, 128, 153, 216, 289, 343, 347, 625, 688, 736)
    ]
    assert (
        make24.check("26", [2, 6], 26, rules="friedman").cause.code == "no_calculation"
    )


@pytest.mark.parametrize(
    ("hand", "target", "switch", "step"),
    [
        ([6], 48, "double_factorials", "6!! = 48"),
        ([4, 4], 9, "recurring", "4 / .(4) = 9"),
    ],
)
def test_a_new_operator_has_steps(
    hand: Any, target: int, switch: str, step: str
) -> None:
    options: Any = {switch: True}
    solution = make24.solve(hand, target, **options)
    assert solution is not None
    assert list(map(str, solution.steps)) == [step]


def test_an_irrational_step_is_exact() -> None:
    assert make24.solve(*IRRATIONAL, roots=True, rational=True) is None
    assert make24.hints(*IRRATIONAL, roots=True)[0].code == "needs_irrational"
    solution = make24.solve(*IRRATIONAL, roots=True)
    assert solution is not None
    steps = solution.steps
    assert [step.result for step in steps] == [Radical(48), 12, 19]
    assert (steps[0].left, steps[0].right) == (Radical(12), Radical(12))
    assert pickle.loads(pickle.dumps([solution, steps])) == [solution, steps]


@pytest.mark.parametrize(
    ("answer", "hand", "value", "size"),
    [
        ("-sqrt(sqrt(3/2))", [3, 2], Radical(Fraction(3, 2), 2, -1), -(1.5**0.25)),
        (
            "sqrt(200!)",
            [200],
            Radical(math.factorial(200)),
            math.exp(math.lgamma(201) / 2),
        ),
    ],
)
def test_a_radical_prints_and_approximates(
    answer: str, hand: Any, value: Radical, size: float
) -> None:
    result = make24.check(answer, hand, rules="four-fours")
    assert result.value == value and str(value) in result.reason
    assert float(value) == pytest.approx(size)
    assert pickle.loads(pickle.dumps(result)).cause.value == value
    with pytest.raises(make24.InputError, match="exact number"):
        make24.solve([value, 1])  # type: ignore[list-item]


@pytest.mark.parametrize("options", [{}, {"roots": True}, {"powers": True}])
def test_every_no_states_its_scope(options: Any) -> None:
    scope = make24.scope_of_proof(**options)
    assert bool(scope) == bool(options)
    results: list[Any] = [
        make24.targets([1, 1], "1..5", **options),
        make24.nearest([1, 1], **options),
        make24.hints([1, 1], **options)[0],
        make24.census("1..2", cards=2, **options),
        make24.deal(cards=2, unsolvable=1, **options)[0],
        make24.check("no solution", [1, 1], **options),
    ]
    copies = pickle.loads(pickle.dumps(results))
    assert [result.scope for result in results + copies] == [scope] * 12


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ("Solution", ["4 * 6", 24, (4, 6, "*"), None]),
        ("Targets", [(1,), (2,), None, None]),
        ("Census", [1, 1, 1, 1, ()]),
        ("Deal", [0, (1, 1), 24, None, None, None]),
        ("Hint", ["impossible", "It cannot be done.", None, None, None, False]),
    ],
)
def test_a_pickle_from_before_scope_opens(kind: str, state: list[Any]) -> None:
    old = f"cmake24\n{kind}\n)".encode() + b"\x81" + pickle.dumps(state, 0)[:-1] + b"b."
    opened = pickle.loads(old)
    assert (opened, opened.scope) == (getattr(make24, kind)(*state), "")


@pytest.mark.parametrize(("answer", "hand"), [(TOWER, NINES), ("sqrt(2) + 1", [2, 1])])
def test_an_answer_that_cannot_be_calculated_is_undecided(
    answer: str, hand: Any
) -> None:
    with pytest.raises(make24.BudgetError) as caught:
        make24.check(answer, hand, rules="four-fours")
    assert pickle.loads(pickle.dumps(caught.value)).cause == "arithmetic"


def test_an_undecided_answer_loses_no_batch_and_no_summary() -> None:
    answers = [TOWER, "9 + 9 + 9 + 9", "9 + 9 + 9 - 9", TOWER]
    verdicts = make24.check_many(answers, [NINES] * 4, 36, powers=True)
    assert verdicts == ["undecided", "correct", "wrong_value", "undecided"]
    assert verdicts[0] is Verdict.UNDECIDED and not verdicts[0]
    summary = make24.summarize(verdicts, [NINES] * 4, 36, k=4)
    assert (summary.answers, summary.accuracy, summary.pass_at) == (4, 0.25, {4: 1})
    assert (summary.undecided, summary.counts[Verdict.WRONG_VALUE]) == (2, 1)
    groups = make24.summarize(verdicts, [NINES] * 4, 36, group_by=[0, 1, 1, 0])
    assert [group.undecided for group in groups.values()] == [2, 0]


def test_a_claim_that_runs_out_of_time_loses_no_batch() -> None:
    primes = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163]
    verdicts = make24.check_many(
        ["no solution", "4 * 6"], [primes, [4, 6]], [10**17 - 3, 24], timeout=0.05
    )
    assert verdicts == ["undecided", "correct"]


@pytest.mark.filterwarnings("error")
def test_an_undecided_answer_earns_nothing_and_warns_of_nothing() -> None:
    settings: Any = {"powers": True, "format_credit": 0.1, "distance_credit": 0.5}
    replies = [f"<answer>{TOWER}</answer>", "<answer>9 + 9 + 9 + 9</answer>"]
    logged: dict[str, float] = {}
    scores = TrlReward(name="r", **settings)(
        replies, numbers=[NINES] * 2, target=[36, 36], log_metric=logged.__setitem__
    )
    assert (scores, logged["r/undecided"]) == ([0, 1], 1)
    scored = compute_score_dict("make24", replies[0], NINES, **settings)
    assert scored == {"score": 0, "acc": 0, "verdict": "undecided"}


def test_an_irrational_miss_earns_its_distance_credit() -> None:
    score = reward(
        "<answer>sqrt(2 * 4)</answer>", [2, 4], 2, roots=True, distance_credit=0.5
    )
    assert score == pytest.approx(0.5 / (math.sqrt(8) - 1))


@pytest.mark.parametrize(
    ("choices", "said", "unsaid"),
    [
        ({"rules": "year-game", "cards": 3}, "6!! is", "recurring"),
        ({"rules": "four-fours", "cards": 3}, ".(4) is", "!!"),
        ({"rules": "friedman", "cards": 3}, "A number alone", "sqrt"),
        ({"rules": "tchisla", "cards": 1}, "number up to 20 times", "once"),
        ({"rules": "tchisla", "cards": 3}, "at most once", "often"),
    ],
)
def test_a_prompt_states_the_game(choices: Any, said: str, unsaid: str) -> None:
    pytest.importorskip("datasets")
    rows = make24.dataset(0, 3, deck="1..9", target="1..24", chat=False, **choices)[
        "test"
    ]
    assert len(rows) == 3
    for row in rows:
        assert said in row["prompt"] and unsaid not in row["prompt"]
        puzzle = row["numbers"], row["target"]
        assert make24.check(row["solution"], *puzzle, rules=choices["rules"])
