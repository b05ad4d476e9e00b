"""`trainer check`: find the faults in decks, lesson plans and the lists of affixes and roots."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from trainer.cli.encoding import encoding_option
from trainer.curriculum import plans
from trainer.curriculum.affix_checks import check_affix_file, is_affix_file
from trainer.curriculum.deck_checks import check_deck
from trainer.curriculum.decks import BUILT_IN, built_in_path
from trainer.curriculum.faults import Fault
from trainer.curriculum.root_checks import check_root_file, is_root_file
from trainer.errors import Refusal
from trainer.paths import CURRICULA

_SHOWN_A_FILE = 50
_READ_AT_LOAD = ("words.csv", "skills.toml", "demo.toml")  # in curricula/; neither decks nor plans
_IN_DATA_FOLDERS = ("sequence.toml", "passages.toml")  # nor are the spelling and reading data


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@encoding_option
def command(paths: tuple[Path, ...], encoding: str | None) -> None:
    """Check decks (.csv) and lesson plans (.toml), or folders of them.

    With no PATHS, checks the built-in ones and the plans in your own folder.
    --encoding is for decks. A plan is checked as the trainer will read it, unaided.
    """
    faults = {
        path: _faults(path, encoding)
        for path in _files(paths or [CURRICULA, *map(built_in_path, BUILT_IN)])
    }
    if not paths:
        faults |= {path: [] for path in plans.own_files()}
        for fault in plans.plan_faults():
            faults.setdefault(fault.path, []).append(fault)
    for path, found in faults.items():
        for fault in found[:_SHOWN_A_FILE]:
            click.echo(fault)
        if len(found) > _SHOWN_A_FILE:
            click.echo(f"{path}: and {len(found) - _SHOWN_A_FILE} more.")
    checked = _counted(len(faults), "file")
    if total := sum(map(len, faults.values())):
        raise Refusal(f"Checked {checked} and found {_counted(total, 'fault')}.")
    click.echo(f"Checked {checked} and found no faults.")
    if not paths:
        click.echo(f"The built-in plans are in {plans.BUILT_IN_FOLDER}")
        click.echo(f"Your own plans go in {plans.own_folder()}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise Refusal(f"There is no file or folder called {path}.")
        if not path.is_dir():
            yield path
            continue
        inside = sorted(filter(_is_checkable, path.rglob("*")))
        if not inside:
            raise Refusal(f"{path} holds no decks (.csv) or lesson plans (.toml).")
        yield from inside


def _is_checkable(path: Path) -> bool:
    if path.name in _READ_AT_LOAD and path.with_name("decks").is_dir():
        return False
    if any(path.with_name(name).is_file() for name in _IN_DATA_FOLDERS):
        return False
    wanted = plans.is_plan_file(path) or path.suffix.lower() == ".csv"
    return wanted and path.is_file() and not plans.is_hidden(path)


def _faults(path: Path, encoding: str | None) -> list[Fault]:
    if plans.is_plan_file(path):
        return plans.check_plan(path)
    if is_root_file(path):
        return check_root_file(path)
    if is_affix_file(path):
        return check_affix_file(path)
    if path.suffix.lower() in (".csv", ".tsv"):
        return check_deck(path, encoding)
    return [Fault(path, 1, "This is neither a deck (.csv) nor a lesson plan (.toml).")]
