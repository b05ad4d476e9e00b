"""`trainer roster`: import and list a class's pupils."""

from pathlib import Path

import click

from trainer.cli.encoding import encoding_option
from trainer.cli.output import output_option, write
from trainer.cli.whose import find, teacher_option
from trainer.errors import Refusal
from trainer.files.limits import read_file
from trainer.files.roster import read_roster
from trainer.store import open_store
from trainer.store.people import classes, pupils, roster

class_option = click.option("--class", "class_name", required=True, metavar="NAME")


@click.group()
def command() -> None:
    """Import and list a class's pupils."""


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@class_option
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read.")
@click.option("--only", metavar="GROUP", help="Take one class or group from a school's list.")
@encoding_option
@teacher_option
def import_(
    file: Path,
    class_name: str,
    dry_run: bool,
    sheet: str | None,
    only: str | None,
    encoding: str | None,
    teacher: str | None,
) -> None:
    """Add the pupils in FILE (CSV, text, xlsx or a OneRoster zip). Nobody is ever deleted."""
    read = read_roster(read_file(file), sheet=sheet, prefer=class_name, encoding=encoding)
    listed = read.only(only) if only else read.pupils
    if not listed:
        raise Refusal(read.why_empty)
    store = open_store()
    with store.write():
        owner, school_class = find(store, class_name, teacher, classes.named)
        if dry_run:
            steps = roster.plan(store, school_class.id if school_class else None, listed)
        else:
            school_class = school_class or classes.create(store, owner.id, class_name)
            steps = roster.import_pupils(store, school_class.id, listed)
    lines = [
        f"{'kept ' if step.pupil else 'added'}    {step.listed.name}"
        + (f" ({step.note})" if step.note else "")
        for step in steps
    ]
    lines += [f"skipped  {one.text or '-'} (row {one.row}: {one.reason})" for one in read.skipped]
    added = sum(step.pupil is None for step in steps)
    counts = f"{added} added, {len(steps) - added} kept, {len(read.skipped)} skipped."
    ending = " This was a dry run: nothing has changed." if dry_run else ""
    click.echo("\n".join([*lines, *read.notes, f"{class_name}: {counts}{ending}"]))


@command.command("list")
@class_option
@output_option
@teacher_option
def list_(class_name: str, output: Path | None, teacher: str | None) -> None:
    """Print the class, one pupil a line."""
    store = open_store()
    owner, school_class = find(store, class_name, teacher, classes.named)
    if school_class is None:
        there = ", ".join(one.name for one in classes.of_teacher(store, owner.id))
        advice = f"The classes are: {there}." if there else "'trainer roster import' makes one."
        raise Refusal(f'There is no class called "{class_name}". {advice}')
    lines = (f"{pupil.name}\n" for pupil in pupils.of_class(store, school_class.id))
    write("".join(lines).encode(), output)
