"""`trainer export`: a class's attempts or summary as CSV."""

import sys
from pathlib import Path

import click

from trainer.cli.output import output_option, write
from trainer.cli.whose import find, teacher_option
from trainer.errors import Refusal
from trainer.progress.days import PERIODS
from trainer.progress.phrases import ACTIVITIES
from trainer.store import open_store
from trainer.store.people import classes


@click.command()
@click.argument("what", type=click.Choice(["attempts", "summary"]))
@click.option("--class", "class_name", required=True, metavar="NAME")
@click.option("--period", type=click.Choice(list(PERIODS)), default="all", show_default=True)
@click.option("--group", metavar="NAME", help="Only this group of the class.")
@click.option("--activity", type=click.Choice(list(ACTIVITIES)), help="Only this drill or game.")
@click.option("--xlsx", is_flag=True, help="Write an Excel workbook instead.")
@click.option("--demo", is_flag=True, help="Read the demo's invented class.")
@output_option
@teacher_option
def command(
    what: str,
    class_name: str,
    period: str,
    group: str | None,
    activity: str | None,
    xlsx: bool,
    demo: bool,
    output: Path | None,
    teacher: str | None,
) -> None:
    """Write a row for each attempt, or for each pupil and skill, as CSV or a workbook."""
    xlsx = xlsx or (output is not None and output.suffix.lower() == ".xlsx")
    if xlsx and not output and sys.stdout.isatty():
        raise Refusal("A workbook is not text. Send it to a file: add --output class.xlsx")
    store = open_store(demo=True) if demo else open_store()
    owner, school_class = find(store, class_name, teacher, classes.named)
    if school_class is None:
        there = ", ".join(one.name for one in classes.of_teacher(store, owner.id)) or "none yet"
        raise Refusal(f'There is no class called "{class_name}". The classes are: {there}.')
    groups = classes.groups_of(store, school_class.id)
    group_id = next((g.id for g in groups if g.name.casefold() == (group or "").casefold()), None)
    if group is not None and group_id is None:
        there = ", ".join(one.name for one in groups) or "none yet"
        raise Refusal(f'{school_class.name} has no group "{group}". Its groups are: {there}.')

    # pandas takes a while to load, and no refusal need wait for it.
    from trainer.files.spreadsheet import to_xlsx
    from trainer.progress import exports
    from trainer.progress.reader import Reader
    from trainer.progress.record import ClassRecord, Selection

    record = ClassRecord(Reader(store), school_class, Selection(period, group_id, activity or ""))
    if xlsx:
        content = to_xlsx({what.title(): exports.CSV_FILES[what](record)})
    else:
        content = exports.as_csv(record, what, bom=output is not None)
    write(content, output)
