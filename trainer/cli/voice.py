"""`trainer voice`: get the natural voice's model, and record what the pack does not hold."""

from pathlib import Path

import click

from trainer.recorder import status
from trainer.recorder.status import Status
from trainer.speech import natural
from trainer.store import open_store


@click.command()
@click.option("--remove", is_flag=True, help="Delete the model and what it has recorded.")
@click.option(
    "--clips", type=click.IntRange(0), help="Record only this many now; the rest follow in use."
)
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Read the model from this copy of its hub's folder, with no internet.",
)
def command(remove: bool, clips: int | None, folder: Path | None) -> None:
    """Download the natural voice's model (330 MB), and record your lists and all clues with it.

    It can be stopped and run again, and `trainer serve` carries on with whatever is left.
    """
    if remove:
        status.close_order()
        natural.remove_all()
        status.write(Status())
        click.echo("The model is removed. The recordings that come with the trainer remain.")
        return
    status.check_packages()
    from trainer.recorder.work import Recorder

    natural.remove_older_voice()
    recorder = Recorder(open_store(), _show)
    status.place_order(str(folder or ""))
    try:
        recorder.run(most=clips)
    except KeyboardInterrupt:
        status.close_order()  # or the server would take the download up again
        raise
    failed = status.read().failed
    left_out = f" {failed:,} could not be recorded, and keep the stand-in voice." if failed else ""
    click.echo(f"\nThe natural voice is ready.{left_out}")


def _show(now: Status) -> None:
    if now.stage == "fetching":
        click.echo(f"Downloading {status.megabytes(now.total)} MB from huggingface.co…")
    elif now.stage == "preparing":
        click.echo("Preparing the model…")
    elif now.total:
        click.echo(f"\rRecorded {now.done:,} of {now.total:,}", nl=False)
