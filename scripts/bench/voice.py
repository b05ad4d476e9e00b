"""Can an independent recogniser hear the deck words, and is any clip silent?

    pip install ".[listening]"
    python scripts/bench/voice.py [--voice plain|natural] [--accent uk] [--words 200] [--seed 1]

Whisper hears each word alone, and writes down any text at all. Where that is not one of the words
in curricula/words.csv, it is asked again and held to those. A homophone counts as heard.
wav2vec2, which shares no training or design with Whisper, spells what it hears as a second opinion.
"""

import argparse
import io
import re
import statistics
import time
import wave
from collections import defaultdict
from random import Random

import numpy
import torch
import transformers
from scipy.signal import resample_poly
from tqdm import tqdm

from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.curriculum.spoken import deck_utterances
from trainer.speech import audio, espeak, library, natural
from trainer.speech.clips import Utterance
from trainer.words import familiar, lexicon
from trainer.words.phones import bare

MODEL = "openai/whisper-small.en"
SECOND_OPINION = "facebook/wav2vec2-base-960h"


def samples_of(wav: bytes) -> numpy.ndarray:
    with wave.open(io.BytesIO(wav)) as file:
        return numpy.frombuffer(file.readframes(file.getnframes()), "int16")


class PlainEspeak:
    def say_phones(self, phones: list[str], accent: str, slow: bool) -> audio.Samples:
        return espeak.plain_word(phones, accent, slow)[0]


VOICES = {"default": lambda: espeak, "plain": PlainEspeak, "natural": natural.speaker}


def count_silent() -> None:
    loud, costs = [], []
    for utterance in deck_utterances("us") + deck_utterances("uk"):
        began = time.process_time()
        sound = samples_of(library.record(espeak, utterance, False))
        costs.append(time.process_time() - began)
        loud.append((abs(sound) > audio.AUDIBLE).sum() / audio.RATE)
    print(f"{len(loud)} deck clips: {sum(s < 0.05 for s in loud)} with under 50 ms of sound")
    print(f"CPU a clip: median {statistics.median(costs) * 1000:.0f} ms")


def is_heard(word: str, transcript: str, spoken: tuple[str, ...]) -> bool:
    parts = re.findall(r"[a-z']+", transcript.lower())
    said = [lexicon.pronunciations(part) for part in parts]
    alike = {bare(one) for one in lexicon.pronunciations("".join(parts))}
    if all(said):
        alike.add(bare(tuple(phone for options in said for phone in options[0])))
    return "".join(parts) == word or bare(spoken) in alike


class Recogniser:
    def __init__(self) -> None:
        transformers.logging.set_verbosity_error()
        self.processor = transformers.WhisperProcessor.from_pretrained(MODEL)
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)
        self.speller = transformers.Wav2Vec2ForCTC.from_pretrained(SECOND_OPINION)
        self.letters = transformers.Wav2Vec2Processor.from_pretrained(SECOND_OPINION)
        tokenizer = self.processor.tokenizer
        self.end = tokenizer.eos_token_id
        self.opening = tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", "<|notimestamps|>"]
        )
        # Numbers must be written as words to be compared.
        self.digits = [
            n
            for token, n in tokenizer.get_vocab().items()
            if n < self.end and re.search(r"\d", token)
        ]
        self.next_tokens = defaultdict(set)
        for word in familiar.known():
            for written in (word, word.title()):
                for stop in ("", ".", "!"):
                    tokens = [
                        *tokenizer.encode(f" {written}{stop}", add_special_tokens=False),
                        self.end,
                    ]
                    for length, token in enumerate(tokens):
                        self.next_tokens[tuple(tokens[:length])].add(token)

    @torch.inference_mode()
    def hear(self, wav: bytes) -> dict[str, str]:
        sound = numpy.pad(resample_poly(samples_of(wav) / 32768, 320, 441), 8000)
        features = self.processor(sound, sampling_rate=16000, return_tensors="pt").input_features
        heard = self.model.model.encoder(features).last_hidden_state
        text = word = self._write(heard, suppress_tokens=self.digits)
        if not familiar.level(text.strip(" .!?,")):
            word = self._write(heard, num_beams=4, prefix_allowed_tokens_fn=self._allowed)
        values = self.letters(sound, sampling_rate=16000, return_tensors="pt").input_values
        (spelt,) = self.letters.batch_decode(self.speller(values).logits.argmax(-1))
        return {"any text": text, "one word": word, "wav2vec2": spelt}

    def _allowed(self, _batch: int, so_far: torch.Tensor) -> list[int]:
        return list(self.next_tokens.get(tuple(so_far[len(self.opening) :].tolist()), [self.end]))

    def _write(self, heard: torch.Tensor, **how: object) -> str:
        tokens = transformers.GenerationMixin.generate(
            self.model,
            encoder_outputs=transformers.modeling_outputs.BaseModelOutput(heard),
            decoder_input_ids=torch.tensor([self.opening]),
            max_new_tokens=10,
            length_penalty=0.0,
            **how,
        )
        return self.processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def listen(options: argparse.Namespace) -> None:
    recogniser = Recogniser()
    speaker = VOICES[options.voice]()
    deck = sorted({entry.word for name in BUILT_IN for card in built_in(name) for entry in card})
    misses = {"any text": [], "one word": [], "wav2vec2": []}
    for word in tqdm(Random(options.seed).sample(deck, options.words)):
        spoken = lexicon.pronunciations(word, options.accent)[0]
        wav = library.record(speaker, Utterance("phones", " ".join(spoken), options.accent), False)
        for way, transcript in recogniser.hear(wav).items():
            if not is_heard(word, transcript, spoken):
                misses[way].append(f"{word} ({transcript})")
    for way, missed in misses.items():
        heard = options.words - len(missed)
        print(f"{way}: {heard} of {options.words} heard ({heard / options.words:.1%})")
        print("  missed:", ", ".join(missed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", choices=VOICES, default="default")
    parser.add_argument("--natural", dest="voice", action="store_const", const="natural")
    parser.add_argument("--accent", choices=espeak.VOICES, default="us")
    parser.add_argument("--words", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    listen(chosen)
    if chosen.voice == "default":
        count_silent()
