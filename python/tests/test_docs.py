import doctest
import importlib
import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import make24

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(python|pycon|bash)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    if re.search("^```(python|pycon)$", page.read_text("utf-8"), re.MULTILINE)
]
TRAINING = (ROOT / "docs" / "training.md").read_text("utf-8")


def run_commands(code: str) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "-ec", code], env={**os.environ, "PATH": path}, check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Runs a page's blocks in order. A `pycon` block must print what it shows.

    A `bash` block beside them holds commands that need the package.
    """
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    names: dict[str, object] = {}
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "bash":
            run_commands(code)
        elif language == "python":
            exec(compile(code, page.name, "exec"), names)  # noqa: S102
        else:
            test = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs


def test_the_pages_and_the_docstring_have_examples() -> None:
    assert {"python.md", "research.md", "training.md"} <= {page.name for page in PAGES}
    failed, attempted = doctest.testmod(make24)
    assert failed == 0 < attempted


def test_the_reference_names_every_function_and_option() -> None:
    reference = (
        (ROOT / "docs" / "python.md").read_text("utf-8").split("## Reference")[1]
    )
    functions = [name for name in make24.__all__ if name.islower()]
    for name in *functions, *make24.Options.__annotations__:
        assert re.search(f"`{name}[`(]", reference), name


# The tests have neither verl nor the harness, so these two follow the settings as they would.
def test_the_settings_for_verl_lead_to_a_reward() -> None:
    settings = dict(re.findall(r"custom_reward_function\.(\S+)=(\S+)", TRAINING))
    module = importlib.import_module(settings.pop("path").removeprefix("pkg://"))
    function = getattr(module, settings.pop("name"))
    keywords = {
        name.removeprefix("reward_kwargs."): json.loads(value)
        for name, value in settings.items()
    }
    graded = function("make24", "<answer>4 + 6</answer>", [4, 6], **keywords)
    assert graded["score"] == 0.1


def test_the_options_for_the_harness_deal_puzzles() -> None:
    [folder] = re.findall(r"--include_path (\S+)", TRAINING)
    [metadata] = re.findall(r"--metadata '(.*)'", TRAINING)
    task = runpy.run_path(str(ROOT / folder / "make24_task.py"))
    assert len(task["load"](**json.loads(metadata))["test"]) == 300
