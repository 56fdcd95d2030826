"""Files of puzzles and answers, read as the command reads them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from numbers import Real
from typing import Any, Literal, Union

from make24 import _engine
from make24._arguments import NumberLike, keywords_of
from make24._results import InputError, Number, bad_argument, record, warn

Source = Union[str, os.PathLike[str], Iterable[Mapping[str, Any]]]


@record
@dataclass(frozen=True)
class Row:
    """One puzzle of a file. A bad row has an `error`, and no numbers."""

    line: int
    numbers: tuple[Number, ...] = ()
    target: Number = 24
    answer: str | None = None
    id: Any = None
    sample: int | None = None  # The answer's place in a list of answers, from 0.
    kept: dict[str, Any] = field(default_factory=dict, hash=False)
    error: InputError | None = None


def read(
    source: Source,
    *,
    format: str | None = None,
    encoding: str | None = None,
    rows_field: str | None = None,
    numbers_field: str | int | Iterable[str | int] | None = None,
    target_field: str | int | None = None,
    answer_field: str | int | None = None,
    target: NumberLike | None = None,
    target_last: bool = False,
    digits: bool = False,
    repeat: bool = False,
    answers: bool = False,
    wide: bool = False,
    keep: Iterable[str] | bool = False,
    errors: Literal["raise", "keep"] = "raise",
) -> Iterator[Row]:
    """Rows, streamed. The keywords are the command's options of those names.

    source: a file that the command reads, a Parquet file, a DataFrame, or any iterable
        of mappings, such as a Dataset. In all but the first, `line` counts rows from 1.
    target: for rows that have none. By default 24, and a blank target is then a bad row.
    repeat: a hand may be one number, as in Tchisla.
    answers: read answers too, as `check` does; `answer_field` and `wide` imply it.
    keep: the fields for Row.kept, or True for all.
    errors: a bad row raises InputError, or with "keep" is a Row that has an `error`.

    A file whose fields are unclear raises at once. The command's notes are warnings.
    """
    keywords = keywords_of(locals(), but=("source", "errors"))
    if errors not in ("raise", "keep"):
        raise bad_argument("errors", "'raise' or 'keep'", errors)
    if isinstance(keep, str):
        keywords["keep"] = [keep]
    for name in "numbers_field", "target_field", "answer_field":
        keywords[name] = _fields(keywords[name])
    rows: Any = source
    if isinstance(source, (str, os.PathLike)):
        os.stat(source)  # For Python's own FileNotFoundError.
        if not (format or os.fspath(source)).lower().endswith(("parquet", ".pq")):
            return _rows(_engine.Reader(os.fsencode(source), keywords), errors)
        rows = _parquet_rows(source)
    elif hasattr(source, "to_pylist"):
        rows = rows.to_pylist()
    elif hasattr(source, "columns"):
        rows = rows.to_dict("records")
    # As lines of JSON, so that one reader finds the roles of fields everywhere.
    lines = map(_json_line, rows)
    keywords["format"] = "jsonl"
    return _rows(_engine.Reader(lambda: "".join(islice(lines, 256)), keywords), errors)


def is_table(source: object) -> bool:
    """A path, a DataFrame, or a Dataset or the like."""
    is_path = isinstance(source, (str, os.PathLike))
    return is_path or hasattr(source, "columns") or hasattr(source, "column_names")


def _parquet_rows(path: str | os.PathLike[str]) -> Iterator[Mapping[str, Any]]:
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError as error:
        raise ImportError("reading Parquet needs: pip install pyarrow") from error
    with ParquetFile(path) as file:
        for batch in file.iter_batches(batch_size=256):
            yield from batch.to_pylist()


def _json_line(row: Mapping[str, Any]) -> str:
    if not isinstance(row, Mapping):
        raise bad_argument("source", "a path, or rows that are mappings", row)
    # A model may write half of a surrogate pair.
    return _to_json(dict(row)).encode("utf-8", "replace").decode() + "\n"


def _plain(value: Any) -> Any:
    """NumPy's values as Python's; bytes, a Fraction, a date and the like as text."""
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    return value.tolist() if hasattr(value, "tolist") else str(value)


_to_json = json.JSONEncoder(default=_plain, ensure_ascii=False).encode


def _fields(fields: str | int | Iterable[str | int] | None) -> str | None:
    if fields is None or isinstance(fields, str):
        return fields
    return ",".join(map(str, fields)) if isinstance(fields, Iterable) else str(fields)


def _rows(reader: _engine.Reader, errors: str) -> Iterator[Row]:
    has_doubted = False
    while (block := reader.read_block()) is not None:
        for row, doubt in block:
            if row.error is not None and errors == "raise":
                message = f"line {row.line}: {row.error}"
                raise InputError(message, row.error.code, row.error.values)
            if doubt and not has_doubted:
                warn(f"line {row.line}: {doubt}")
                has_doubted = True
            yield row


def find_field(names: Iterable[str], role: Literal["numbers", "target"]) -> str | None:
    """The name that has this role, whatever its case, spaces and punctuation.

    Raises InputError if two have it. One such as `question` gives way to `numbers`.
    """
    ranks = {}
    for name in names:
        if not isinstance(name, str):
            continue  # A table's columns may be numbered.
        rank = _engine.usual_rank(_engine.Role[role], name)
        if rank is not None:
            ranks[name] = rank
    best = [name for name, rank in ranks.items() if rank == min(ranks.values())]
    if len(best) > 1:
        message = f"each of {best} could be the {role}: choose with `{role}_field`"
        raise InputError(message, "unclear_columns", {})
    return best[0] if best else None


def possible_targets(row: Mapping[str, Any]) -> list[str]:
    """The fields that forbid assuming 24: whole numbers, but for ids and flags of 0 and 1."""
    return [
        name
        for name, value in row.items()
        if isinstance(name, str)
        and _is_whole_and_no_flag(value)
        and _engine.could_be_target(name)
    ]


def _is_whole_and_no_flag(value: object) -> bool:
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]+(\.0*)?\s*", value):
        return float(value) not in (0, 1)
    return isinstance(value, Real) and value % 1 == 0 and value not in (0, 1)
