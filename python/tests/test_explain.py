from fractions import Fraction

import make24


def test_the_first_hint_has_a_strategy():
    first, *later = make24.hints([2, 5, 7, 8])
    assert first.strategy.code == "factor_on_table"
    assert first.strategy.values == (8, 3)
    assert str(first.strategy).endswith("can the others make 3?")
    assert [hint.strategy for hint in later] == [None] * 3
    assert make24.hints([1, 1, 1, 1])[0].strategy is None


def test_a_hint_is_true_of_a_fraction_on_the_table():
    first = make24.hints([Fraction(24, 5), 2, 3])[0]
    assert (first.code, first.starts_from_fraction) == ("possible", True)
    assert "whole" not in first.text
    assert first.strategy.values == (Fraction(24, 5), 5)


def test_a_rating_names_its_needs():
    ratings = make24.rate_many([[6, 6, 6, 6], [3, 3, 8, 8]])
    assert [rating.needs for rating in ratings] == [("+", "-*"), ("-/",)]
    assert [rating.needs_fractions for rating in ratings] == [False, True]


def test_hints_and_ratings_take_the_wider_rules():
    assert (
        make24.hints([1, 1, 1, 1], factorials=True)[0].strategy.code == "use_factorial"
    )
    rating = make24.rate([1, 1, 1, 1], factorials=True)
    assert rating.needs == ("+",)
    assert "uses_extras" in [reason.code for reason in rating.reasons]
