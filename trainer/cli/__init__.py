"""The `trainer` command. Each subcommand is a module here that defines `command`."""

import io
import sys
from importlib import import_module

import click

from trainer import __version__
from trainer.errors import Refusal
from trainer.files.text import WrongEncoding

# The summaries live here so that `trainer --help` imports none of the modules.
COMMANDS = {
    "serve": "Start the trainer.",
    "roster": "Import and list a class's pupils.",
    "deck": "Import, list and export decks of words.",
    "export": "Write a class's attempts or summary as CSV.",
    "check": "Check decks and lesson plans for faults.",
    "simulate": "Have computer players play a game.",
    "backup": "Copy everything stored into one file.",
    "restore": "Bring back a backup.",
    "password": "Reset a teacher's forgotten password.",
    "voice": "Record your own words in the natural voice.",
    "shortcut": "Put a launcher on the desktop.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"trainer.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="trainer")
def trainer() -> None:
    """Word games and drills for children, with a record for their teacher."""


def main() -> None:
    """Run a command; a refusal is a plain line on standard error, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # names in any script, whatever the locale
    try:
        sys.exit(trainer.main(prog_name="trainer", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as bare:
        click.echo(bare.format_message())
    except click.UsageError as misuse:
        path = misuse.ctx.command_path if misuse.ctx else "trainer"
        sys.exit(f"{misuse.format_message()}\nSee '{path} --help'.")
    except click.ClickException as problem:
        sys.exit(problem.format_message())
    except click.Abort:
        sys.exit("Stopped.")
    except WrongEncoding as refusal:
        sys.exit(f"{refusal} Or name its encoding with --encoding, as in --encoding old-mac.")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as problem:
        place = f"{problem.filename}: " if problem.filename else ""
        sys.exit(f"{place}{problem.strerror or problem}.")
