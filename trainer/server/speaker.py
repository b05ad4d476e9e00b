"""The process that makes speech. For each data folder and clip's name, it sends the clip."""

from contextlib import suppress
from importlib import import_module

from trainer.server import logs
from trainer.server.worker import Parent
from trainer.speech import health, library

if __name__ == "__main__":
    server = Parent()
    with suppress(ImportError, OSError):  # `library` says so for each clip that needs it
        import_module("trainer.speech.stand_in")  # now, and not during a pupil's first tap
    while True:
        folder, name, as_wav = server.receive()
        try:
            server.send(library.clip_for(folder, name, as_wav=as_wav))
        except Exception:
            logs.log.exception("A clip could not be made.")
            health.doubt()
            server.send(None)
