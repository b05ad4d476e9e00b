"""The CPU time and memory of `trainer export` on 100,000 attempts.

Run from the repository's root: python -m scripts.bench.export
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.bench.long_record import add_classes
from trainer.store import open_store
from trainer.store.people import classes


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRAINER_DATA"] = folder
        name = classes.get(open_store(), add_classes(open_store(), [25], 4000)).name
        for ending in ("csv", "xlsx"):
            file = Path(folder, f"attempts.{ending}")
            command = ["export", "attempts", "--class", name, "--output", str(file)]
            process = subprocess.Popen([sys.executable, "-m", "trainer", *command])
            _, _, used = os.wait4(process.pid, 0)
            cpu, size = used.ru_utime + used.ru_stime, file.stat().st_size / 1e6
            print(
                f"{ending:4} {cpu:5.1f} CPU s {used.ru_maxrss / 1024:5.0f} MB, a {size:.1f} MB file"
            )


if __name__ == "__main__":
    main()
