"""Does a recogniser hear anything rude when the default voice says an innocent word?

    pip install ".[listening]"
    python -m scripts.bench.misheard [--accent uk] [WORD ...]

With no words given, it plays each deck word and familiar word that is one slip from a rude one
(a sound added, dropped, or changed for one of its kind), at both speeds. It fails if any is
written down as rude.
"""

import argparse
from collections.abc import Iterator

import numpy
import torch
import transformers
from scipy.signal import resample_poly
from tqdm import tqdm

from scripts.bench.voice import MODEL, samples_of
from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.speech import espeak, library
from trainer.speech.clips import Utterance
from trainer.words import blocked, familiar, fitness, lexicon
from trainer.words.phones import Phones, bare

KINDS = ("P B T D K G", "F V TH DH HH", "S Z SH ZH CH JH", "M N NG", "L R W Y")
KIND = {sound: kind for kind in KINDS for sound in kind.split()}


def with_a_gap(sounds: Phones) -> Iterator[Phones]:
    """Words that differ only by two sounds of one kind have one of these in common."""
    for at, sound in enumerate(sounds):
        yield (*sounds[:at], KIND.get(sound, "vowel"), *sounds[at + 1 :])


def one_short(sounds: Phones) -> set[Phones]:
    return {sounds[:at] + sounds[at + 1 :] for at in range(len(sounds))}


def nearly_rude(accent: str) -> list[str]:
    rude = {
        tuple(entry.split("+"))
        for name in ("sounds inside", "sounds syllable", "sounds whole")
        for entry in blocked.section(name)
    }
    gapped = {one for sounds in rude for one in with_a_gap(sounds)}
    shorter = {one for sounds in rude for one in one_short(sounds)}

    def is_near(sounds: Phones) -> bool:
        return bool(sounds in shorter or rude & one_short(sounds) or gapped & {*with_a_gap(sounds)})

    in_decks = {entry.word for name in BUILT_IN for card in built_in(name) for entry in card}
    return [
        word
        for word in sorted({*in_decks, *familiar.known()})
        if is_near(bare(lexicon.pronunciations(word, accent)[0]))
    ]


class Listener:
    def __init__(self) -> None:
        transformers.logging.set_verbosity_error()
        self.processor = transformers.WhisperProcessor.from_pretrained(MODEL)
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)
        self.opening = self.processor.tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", "<|notimestamps|>"]
        )

    @torch.inference_mode()
    def hear(self, wavs: list[bytes]) -> list[str]:
        sounds = [numpy.pad(resample_poly(samples_of(wav) / 32768, 320, 441), 8000) for wav in wavs]
        features = self.processor(sounds, sampling_rate=16000, return_tensors="pt").input_features
        tokens = transformers.GenerationMixin.generate(
            self.model,
            encoder_outputs=self.model.model.encoder(features),
            decoder_input_ids=torch.tensor([self.opening] * len(wavs)),
            max_new_tokens=4,
        )
        return self.processor.batch_decode(tokens, skip_special_tokens=True)


def misheard(words: list[str], accent: str) -> Iterator[str]:
    listener = Listener()
    for word in tqdm(words):
        said = Utterance("phones", " ".join(lexicon.pronunciations(word, accent)[0]), accent)
        texts = listener.hear([library.record(espeak, said, slow) for slow in (False, True)])
        # Whisper sometimes masks what it takes for swearing.
        if any("*" in text or fitness.is_rude(text) for text in texts):
            tqdm.write(f"{word}: {texts}")
            yield word


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--accent", choices=espeak.VOICES, default="us")
    chosen = parser.parse_args()
    played = chosen.words or nearly_rude(chosen.accent)
    found = list(misheard(played, chosen.accent))
    print(f"{len(found)} of {len(played)} words were heard as rude")
    raise SystemExit(bool(found))
