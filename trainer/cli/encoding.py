"""The --encoding flag of the commands that read a teacher's file."""

import click

from trainer.files.text import encoding_named

encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=lambda _context, _option, name: None if name is None else encoding_named(name),
    help="For a file whose letters come out wrong: central-european, turkish, cyrillic, greek, "
    "old-mac, or a standard name such as cp1257.",
)
