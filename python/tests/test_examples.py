"""The examples for lm-evaluation-harness and verifiers. Most tests need neither."""

import asyncio
import importlib
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest

import make24

EXAMPLES = Path(__file__).parents[2] / "examples"
TASK = runpy.run_path(str(EXAMPLES / "lm_eval" / "make24_task.py"))
PUZZLE = {"numbers": [3, 3, 8, 8], "target": 24, "rules": "classic"}
RIGHT, WRONG = "<answer>8/(3-8/3)</answer>", "<answer>3+3+8+8</answer>"
# A reply, and its acc, acc_lenient and no_answer.
REPLIES = [
    (f"I need <answer> and </answer>.\n\n{RIGHT}", (1, 1, 0)),
    (f"<think>{WRONG}</think>{RIGHT} Done.", (1, 1, 0)),
    (r"$\boxed{8/(3-8/3)}$", (1, 1, 0)),
    (f"{RIGHT} I hope it is correct.", (0, 1, 1)),
    (f"{RIGHT} {WRONG}", (0, 0, 0)),
    (f"{RIGHT}</think>{WRONG}", (0, 0, 0)),
    (f"<think>{RIGHT}", (0, 0, 1)),
    (f"analysisTry {RIGHT}assistantfinalI give up.", (0, 0, 1)),
    ("", (0, 0, 1)),
]


@pytest.mark.parametrize(("reply", "expected"), REPLIES)
def test_task_grades_the_final_answer(reply: str, expected: tuple[int, ...]) -> None:
    metrics = dict(zip(("acc", "acc_lenient", "no_answer"), expected))
    assert TASK["grade"](PUZZLE, [reply]) == metrics


@pytest.mark.parametrize("reply", [None, "LMEVAL_MODEL_NONE_ANSWER_PLACEHOLDER"])
def test_task_takes_no_missing_reply_for_a_claim(reply: Any) -> None:
    metrics = TASK["grade"](PUZZLE | {"numbers": [1, 1, 1, 1]}, [reply])
    assert metrics == {"acc": 0, "acc_lenient": 0, "no_answer": 1}


def test_task_survives_an_answer_that_cannot_be_calculated() -> None:
    doc = {"numbers": [9, 9, 9, 9], "target": 24, "rules": "four-fours"}
    assert TASK["grade"](doc, ["<answer>9^9^9^9</answer>"])["acc"] == 0


def test_task_grades_by_the_rules_that_it_deals_by() -> None:
    choices = {"count": 20, "rules": "countdown", "cards": 5}
    docs = list(TASK["load"](choices)["test"])
    replies = [f"<answer>{doc['solution']}</answer>" for doc in docs]
    grades = [TASK["grade"](doc, [reply])["acc"] for doc, reply in zip(docs, replies)]
    assert grades == [1] * 20
    assert not all(map(make24.check, replies, [doc["numbers"] for doc in docs]))
    with pytest.raises(ValueError, match="not .*fractions"):
        TASK["load"]({"fractions": False})


def test_task_ignores_the_arguments_of_the_model() -> None:
    test = TASK["load"](seed=7, model="any")["test"]
    assert list(test["numbers"]) == list(make24.dataset(0, 300)["test"]["numbers"])


def test_task_in_the_harness() -> None:
    lm_eval = pytest.importorskip("lm_eval")
    from lm_eval.models.dummy import DummyLM
    from lm_eval.tasks import TaskManager

    class HalfRight(DummyLM):
        def generate_until(self, requests: Any) -> list[str]:
            replies = []
            for request in requests:
                opening = "<think>" if request.doc_id % 2 else "Well.\n\n"
                reply = f"{opening}<answer>{request.doc['solution']}</answer>"
                reply += f"\n\nQuestion: Another?\nAnswer: {WRONG}"
                for stop in request.args[1]["until"]:
                    reply = reply.split(stop)[0]
                replies.append(reply)
            return replies

    tasks = TaskManager(include_path=EXAMPLES / "lm_eval", include_defaults=False)
    run = lm_eval.simple_evaluate(
        HalfRight(), tasks=["make24"], task_manager=tasks, limit=10
    )
    assert run["results"]["make24"]["acc,none"] == 0.5


@pytest.fixture
def correct(monkeypatch: pytest.MonkeyPatch) -> Any:
    """The reward of the taskset, over empty base classes."""
    base = type("Base", (), {"__class_getitem__": classmethod(lambda cls, _: cls)})
    bases = dict.fromkeys(["Task", "TaskData", "Taskset", "TasksetConfig"], base)
    v1 = SimpleNamespace(**bases, reward=lambda method: method, NullHarness=base)
    monkeypatch.setitem(sys.modules, "verifiers", SimpleNamespace(v1=v1))
    monkeypatch.setitem(sys.modules, "verifiers.v1", v1)
    monkeypatch.setitem(sys.modules, "verifiers.v1.harnesses.null", v1)
    task = runpy.run_path(str(EXAMPLES / "verifiers_env.py"))["Make24Task"]()
    task.data = SimpleNamespace(**PUZZLE)
    return task.correct


@pytest.mark.parametrize(("reply", "expected"), REPLIES)
def test_taskset_pays_only_a_finished_reply(
    correct: Any, reply: str, expected: tuple[int, ...]
) -> None:
    finished = SimpleNamespace(last_reply=reply, is_truncated=False)
    cut_off = SimpleNamespace(last_reply=reply, is_truncated=True)
    assert asyncio.run(correct(finished)) == expected[1]
    assert asyncio.run(correct(cut_off)) == 0


def test_taskset_in_verifiers(monkeypatch: pytest.MonkeyPatch) -> None:
    pytest.importorskip("verifiers.v1")
    loaders = importlib.import_module("verifiers.v1.utils.loaders")
    monkeypatch.syspath_prepend(EXAMPLES)

    def hands(**choices: Any) -> list[tuple[int, ...]]:
        config = loaders.taskset_config_type("verifiers-env")
        tasks = loaders.load_taskset(config(id="verifiers-env", **choices))
        return [tuple(sorted(task.data.numbers)) for task in tasks]

    test = hands()
    assert test == [tuple(sorted(doc["numbers"])) for doc in TASK["load"]()["test"]]
    assert len({*test, *hands(split="train")}) == 1300
    harness = loaders.harness_class(loaders.default_harness_id("verifiers-env"))
    assert not harness.EXECUTES_CODE
