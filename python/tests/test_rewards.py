from __future__ import annotations

import importlib.util
import pickle
import re
import sys
from types import SimpleNamespace
from typing import Any

import numpy as np
import pytest

from make24 import InputError, check, dataset, rewards
from make24.rewards import (
    TrlReward,
    compute_score,
    compute_score_dict,
    reward,
    tinyzero_score,
    trl_reward,
)

HAND = [3, 3, 8, 8]
RIGHT = "<think>3 * 8 = 24?</think><answer>8 / (3 - 8 / 3)</answer>"
TAG = "<answer>8 / (3 - 8 / 3)</answer>"
WRONG = "<answer>3 + 3 + 8 + 8</answer>"


def as_trl_calls(function: TrlReward, completions: list[Any], **columns: Any) -> Any:
    columns = {"log_extra": print, "log_metric": print} | columns
    return function(
        prompts=["Make 24."] * len(completions),
        completions=completions,
        completion_ids=[[0]] * len(completions),
        trainer_state=object(),
        **columns,
    )


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (RIGHT, 1),
        (WRONG, 0.1 + 0.6 / 3),
        ("<answer>(8 - 3) * (8 - 3)</answer>", 0.1 + 0.6 / 2),
        ("<answer>3 + 3 + 8 + 8 = 24</answer>", 0.1),
        ("<answer>24</answer>", 0),
        ("<answer>no solution</answer>", 0.1),
        ("<answer>3 + (</answer>", 0),
        ("I give up.", 0),
        (None, 0),
    ],
)
def test_partial_credit(reply: str | None, expected: float) -> None:
    got = reward(reply, HAND, format_credit=0.1, distance_credit=0.6)
    assert type(got) is float and got == pytest.approx(expected)
    assert reward(reply, HAND) == (expected == 1)


def test_a_claim_that_cannot_be_settled_does_not_stop_training() -> None:
    primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
    with pytest.warns(UserWarning, match="out of time"):
        assert reward("Answer: no solution", primes, 10**12 - 11, timeout=0.01) == 0


