"""Whisper, which chooses among takes and listens for rude words."""

import math
import re
from collections.abc import Sequence

import numpy
import torch
import transformers
from scipy.signal import resample_poly

from trainer.speech.audio import RATE, Samples

MODEL = "openai/whisper-small.en"
HEARD_RATE = 16000
WHOLE_WINDOW = 30


def as_heard(sound: Samples) -> Samples:
    """At the recognisers' rate, with a moment of quiet at each end."""
    return numpy.pad(resample_poly(sound, HEARD_RATE, RATE), HEARD_RATE // 4)


class Whisper:
    def __init__(self, model: str = MODEL, seconds: int = WHOLE_WINDOW) -> None:
        """It works on a window of this many seconds, however short the clip."""
        transformers.logging.set_verbosity_error()
        self._processor = transformers.WhisperProcessor.from_pretrained(model)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(model)
        self._samples = seconds * HEARD_RATE
        encoder, places = self._model.model.encoder, seconds * 50
        encoder.config.max_source_positions = places
        kept = encoder.embed_positions.weight[:places]
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(kept)
        tokenizer = self._processor.tokenizer
        self._opening = tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", "<|notimestamps|>"]
        )
        # Numbers must be written as words to be compared.
        self._digits = [
            number
            for token, number in tokenizer.get_vocab().items()
            if number < tokenizer.eos_token_id and re.search(r"\d", token)
        ]

    @torch.inference_mode()
    def write(self, sounds: Sequence[Samples], most_tokens: int = 5) -> list[str]:
        tokens = transformers.GenerationMixin.generate(
            self._model,
            encoder_outputs=self._encode(sounds),
            decoder_input_ids=torch.tensor([self._opening] * len(sounds)),
            max_new_tokens=most_tokens,
            suppress_tokens=self._digits,
        )
        texts = self._processor.batch_decode(tokens, skip_special_tokens=True)
        return [text.strip() for text in texts]

    @torch.inference_mode()
    def chances(self, sounds: Sequence[Samples], spellings: Sequence[Sequence[str]]) -> list[float]:
        """How likely it is to begin writing each sound with one of its spellings."""
        tokenizer = self._processor.tokenizer
        rows = [
            (number, tokenizer.encode(f" {written}", add_special_tokens=False))
            for number, ways in enumerate(spellings)
            for way in ways
            for written in (way, way.capitalize())
        ]
        longest = max(len(tokens) for _, tokens in rows)
        padded = [[*self._opening, *tokens, *[0] * (longest - len(tokens))] for _, tokens in rows]
        states = self._model.model.decoder(
            input_ids=torch.tensor(padded)[:, :-1],
            encoder_hidden_states=self._encode(sounds).last_hidden_state[[row[0] for row in rows]],
            use_cache=False,
        ).last_hidden_state[:, len(self._opening) - 1 :]
        wanted = torch.cat([states[row, : len(tokens)] for row, (_, tokens) in enumerate(rows)])
        each = iter(self._model.proj_out(wanted).softmax(-1))
        chances = [0.0] * len(sounds)
        for number, tokens in rows:
            chances[number] += math.prod(float(next(each)[token]) for token in tokens)
        return chances

    def _encode(self, sounds: Sequence[Samples]):
        features = self._processor.feature_extractor(
            list(map(as_heard, sounds)),
            sampling_rate=HEARD_RATE,
            max_length=self._samples,
            return_tensors="pt",
        ).input_features
        return self._model.model.encoder(features)
