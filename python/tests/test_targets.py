import json
import pickle

import pytest
from test_api import command

import make24

CASES = [
    ([1, 5, 8, 8], {"rules": "krypto"}),
    ([1, 2, 3, 4], {}),
    ([3, 7, "1/2", -2], {"subset": True}),
    ([4, 4, 4], {"rules": "four-fours"}),
    ([2, 3, 5], {"powers": True, "max_value": 30}),
]


@pytest.mark.parametrize(("hand", "rules"), CASES)
def test_every_form_agrees_with_solving_each_target(hand, rules):
    span = range(-5, 101)
    made = tuple(target for target in span if make24.solvable(hand, target, **rules))
    found = make24.targets(hand, span, expressions=True, **rules)
    assert found.reachable == made
    assert sorted(found.reachable + found.unreachable) == list(span)
    assert found.count == make24.targets(hand, span, count=True, **rules) == len(made)
    assert make24.targets(hand, span, **rules).expressions is None
    for target, solution in zip(made, found.expressions):
        assert solution.value == target
        assert make24.check(str(solution), hand, target, **rules)
    for start in -5, 1, 20:
        gap = min(target for target in found.unreachable if target >= start)
        assert make24.first_gap(hand, start, **rules) == gap
    assert make24.first_gap(hand, **rules) == make24.first_gap(hand, 1, **rules)
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_fields_are_those_of_the_command():
    words = "targets", "2", "3", "4", "--powers", "-t", "1..90", "--json"
    found = make24.targets([2, 3, 4], "1..90", powers=True, expressions=True)
    record = json.loads(command(*words, "--expressions"))
    assert list(map(str, found.expressions)) == record["expressions"]
    assert found.max_value == int(record["max_value"]) == 10**18
    assert found.count == json.loads(command(*words, "--count"))["count"]
    gap = json.loads(command(*words, "--first-gap"))["first_gap"]
    assert make24.first_gap([2, 3, 4], powers=True) == gap


def test_a_range_too_long_to_list_can_be_counted():
    assert make24.targets([4, 6], "1..200000000", count=True) == 3
    with pytest.raises(make24.InputError, match="count=True") as refusal:
        make24.targets([4, 6], "1..200000000")
    assert refusal.value.code == "too_many_targets"


def test_bad_arguments_are_named():
    with pytest.raises(make24.InputError, match="only one"):
        make24.targets([4, 6], 24, count=True, expressions=True)
    with pytest.raises(make24.InputError, match="start"):
        make24.first_gap([4, 6], "1/2")


@pytest.mark.parametrize(
    ("rules", "bound"),
    [
        ({}, None),
        ({"roots": True}, None),
        ({"factorials": True}, 10**18),
        ({"powers": True, "max_value": 99}, 99),
        ({"max_value": 24}, 24),
    ],
)
def test_results_state_the_bound_of_their_search(rules, bound):
    assert make24.search_bound(**rules) == bound
    assert make24.targets([4, 6], 24, **rules).max_value == bound
    solutions = [
        make24.solve([4, 6], **rules),
        make24.nearest([4, 6], **rules),
        *make24.solve_many([[4, 6]], **rules),
        *make24.solutions([4, 6], **rules),
    ]
    copies = pickle.loads(pickle.dumps(solutions))
    assert {solution.max_value for solution in copies} == {bound}


def test_cards_used_counts_cards_not_numbers_written():
    assert make24.solve([1, 2, 3, 4]).cards_used == 4
    assert make24.solve([1, 2, 3, 4], fewest=True).cards_used == 3
    assert make24.solve([1, 2, 3, 4], fewest=True, join=True).cards_used == 2
    assert make24.solve([1, 2, 3, 4], fewest=True, factorials=True).cards_used == 1


def test_a_hand_has_up_to_twenty_numbers():
    assert make24.solve([1] * 20, 20).cards_used == 20
    with pytest.raises(make24.InputError) as refusal:
        make24.solve([1] * 21)
    assert refusal.value.values == {"count": "21", "limit": "20"}


def test_first_gap_keeps_to_its_end():
    assert make24.first_gap([1, 2, 3, 4], end=28) is None
    assert make24.first_gap([1, 2, 3, 4], 5, end=29) == 29
