"""Where a command's file goes: to standard output, or to --output."""

import os
import sys
from pathlib import Path

import click

from trainer.errors import Refusal

# The > of PowerShell before 7.4 turns bytes into UTF-16 text, which spoils a workbook.
output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    callback=lambda _context, _option, path: None if str(path) == "-" else path,
    metavar="FILE",
    help="Write to FILE, replacing it, and not to standard output.",
)


def write(content: bytes, output: Path | None) -> None:
    if output is None:
        try:
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # as with `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    if not output.parent.is_dir():
        raise Refusal(f"There is no folder called {output.parent}.")
    if output.is_file() and _is_database(output):
        raise Refusal(f"{output} is a database or a backup. Choose another name.")
    try:
        output.write_bytes(content)
    except PermissionError:
        raise Refusal(
            f"{output} cannot be written. Close it if it is open, or choose another place."
        ) from None


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(15) == b"SQLite format 3"
