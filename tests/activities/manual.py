"""A copy of the package with the manual's drill and game added, word for word."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/programmer/adding-an-activity.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\w+/[\w/.]+)`\n\n```\w+\n(.*?)```", PAGE, re.M | re.S))
LINES = dict(re.findall(r"at the end of `(\w+)` in \S+:\n\n```text\n(.*?)```", PAGE, re.S))


def copy_with_toys(folder):
    unwanted = shutil.ignore_patterns("__pycache__")
    for name in ("trainer", "curricula", "notebooks"):
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
    for name, text in FILES.items():
        file = folder / "trainer/activities" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    registry = folder / "trainer/registry.py"
    text = registry.read_text("utf-8")
    for keys, line in LINES.items():
        text = re.sub(rf"(?ms)(^{keys} = \(.*?)^\)", rf"\1{line})", text, count=1)
    registry.write_text(text, "utf-8")
    return folder


def run_tests(package, file, *flags, **variables):
    """Runs a file of this folder with `package` as the trainer."""
    paths = [package.as_posix(), ROOT.as_posix()]
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"]
    command += ["-o", "pythonpath=" + " ".join(f'"{path}"' for path in paths)]
    command += [f"--basetemp={package / 'temporary'}", str(Path(__file__).with_name(file)), *flags]
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    ours |= {"PYTHONPATH": str(package), **{name: str(value) for name, value in variables.items()}}
    ended = subprocess.run(command, cwd=package, env=ours, capture_output=True, encoding="utf-8")
    assert ended.returncode == 0, ended.stdout + ended.stderr