def test_trl_reads_text_and_the_assistants_last_message() -> None:
    completions = [
        RIGHT,
        [{"role": "assistant", "content": RIGHT}],
        [{"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}],
        [{"role": "assistant", "content": c} for c in (WRONG, RIGHT)],
        WRONG,
        [{"role": "assistant", "content": WRONG}, {"role": "tool", "content": RIGHT}],
        [{"role": "assistant", "tool_calls": []}],
        [],
    ]
    assert as_trl_calls(trl_reward, completions, nums=[HAND] * 8) == [1] * 4 + [0] * 4


@pytest.mark.parametrize("settings", [{}, {"extract": "strict"}])
def test_reasoning_that_is_cut_off_earns_nothing_with_no_setting(settings: Any) -> None:
    for reply, expected in [
        (f"Maybe {TAG}, let me", 0),
        (f"analysisMaybe {TAG}", 0),
        (f"Thirds.</think>{TAG} That took a while.", 1),
        (f"analysisNot {WRONG}.assistantfinal{TAG} Done.", 1),
        (f"Thirds. {TAG}.\n<|im_end|>", 1),
        ("So 8 / (3 - 8 / 3) = 24", 0),
    ]:
        assert reward(reply, HAND, **settings) == expected, reply
        assert compute_score("", reply, HAND, **settings) == expected
        assert TrlReward(**settings)([reply], numbers=[HAND]) == [expected]


def test_a_reply_that_never_closes_the_think_of_its_prompt_earns_nothing() -> None:
    for prompt in "Make 24. <think>\n", [{"role": "assistant", "content": "<think>"}]:
        replies = [f"Maybe {TAG}", f"Thirds.</think>{TAG}"]
        assert trl_reward(replies, prompts=[prompt] * 2, numbers=[HAND] * 2) == [0, 1]
    assert trl_reward([f"Maybe {TAG}"], prompts=["Make 24."], numbers=[HAND]) == [1]


@pytest.mark.parametrize("extract", [True, "marked", "tag", "strict"])
def test_a_parser_may_have_taken_the_reasoning(extract: Any) -> None:
    thought = {"type": "reasoning", "text": TAG}
    for message, expected in [
        ({"content": TAG}, 1),
        ({"content": f"Maybe {TAG}, let me"}, 0),
        ({"reasoning_content": "", "content": f"{TAG} Done."}, 1),
        ({"reasoning_content": "Thirds.", "content": f"{TAG} Done."}, 1),
        ({"reasoning_content": TAG, "content": None}, 0),
        ({"content": [thought]}, 0),
        ({"content": [thought, {"text": f"{TAG} Done."}]}, 1),
    ]:
        assert reward([message], HAND, in_reasoning=True, extract=extract) == expected
    whole = [{"reasoning_content": "Thirds.", "content": "8 / (3 - 8 / 3)"}]
    assert reward(whole, HAND, extract=False) == 1


def test_trl_columns_are_never_taken_for_settings() -> None:
    function = TrlReward(numbers_column="cards", target_column="goal", fractions=False)
    function = pickle.loads(pickle.dumps(function))
    columns = {"cards": [HAND] * 2, "goal": [24, 22], "fractions": [True] * 2}
    assert as_trl_calls(function, [RIGHT, WRONG], **columns) == [0, 1]
    assert as_trl_calls(trl_reward, [WRONG], Numbers=[HAND], Target=[22]) == [1]
    with pytest.raises(ValueError, match="goal"):
        as_trl_calls(function, [RIGHT], cards=[HAND])
    with pytest.raises(ValueError, match="numbers"):
        as_trl_calls(trl_reward, [RIGHT], dice=[HAND])


def test_bad_settings_fail_before_training() -> None:
    with pytest.raises(ValueError, match="below 1"):
        TrlReward(format_credit=0.5, distance_credit=0.5)
    with pytest.raises(TypeError, match="format_score"):
        TrlReward(format_score=0.1)


@pytest.mark.parametrize(
    "truth",
    [
        {"numbers": np.array(HAND), "target": np.int64(22)},
        '{"nums": [3, 3, 8, 8], "target": 22}',
        "3 3 8 8 = 22",
    ],
)
def test_verl(truth: Any) -> None:
    call: Any = {"data_source": "countdown", "ground_truth": truth, "extra_info": {}}
    assert compute_score(solution_str=WRONG, **call) == 1
    assert compute_score(solution_str=RIGHT, **call, format_credit=0.1) == 0.1


def test_verl_can_load_the_module_by_its_path() -> None:
    spec = importlib.util.spec_from_file_location("custom_module", rewards.__file__)
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.compute_score("24", RIGHT, HAND) == 1


@pytest.mark.parametrize(
    "reply",
    [
        24,
        float("nan"),
        RIGHT.encode(),
        [RIGHT],
        [None],
        {"text": RIGHT},
        [{"role": "assistant", "content": {"text": RIGHT}}],
        [{"role": "assistant", "content": [{"text": [RIGHT]}]}],
    ],
)
def test_a_reply_that_is_not_text_is_an_error(reply: Any) -> None:
    with pytest.raises(ValueError, match="expected text or chat messages"):
        reward(reply, HAND)
    with pytest.raises(TypeError):
        as_trl_calls(trl_reward, [reply], numbers=[HAND])


def test_check_does_not_read_the_users_words_in_a_printed_chat() -> None:
    chat: Any = [{"role": "user", "content": RIGHT}]
    with pytest.raises(ValueError, match="expected text"):
        check(chat, HAND, extract=True)


def test_a_whole_float_is_a_number() -> None:
    assert reward(RIGHT, np.array(HAND, dtype=np.float32), 24.0) == 1
    for target in 24.5, float("nan"), float("inf"), 1e17:
        with pytest.raises(ValueError, match="exact number"):
            reward(RIGHT, HAND, target)


def test_trl_gives_none_to_rows_of_another_task_and_logs_the_rest() -> None:
    metrics: dict[str, float] = {}
    extras: dict[str, list[str | None]] = {}
    scores = as_trl_calls(
        trl_reward,
        [RIGHT, "Paris", WRONG, RIGHT, 7],
        numbers=[HAND, None, HAND, HAND, float("nan")],
        target=[24.0, None, 24.0, 24.0, float("nan")],
        log_metric=metrics.__setitem__,
        log_extra=extras.__setitem__,
    )
    assert scores == [1, None, 0, 1, None]
    counted = {name: count for name, count in metrics.items() if count}
    assert counted == {"make24/correct": 2, "make24/wrong_value": 1}
    assert len(metrics) == 8
    verdicts = ["correct", None, "wrong_value", "correct", None]
    assert extras == {"make24/verdict": verdicts}
    assert trl_reward([RIGHT], numbers=[HAND]) == [1]
    with pytest.raises(ValueError, match="2 completions"):
        trl_reward([RIGHT, RIGHT], numbers=[HAND])
    with pytest.raises(ValueError, match="target of .* is None"):
        trl_reward([RIGHT], numbers=[HAND], target=[None])


def test_rewards_with_different_settings_have_different_names() -> None:
    settings: list[Any] = [
        {},
        {"format_credit": 0.1},
        {"format_credit": 0.2},
        {"distance_credit": 0.1},
        {"extract": "strict"},
        {"ops": "+*"},
        {"ops": "+/"},
        {"target": "1/2"},
        {"target_column": "goal (1)"},
        {"name": "mine"},
    ]
    names = [TrlReward(**each).__name__ for each in settings]
    assert len(set(names)) == len(names)
    assert (names[0], names[4], names[-1]) == (
        "make24",
        "make24_extract-strict",
        "mine",
    )
    assert all(re.fullmatch(r"[\w.-]+", name) for name in names)


@pytest.mark.parametrize(
    ("numbers", "target"),
    [("cards", "goal"), ("Nums", "Target Number"), ("数字", "目标")],
)
def test_fields_have_the_names_that_they_have_in_files(
    numbers: str, target: str
) -> None:
    giving_up = "<answer>no solution</answer>"
    columns: Any = {numbers: [[1, 1, 1, 1]], target: [4]}
    assert as_trl_calls(trl_reward, [giving_up], **columns) == [0]
    assert compute_score("", giving_up, {numbers: [1, 1, 1, 1], target: 4}) == 0


def test_24_is_never_assumed_beside_another_number() -> None:
    extras = np.array([{"target": 22}])
    for field, call in [
        (
            "result",
            lambda: trl_reward([RIGHT] * 2, numbers=[None, HAND], result=[None, 22]),
        ),
        (
            "result",
            lambda: trl_reward([RIGHT] * 2, numbers=[HAND] * 2, result=[None, 22]),
        ),
        ("result", lambda: trl_reward([RIGHT], numbers=[HAND], result=np.array([22]))),
        ("result", lambda: compute_score("", RIGHT, {"numbers": HAND, "result": 22})),
        ("result", lambda: tinyzero_score(RIGHT, {"numbers": HAND, "result": 22})),
        ("meta.goal", lambda: trl_reward([RIGHT], numbers=[HAND], meta=[{"goal": 22}])),
        ("extra_info.target", lambda: compute_score("", RIGHT, HAND, {"target": 22})),
        (
            "extra_info.target",
            lambda: compute_score(
                solution_strs=[RIGHT], ground_truths=[HAND], extra_infos=extras
            ),
        ),
        ("target", lambda: compute_score("", RIGHT, {"numbers": HAND, "target": None})),
    ]:
        with pytest.raises(InputError, match=field):
            call()
    assert as_trl_calls(trl_reward, [RIGHT], numbers=[HAND], id=[7], note=["x"]) == [1]
    assert trl_reward([WRONG], numbers=["3 3 8 8 = 22"], result=[5]) == [1]
    assert TrlReward(target=22)([WRONG], numbers=[HAND], result=[5]) == [1]
    assert TrlReward(target=22)([WRONG], numbers=[HAND], target=[None]) == [1]
    assert compute_score("", RIGHT, HAND, {"index": 3, "num_turns": 2}) == 1
    assert compute_score("", WRONG, {"nums": HAND, "result": 5}, target=22) == 1


def test_verl_scores_the_rows_of_its_own_tasks(monkeypatch: Any) -> None:
    def default_compute_score(source, reply, truth, extra_info):
        if source not in ("openai/gsm8k", "math_dapo"):
            raise NotImplementedError
        score = float(reply.endswith(truth))
        return score if source == "openai/gsm8k" else {"score": score, "pred": ""}

    scorers = SimpleNamespace(default_compute_score=default_compute_score)
    monkeypatch.setitem(sys.modules, "verl.utils.reward_score", scorers)
    assert compute_score("openai/gsm8k", "#### 72", "72") == 1
    assert compute_score("math_dapo", "<answer>no solution</answer>", "1, 2, 3") == 0
    assert compute_score("math_dapo", "So x", '{"input": "x"}') == 0
    assert compute_score("mine", RIGHT, "3 3 8 8") == 1
    assert compute_score("mine", RIGHT, {"nums": HAND}) == 1
    row = compute_score_dict("math_dapo", "So 5", "5", extract="strict")
    assert row == {"score": 1, "acc": 1, "verdict": "other_task"}


@pytest.mark.parametrize(
    "truth",
    [
        "72",
        "(3, 4)",
        "1, 2, 3",
        [42],
        '{"x"}',
        "Paris",
        r"\frac{1}{2}",
        7,
        None,
        {"numbers": None, "text": "x"},
    ],
)
def test_a_row_that_no_one_can_score_gets_nothing(truth: Any) -> None:
    with pytest.warns(UserWarning, match="trivia"):
        assert compute_score("trivia", "<answer>no solution</answer>", truth) == 0
    with pytest.raises(InputError, match="numbers"):
        compute_score("make24", RIGHT, {"dice": HAND})


def test_verls_dict_keeps_accuracy_apart_from_the_credits() -> None:
    call: Any = {"data_source": "x", "ground_truth": HAND, "extra_info": {}}
    call |= {
        "format_credit": 0.1,
        "reward_router_address": "",
        "reward_model_tokenizer": 0,
    }
    wrong = compute_score_dict(solution_str=WRONG, **call)
    assert wrong == {"score": 0.1, "acc": 0, "verdict": "wrong_value"}
    assert [type(value) for value in wrong.values()] == [float, float, str]
    right = compute_score_dict(solution_str=RIGHT, **call)
    assert right == {"score": 1, "acc": 1, "verdict": "correct"}


def test_verls_batch_form() -> None:
    call: dict[str, Any] = {
        "data_sources": np.array(["x", "x"]),
        "solution_strs": [RIGHT, WRONG],
        "ground_truths": [{"numbers": HAND, "target": 24}] * 2,
        "extra_infos": np.array([{}, {}]),
        "format_credit": 0.1,
    }
    assert compute_score(**call) == [1, 0.1]
    assert [row["acc"] for row in compute_score_dict(**call)] == [1, 0]


TINYZERO_PROMPT = (
    "User: For example <answer> (1 + 2) / 3 </answer>.\nAssistant: Let me.\n<think>"
)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        # These are TinyZero's own scores.
        ("</think>\n<answer> 44 + 35 - 19 </answer><|endoftext|>", 1),
        ("</think>\n<answer>-19 + 44 + 35</answer>", 1),
        ("</think>\n<answer>+44 - 19 + (+35)</answer>", 1),
        ("<answer>1</answer> no, <answer>44 + 35 - 19</answer> yes", 1),
        ("</think>\nSo 44 + 35 - 19 = 60", 0),
        ("</think>\n<answer>44 + 35 + 19</answer>", 0.1),
        ("</think>\n<answer>44 + 35 + 19</answer>\n", 0),
        ("</think>\n<answer>I give up</answer>", 0.1),
        ("</think>\n<answer>no solution</answer>", 0.1),
        ("</think>\n<answer></answer>", 0.1),
        ("", 0),
        # It refuses these right answers.
        ("</think>\n<answer>44 + 35 − 19 = 60</answer>", 1),
        ("</think>\n<answer>\n44 + 35 - 19\n</answer>\nBye", 1),
    ],
)
def test_tinyzeros_scores(reply: str, expected: float) -> None:
    truth = {"numbers": np.array([19, 35, 44]), "target": 60}
    text = TINYZERO_PROMPT + reply
    assert tinyzero_score(solution_str=text, ground_truth=truth) == expected
    assert tinyzero_score(text, truth, "flexible", 0.5, 5) == pytest.approx(
        5 * expected
    )


def test_tinyzero_pays_no_floor_division() -> None:
    reply = TINYZERO_PROMPT + "</think><answer>49 // 2</answer>"
    assert tinyzero_score(reply, {"numbers": [2, 49], "target": 24}) == 0.1


def test_tinyzero_takes_the_rows_of_a_dataset() -> None:
    for row in dataset(0, 8, layout="verl", unsolvable=0.5)["test"]:
        prompt, truth = row["prompt"][0]["content"], row["reward_model"]["ground_truth"]
        answer = row["extra_info"]["solution"] or "no solution"
        assert tinyzero_score(prompt + f" Hm. <answer>{answer}</answer>", truth) == 1
        assert tinyzero_score(prompt + " <answer>1</answer>", truth) == 0.1
        assert tinyzero_score(prompt + " Hm.", truth) == 0


def test_compute_score_does_not_take_tinyzeros_arguments() -> None:
    with pytest.raises(TypeError, match="data_source"):
        compute_score(solution_str=RIGHT, ground_truth={"numbers": HAND})
