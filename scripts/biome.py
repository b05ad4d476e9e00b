"""Lints every script and style with Biome, except those in older.txt, which came before it.

python -m scripts.biome                 check
python -m scripts.biome --write         format, and make the safe fixes
python -m scripts.biome --follow-moves  bring older.txt up to date, after a `git mv` or `git rm`
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
HOME = ROOT / "tests/browsers/biome"
OLDER = HOME / "older.txt"
LAST_COMMIT_WITHOUT_BIOME = "4430857"
_ENDINGS = (".js", ".mjs", ".css")


def older_files() -> list[str]:
    return OLDER.read_text(encoding="utf-8").splitlines()


def new_files(root: Path = ROOT) -> Iterator[Path]:
    older = {root / name for name in older_files()}
    for folder, inside, names in os.walk(root):
        inside[:] = [name for name in inside if name != "node_modules" and name[0] != "."]
        paths = (Path(folder, name) for name in sorted(names) if name.endswith(_ENDINGS))
        yield from (path for path in paths if path not in older)


def check(root: Path = ROOT, write: bool = False) -> int:
    stamp = HOME / "node_modules/.package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (HOME / "package-lock.json").stat().st_mtime:
        install = [shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit"]
        subprocess.run([*install, "--no-fund"], cwd=HOME, check=True)
    biome = ["node", str(HOME / "node_modules/@biomejs/biome/bin/biome"), "check"]
    flags = [f"--config-path={HOME}", "--error-on-warnings", *["--write"] * write]
    return subprocess.run([*biome, *flags, *map(str, new_files(root))], cwd=root).returncode


def follow_moves() -> None:
    def git(*arguments: str) -> list[str]:
        return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).splitlines()

    then = git("ls-tree", "-r", "--name-only", LAST_COMMIT_WITHOUT_BIOME)
    renames = git("diff", "--name-status", "-M", "--diff-filter=R", LAST_COMMIT_WITHOUT_BIOME)
    moved = dict(line.split("\t")[1:] for line in renames)
    now = sorted(moved.get(name, name) for name in then if name.endswith(_ENDINGS))
    OLDER.write_text("".join(f"{name}\n" for name in now if (ROOT / name).exists()), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--follow-moves", action="store_true")
    asked = parser.parse_args()
    if asked.follow_moves:
        follow_moves()
    else:
        sys.exit(check(write=asked.write))
