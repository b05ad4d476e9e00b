"""The recordings that ship: that they are all there, and that the drills keep to them."""

from random import Random

import pytest

from scripts import spoken_lines
from scripts.voice import tidy, wanted
from trainer.speech import audio, faults, pack, script
from trainer.speech.clips import Utterance
from trainer.speech.word_parts import PURE_SOUNDS
from trainer.words import recorded

pytestmark = pytest.mark.speech
each_accent = pytest.mark.parametrize("accent", ["us", "uk"])

HELD = ("F", "L", "M", "N", "NG", "R", "S", "SH", "TH", "DH", "V", "Z", "ZH")
BREATHED = ("F", "S", "SH", "TH", "HH", "P", "T", "K", "CH")


def heard(piece):
    return audio.as_played(pack.clip(piece))


@each_accent
def test_it_holds_just_what_is_wanted(accent):
    held = {Utterance(*key, accent) for key in pack.places(accent)}
    assert held == set(wanted.pieces(accent)), "Run scripts.voice.record and scripts.voice.tidy."


def test_the_drills_list_of_it_is_up_to_date():
    assert recorded.LIST.read_text("utf-8") == tidy.listing(), "Run scripts.voice.tidy."


def test_it_is_under_60_mb_in_small_shards_whose_tables_add_up():
    shards = list(pack.FOLDER.glob("*/*.clips"))
    assert sum(path.stat().st_size for path in pack.FOLDER.rglob("*.*")) < 60e6
    for shard in shards:
        lines = shard.with_suffix(".tsv").read_text("utf-8").splitlines()
        assert shard.stat().st_size == sum(int(line.split()[0]) for line in lines) < 2e6


def test_every_word_that_a_drill_shows_or_offers_is_recorded():
    lines = [line for number in (0, 1) for line in spoken_lines.in_drills(number) if line.is_fixed]
    said = {one for line in lines for one in (*script.pieces(line.said), *script.rivals(line.said))}
    assert len(said) > 1000
    assert not [piece for piece in said if not pack.has(piece)]


@each_accent
def test_no_clip_of_a_sample_is_faulty(accent):
    """The benchmark goes through them all."""
    pieces = [Utterance(*key, accent) for key in Random(1).sample(list(pack.places(accent)), 150)]
    assert not [piece for piece in pieces if faults.fault(piece, heard(piece))]


@each_accent
@pytest.mark.parametrize("sound", PURE_SOUNDS)
def test_a_pure_sound_is_held_or_clipped_with_no_vowel_added(sound, accent):
    piece = Utterance("pure", sound, accent)
    samples = heard(piece)
    seconds = len(audio.trimmed(samples)) / audio.RATE
    assert not faults.fault(piece, samples)
    if sound in HELD:
        assert seconds > 0.4
    if sound in ("P", "T", "K", "B", "D", "G", "CH", "JH"):
        assert seconds < 0.22
    if sound in BREATHED:
        assert not faults.voiced(samples).any()
