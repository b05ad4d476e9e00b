"""The process that makes speech. For each data folder and clip's name, it sends the sound."""

from trainer.server import logs
from trainer.server.worker import Parent
from trainer.speech import library

if __name__ == "__main__":
    server = Parent()
    while True:
        try:
            server.send(library.wav_for(*server.receive()))
        except Exception:
            logs.log.exception("A clip could not be made.")
            server.send(None)
