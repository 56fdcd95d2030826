"""The front ends are thin: they use the public headers, and the library's one batch."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+)[>"]', re.MULTILINE)
STARTS_A_THREAD = re.compile(r"std::(async|jthread|thread)\b(?!::)|pthread_create")


def sources(folder: str) -> dict[Path, str]:
    found = {
        path: path.read_text("utf-8") for path in ROOT.glob(f"{folder}/**/*.[ch]pp")
    }
    assert found
    return found


@pytest.mark.parametrize("folder", ["cli", "python", "js/binding", "include"])
def test_no_front_end_includes_the_librarys_insides(folder: str) -> None:
    allowed = {*sources(folder), *sources("include")}
    for path, text in sources(folder).items():
        for bracket, name in INCLUDE.findall(text):
            if bracket == "<":
                assert not (ROOT / "src" / name).is_file() and "src/" not in name, path
                continue
            places = path.parent, ROOT / folder, ROOT / "include"
            assert allowed & {place / name for place in places}, (path, name)


def test_one_file_starts_threads_and_the_front_ends_share_one_batch() -> None:
    starters = [
        path.relative_to(ROOT).as_posix()
        for folder in ("src", "include", "cli", "python", "js/binding")
        for path, text in sources(folder).items()
        if STARTS_A_THREAD.search(text)
    ]
    assert starters == ["src/core/parallel.cpp"]
    for folder in "cli", "python", "src/deal":
        assert any('"make24/batch.hpp"' in text for text in sources(folder).values())
