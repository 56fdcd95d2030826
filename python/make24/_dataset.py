"""Train and test splits with prompts, as Hugging Face data sets."""

from __future__ import annotations

import atexit
import hashlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, Union
from urllib.parse import quote

from make24 import _engine
from make24._deal import Deal, series_of
from make24._exclude import Exclusions, Pair, puzzles_in
from make24._results import InputError, bad_argument, conflict

Prompt = Union[str, Callable[[Deal], str]]
_BLOCK_ROWS = 10_000
_PROMPT = (
    "Make {target} from the numbers {numbers}. {rules} "
    "Think first, then give one expression between <answer> and </answer>."
)
_IF_IMPOSSIBLE = ' If there is none, answer "no solution".'


def dataset(
    train: int | None = None,
    test: int | None = None,
    *,
    splits: Mapping[str, int | Mapping[str, Any]] | None = None,
    layout: Literal["trl", "verl"] = "trl",
    prompt: Prompt | None = None,
    chat: bool = True,
    seed: int = 0,
    unique: bool = True,
    exclude: Exclusions = (),
    exclude_by: Literal["puzzle", "hand"] = "hand",
    directory: str | os.PathLike[str] | None = None,
    **choices: Any,
) -> Any:
    """A `datasets.DatasetDict` of 1,000 `train` and 100 `test` rows, or of `splits`.

    It needs make24[datasets]. Test splits are dealt first and validation splits next, so
    that neither depends on the others. An empty split is left out.

    splits: by name, each a count, or a dict with its `count` and options of its own.
    layout: the columns, as "trl" or "verl" wants them.
    prompt: a template with {numbers}, {target} and {rules}, or a function of a Deal.
    chat: the prompt is a list of messages; otherwise it is plain text.
    exclude_by: the splits share no "hand", or just no "puzzle".
    directory: for the files that hold the rows, so that memory stays flat. By default
        they are temporary, and last until the program ends.
    choices: the other arguments of deal(), but for `count` and `start`.
    """
    try:
        import datasets

        from make24._tables import Table
    except ImportError as error:
        raise ImportError("make24.dataset() needs: pip install datasets") from error
    if layout not in ("trl", "verl"):
        raise bad_argument("layout", "'trl' or 'verl'", layout)
    if layout == "verl" and not chat:
        advice = "for a base model, give it a plain chat template"
        raise conflict("layout", "chat", f"verl wants chat messages: {advice}")
    if "count" in choices or "start" in choices:
        raise TypeError("dataset() takes train and test, not count or start")
    if splits is None:
        splits = {"train": 1000 if train is None else train}
        splits["test"] = 100 if test is None else test
    elif train is not None or test is not None:
        raise TypeError("dataset() takes train and test, or splits, but not both")

    common = _listed({"prompt": prompt, "seed": seed, "unique": unique, **choices})
    plans = {name: _plan(name, own, common) for name, own in splits.items()}
    has_fractions = any(_has_fractions(plan.get("deck")) for plan in plans.values())
    taken = list(puzzles_in(exclude))
    folder = _new_folder(directory)
    order = sorted(plans, key=_rank)
    made: dict[str, Any] = {}
    for name in order:
        plan = plans[name]
        count, rising = plan["count"], plan.pop("rising", False)
        template = plan.pop("prompt")
        if template is None:
            template = _PROMPT + (_IF_IMPOSSIBLE if plan.get("unsolvable") else "")
        if count == 0:
            continue
        try:
            series = series_of({**plan, "start": 0, "exclude_by": exclude_by}, taken)
        except InputError as error:
            others = f", without the hands of {', '.join(made)}" if made else ""
            message = f"in the split {name}{others}: {error}"
            raise InputError(message, error.code, error.values) from None
        # No split comes after the last, so its hands need not be remembered.
        blocks = _blocks(series, count, rising, None if name == order[-1] else taken)
        path = os.path.join(folder, f"{quote(name, safe='')}.arrow")
        rules = series.rule_options()
        prompt_for = _prompter(template, rules)
        table = Table(layout, chat, has_fractions, json.dumps(rules), prompt_for)
        table.write(path, name, blocks)
        made[name] = datasets.Dataset.from_file(path)
    return datasets.DatasetDict({name: made[name] for name in plans if name in made})


def _plan(name: str, own: Any, common: dict[str, Any]) -> dict[str, Any]:
    """The options of one split."""
    own = _listed(own) if isinstance(own, Mapping) else {"count": own}
    # These three say which puzzles are kept out, and could let one through.
    if "count" not in own or own.keys() & {"keep_order", "exclude", "exclude_by"}:
        wanted = f"a count in {name!r}, and keep_order, exclude or exclude_by only outside it,"
        raise bad_argument("splits", wanted, own)
    plan = {**common, **own}
    if 0 <= plan["seed"] < 2**64:  # The engine refuses any other.
        plan["seed"] = (int(plan["seed"]) + _seed_offset(name)) % 2**64
    return plan


def _listed(options: Mapping[str, Any]) -> dict[str, Any]:
    """A deck is read several times, and may be an iterator."""
    deck = options.get("deck")
    is_lasting = isinstance(deck, (str, range, type(None)))
    return {**options} if is_lasting else {**options, "deck": list(options["deck"])}


def _seed_offset(name: str) -> int:
    """Far from the seeds that people pick, so that no other test split is dealt again."""
    digest = hashlib.sha256(name.encode()).digest()
    return {"test": 0, "train": 2**63}.get(name, int.from_bytes(digest[:8], "big"))


def _rank(name: str) -> int:
    words = re.findall("[a-z]+", name.lower())
    if "test" in words:
        return 0
    return 1 if {"validation", "valid", "val", "eval", "dev"} & set(words) else 2


def _blocks(
    series: _engine.Series, count: int, rising: bool, taken: list[Pair] | None
) -> Iterator[list[Deal]]:
    size = count if rising else _BLOCK_ROWS
    for start in range(0, count, size):
        block = series.deal(start, min(size, count - start), bool(rising))
        if taken is not None:
            taken.extend((puzzle.numbers, puzzle.target) for puzzle in block)
        yield block


def _new_folder(directory: str | os.PathLike[str] | None) -> str:
    """A folder of its own, since an earlier data set may still be reading its files."""
    if directory is not None:
        os.makedirs(directory, exist_ok=True)
    folder = tempfile.mkdtemp(prefix="make24-", dir=directory)
    if directory is None:
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _has_fractions(deck: Any) -> bool:
    text = " ".join(map(str, deck)) if isinstance(deck, list) else str(deck)
    return "/" in text or "." in text.replace("..", " ")


def _prompter(prompt: Prompt, options: dict[str, Any]) -> Callable[[Deal], str]:
    if callable(prompt):
        return prompt
    fill = prompt.format
    try:
        fill(numbers="", target=24, rules="")
    except (KeyError, IndexError, ValueError):
        wanted = "{numbers}, {target} and {rules} (other braces must be doubled)"
        raise bad_argument("prompt", wanted, prompt) from None
    rules_for_one = _engine.describe(options)
    rules_for_several = _engine.describe({**options, "repeat": False})

    def prompt_for(puzzle: Deal) -> str:
        numbers = ", ".join(map(str, puzzle.numbers))
        rules = rules_for_one if len(puzzle.numbers) == 1 else rules_for_several
        return fill(numbers=numbers, target=puzzle.target, rules=rules)

    return prompt_for
