import pickle
import re
from pathlib import Path
from typing import Any

import pytest

import make24

ROOT = Path(__file__).parents[2]
# A code follows the message, and is followed by the values or by nothing.
THROW = re.compile(
    r"(?:InputError|refuse\w*|return )[({]((?:\"(?:[^\"\\]|\\.)*\"|[^;\"])*);"
)
CODE = re.compile(r',\s+"([a-z]+(?:_[a-z]+)+)"(?:[)}]$|,\s+[{a-z])')
# The file readers put it first.
CODE_FIRST = re.compile(r'\brefuse\(\s*"([a-z]+(?:_[a-z]+)+)",')
VALUE = re.compile(r'\{"([a-z_]+)",')


def test_the_docs_list_every_code_with_its_values() -> None:
    places = "src/**/*pp", "cli/**/*pp", "python/*/*pp", "js/binding/*pp"
    sources = [path.read_text("utf-8") for place in places for path in ROOT.glob(place)]
    throws = [call for source in sources for call in THROW.findall(source)]
    codes = {code for call in throws for code in CODE.findall(call)}
    codes |= {code for source in sources for code in CODE_FIRST.findall(source)}
    assert {"not_a_number", "too_few_puzzles", "unknown_rules", "bad_json"} <= codes

    page = (ROOT / "docs" / "errors.md").read_text("utf-8")
    rows = [line.split("|") for line in page.splitlines() if line.startswith("| `")]
    listed = {code: row[2] for row in rows for code in re.findall("`(.*?)`", row[1])}
    for row in rows:
        if "`bad_deck`" in row[1]:  # Its causes look like codes in the source.
            listed |= dict.fromkeys(re.findall("`(.*?)`", row[3]), "")
    assert sorted(codes - listed.keys()) == []
    for call in throws:
        for code in CODE.findall(call):
            for value in VALUE.findall(call):
                assert f"`{value}`" in listed[code], code


@pytest.mark.parametrize(
    ("arguments", "code", "values"),
    [
        ({"numbers": "1,5 2 3"}, "ambiguous_comma", {"text": "1,5"}),
        ({"numbers": [1, 2], "rules": "chess"}, "unknown_rules", {"text": "chess"}),
        (
            {"numbers": [1, 2], "subset": 3},
            "bad_argument",
            {"name": "subset", "text": "3"},
        ),
    ],
)
def test_an_error_has_its_code_and_values(
    arguments: Any, code: str, values: Any
) -> None:
    with pytest.raises(make24.InputError) as caught:
        make24.solve(**arguments)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.values, str(copy)) == (code, values, str(caught.value))
