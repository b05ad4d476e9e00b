import pytest

from trainer.speech import natural, pack


@pytest.fixture
def voice_folder(tmp_path, monkeypatch):
    """This machine's model and recordings: none, so far."""
    monkeypatch.setenv("TRAINER_VOICE", str(tmp_path / "voice"))
    natural.folder().mkdir()
    return natural.folder()


@pytest.fixture
def packed(monkeypatch):
    """Takes the pack's place: a dict of each piece's MP3."""
    recordings = {}
    monkeypatch.setattr(pack, "clip", recordings.get)
    monkeypatch.setattr(pack, "has", recordings.__contains__)
    return recordings
