import importlib.util
import pickle
import re
import warnings
from typing import Any

import numpy as np
import pytest

from make24 import check, rewards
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
        ("<answer>24</answer>", 0.1),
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


def test_a_reply_that_never_closes_the_think_of_its_prompt_earns_nothing() -> None:
    cut_off = "Maybe <answer>8 / (3 - 8 / 3)</answer>, let me"
    closed = "Thirds.</think><answer>8 / (3 - 8 / 3)</answer>"
    for prompt in "Make 24. <think>\n", [{"role": "assistant", "content": "<think>"}]:
        scores = trl_reward([cut_off, closed], prompts=[prompt] * 2, numbers=[HAND] * 2)
        assert scores == [0, 1]
    assert trl_reward([cut_off], prompts=["Make 24."], numbers=[HAND]) == [1]
    assert compute_score("", cut_off, HAND, in_reasoning=True) == 0
    assert compute_score("", closed, HAND, in_reasoning=True) == 1
    assert reward([{"content": cut_off}], HAND, in_reasoning=True) == 0
    parsed = [{"reasoning_content": "Thirds.", "content": "8 / (3 - 8 / 3)"}]
    assert reward(parsed, HAND, in_reasoning=True) == 1
    assert reward([{"content": [{"type": "reasoning", "text": cut_off}]}], HAND) == 0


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


def test_assuming_24_beside_another_number_warns() -> None:
    with pytest.warns(UserWarning, match="result"):
        trl_reward([RIGHT, RIGHT], numbers=[None, HAND], result=[None, 22])
    with pytest.warns(UserWarning, match="result"):
        compute_score("", RIGHT, {"numbers": HAND, "result": np.int64(22)})
    with pytest.warns(UserWarning, match="result"):
        trl_reward([RIGHT], numbers=np.array([HAND]), result=np.array([22]))
    with pytest.warns(UserWarning, match="result"):
        trl_reward([RIGHT, RIGHT], numbers=[HAND, HAND], result=[None, 22])
    with pytest.warns(UserWarning, match="meta.goal"):
        trl_reward([RIGHT], numbers=[HAND], meta=[{"goal": 22}])
    with pytest.warns(UserWarning, match="extra_info.target"):
        compute_score("", RIGHT, HAND, {"target": 22})
    extras = np.array([{"target": 22}])
    with pytest.warns(UserWarning, match="extra_info.target"):
        compute_score(solution_strs=[RIGHT], ground_truths=[HAND], extra_infos=extras)
    with pytest.warns(UserWarning, match="empty"):
        compute_score("", RIGHT, {"numbers": HAND, "target": None})
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        as_trl_calls(trl_reward, [RIGHT], numbers=[HAND], id=[7], note=["x"])
        as_trl_calls(trl_reward, [WRONG], numbers=["3 3 8 8 = 22"], result=[1])
        assert TrlReward(target=22)([WRONG], numbers=[HAND], result=[1]) == [1]
        assert TrlReward(target=22)([WRONG], numbers=[HAND], target=[None]) == [1]
        assert compute_score("", RIGHT, HAND, {"index": 3, "num_turns": 2}) == 1
        assert compute_score("", WRONG, {"nums": HAND, "result": 1}, target=22) == 1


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


def test_tinyzeros_form_never_grades_the_prompt() -> None:
    truth = {"numbers": np.array(HAND), "target": 24}
    prompt = "User: Such as <answer>8 / (3 - 8 / 3)</answer>.\nAssistant: "
    assert tinyzero_score(solution_str=prompt + "Hm.", ground_truth=truth) == 0
    assert tinyzero_score(prompt + WRONG, truth) == 0.1
    assert tinyzero_score(prompt + WRONG, truth, "strict", 0.3, 3) == 0.3
    assert tinyzero_score(prompt + RIGHT, truth, score=3) == 3
    assert compute_score(solution_str=prompt + "Hm.", ground_truth=truth) == 0
    assert compute_score(prompt + RIGHT, truth) == 1
    assert compute_score(WRONG, truth, method="strict", format_score=0.2) == 0.2
    assert compute_score(prompt + RIGHT, truth, "strict") == 1
    assert compute_score(prompt + WRONG, truth, "strict", 0.2) == 0.2
    assert compute_score(prompt + RIGHT, truth, "strict", 0.2, 3.0) == 3
