"""Make the grids that trainer/speech/clarity.py lays over espeak-ng's phonemes.

    pip install ".[listening]"
    python scripts/train_clarity.py [--steps 3000] [--carry-on]

The grids are moved, a little at a time, toward what helps two recognisers write the right word.
No deck word is used, nor any word that sounds like one, nor the benchmark's recogniser.
Each word is heard at a random pitch, tone and level of noise, so that a trick which works only on
a clean signal earns nothing.
"""

import argparse
import math
from collections import Counter
from pathlib import Path
from random import Random

import numpy
import torch
import transformers
from torch.nn.functional import pad
from tqdm import trange

from trainer.curriculum.decks import BUILT_IN, built_in
from trainer.speech import clarity, espeak
from trainer.speech.audio import RATE, heard_part
from trainer.words import familiar, fitness, lexicon
from trainer.words.phones import bare, is_vowel

LISTENERS = ("openai/whisper-base.en", "openai/whisper-base")
LISTENER_RATE, SECONDS = 16000, 3
BATCH = 16
FEWEST_USES = 12
HISS_COST = 5
WINDOW = torch.hann_window(clarity.FRAME)
SPREAD = torch.tensor(clarity.bands_to_bins()).float()


class Grids(torch.nn.Module):
    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self.rows = {name: row for row, name in enumerate(names)}
        self.parts = torch.nn.Parameter(torch.zeros(len(names), 2, clarity.MOMENTS, clarity.BANDS))
        # Hiss has further to go than gain. A part for a neighbour has few words to learn from.
        pace = torch.tensor([0.6 if len(name.split()) == 3 else 1 for name in names])
        self.pace = pace.outer(torch.tensor([1.0, 2.0]))[..., None, None]

    def in_decibels(self) -> torch.Tensor:
        return self.parts * self.pace

    def cost(self) -> torch.Tensor:
        """Ragged grids and large gains sound worse, so each must earn its place."""
        ragged = sum(self.parts.diff(dim=axis).square().sum() for axis in (2, 3))
        return 1.5e-6 * ragged + 5e-7 * self.parts[:, 0].square().sum()

    def say(
        self, parts: torch.Tensor, phones: tuple, accent: str, slow: bool
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The clip that the trainer would play, in a differentiable form, and its mean hiss."""
        samples, marks = espeak.plain_word(phones, accent, slow)
        sound = torch.tensor(clarity.padded(samples)).float()
        spectrum, noise = (
            torch.stft(one, clarity.FRAME, clarity.HOP, window=WINDOW, return_complex=True).T
            for one in (sound, torch.randn_like(sound))
        )
        gain = hiss = torch.zeros(len(spectrum), clarity.BANDS)
        for names, weights in clarity.phonemes_in_time(marks, accent, len(spectrum)):
            if rows := [self.rows[name] for name in names if name in self.rows]:
                grids, weights = parts[rows].sum(0), torch.tensor(weights).float()
                gain = gain + weights @ grids[0]
                level = (grids[1] + clarity.FAINT_HISS_DB).clip(max=clarity.most_hiss(names[0]))
                hiss = hiss + weights @ 10 ** (level / 20)
        gain = clarity.MOST_GAIN_DB * torch.tanh(gain / clarity.MOST_GAIN_DB)
        made = spectrum * 10 ** (gain @ SPREAD / 20) + noise * (hiss @ SPREAD)
        sound = torch.istft(made.T, clarity.FRAME, clarity.HOP, window=WINDOW)
        return sound[heard_part(sound.detach().numpy())], hiss.mean()

    def load(self, path: Path) -> None:
        with numpy.load(path) as file, torch.no_grad():
            for name, grids in zip(file["names"], file["grids"], strict=True):
                if (row := self.rows.get(name)) is not None:
                    self.parts[row] = torch.tensor(grids) / clarity.STEPS_A_DB / self.pace[row]

    def save(self, path: Path) -> None:
        grids = (self.in_decibels().detach() * clarity.STEPS_A_DB).round().short().numpy()
        numpy.savez_compressed(path, names=list(self.rows), grids=grids)


class Listener:
    def __init__(self, name: str) -> None:
        processor = transformers.WhisperProcessor.from_pretrained(name)
        self.tokenizer = processor.tokenizer
        self.mels = torch.tensor(processor.feature_extractor.mel_filters).float().T
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(
            name, dtype=torch.bfloat16
        ).requires_grad_(False)
        # Listening for a few seconds and not thirty makes a step several times cheaper.
        encoder = self.model.model.encoder
        encoder.config.max_source_positions = SECONDS * 50
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(
            encoder.embed_positions.weight[: SECONDS * 50]
        )
        english = [] if name.endswith(".en") else ["<|en|>", "<|transcribe|>"]
        self.opening = self.tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", *english, "<|notimestamps|>"]
        )
        self.stops = [*self.tokenizer.convert_tokens_to_ids(list(".!,?"))]
        self.stops.append(self.tokenizer.eos_token_id)

    def tokens(self, text: str) -> list[int]:
        return self.tokenizer.encode(f" {text}", add_special_tokens=False)

    def surprise(self, sounds: torch.Tensor, words: list[str]) -> torch.Tensor:
        """Minus the log of the chance that it writes each word, in either case, and no more."""
        spectra = torch.stft(sounds, 400, 160, window=torch.hann_window(400), return_complex=True)
        levels = (
            self.mels @ torch.view_as_real(spectra[..., :-1]).square().sum(-1) + 1e-10
        ).log10()
        levels = levels.maximum(levels.amax((1, 2), keepdim=True) - 8) / 4 + 1
        heard = self.model.model.encoder(levels.bfloat16()).last_hidden_state
        written = [self.tokens(form) for word in words for form in (word, word.title())]
        longest = max(map(len, written))
        rows = [self.opening + one + self.stops[:1] * (longest - len(one)) for one in written]
        logits = self.model(
            encoder_outputs=(heard.repeat_interleave(2, 0),), decoder_input_ids=torch.tensor(rows)
        ).logits[:, len(self.opening) - 1 :]
        chances = [
            row[range(len(one)), one].sum() + row[len(one), self.stops].logsumexp(0)
            for row, one in zip(logits.float().log_softmax(-1), written, strict=True)
        ]
        return -torch.stack(chances).view(-1, 2).logsumexp(1)


def in_some_room(sound: torch.Tensor, chance: Random) -> torch.Tensor:
    length = round(len(sound) * LISTENER_RATE / RATE * chance.uniform(0.95, 1.05))
    spectrum = torch.fft.rfft(sound)[: length // 2 + 1]
    tone = torch.nn.functional.interpolate(torch.randn(1, 1, 8), len(spectrum), mode="linear")
    sound = torch.fft.irfft(spectrum * 10 ** (2 * tone[0, 0] / 20), length)
    sound = sound / sound.abs().max() * chance.uniform(0.4, 0.9)
    wait = chance.randrange(LISTENER_RATE // 5, LISTENER_RATE * 3 // 5)
    sound = pad(sound, (wait, SECONDS * LISTENER_RATE - length - wait))
    noise_db = chance.uniform(-60, -38) if chance.random() < 0.5 else -95
    return sound + torch.randn_like(sound) * 10 ** (noise_db / 20)


def words_outside_the_decks(listener: Listener) -> list[str]:
    in_decks = {
        bare(phones)
        for name in BUILT_IN
        for card in built_in(name)
        for entry in card
        for accent in espeak.VOICES
        for phones in lexicon.pronunciations(entry.word, accent)
    }
    common = {token[1:] for token in listener.tokenizer.get_vocab() if token[0] == "Ġ"}
    spelt = {word for word in common if len(word) > 2 and word.isalpha() and word.islower()}
    spellings = {}
    for word in sorted({*familiar.known(), *filter(fitness.is_word, spelt)}):
        said = {bare(phones) for phones in lexicon.pronunciations(word, "us")}
        if said and not said & in_decks and len(word) < 10:
            spellings.setdefault(min(said), []).append(word)
    return [word for word, *homophones in spellings.values() if not homophones]


def part_names(said: dict[tuple[str, str], tuple]) -> list[str]:
    uses = Counter(
        name
        for (_, accent), phones in said.items()
        for names, _ in clarity.phonemes_in_time(
            espeak.plain_word(phones, accent, False)[1], accent, 1
        )
        for name in names
    )
    return sorted(name for name, count in uses.items() if count >= FEWEST_USES or " " not in name)


def train(steps: int, path: Path, carry_on: bool) -> None:
    torch.manual_seed(steps)
    chance, listeners = Random(steps), [Listener(name) for name in LISTENERS]
    words = words_outside_the_decks(listeners[0])
    said = {
        (word, accent): lexicon.pronunciations(word, accent)[0]
        for word in words
        for accent in espeak.VOICES
    }
    # Short words have the most neighbours to be mistaken for.
    weights = [sum(map(is_vowel, said[word, "us"])) ** -1.5 for word in words]
    grids = Grids(part_names(said))
    if carry_on:
        grids.load(clarity.GRIDS_FILE)
    rate = 0.04 if carry_on else 0.1
    optimiser = torch.optim.Adam(grids.parameters(), betas=(0.9, 0.99))
    print(f"{len(words)} words, {len(grids.rows)} parts")
    usual = 0.0
    for step in (progress := trange(steps, mininterval=30)):
        optimiser.param_groups[0]["lr"] = rate * (1 + math.cos(math.pi * step / steps))
        batch, parts = chance.choices(words, weights, k=BATCH), grids.in_decibels()
        sounds, hiss = [], 0
        for word in batch:
            accent, slow = chance.choice(tuple(espeak.VOICES)), chance.random() < 0.1
            sound, its_hiss = grids.say(parts, said[word, accent], accent, slow)
            sounds.append(in_some_room(sound, chance))
            hiss += its_hiss / BATCH
        surprise = listeners[step % len(listeners)].surprise(torch.stack(sounds), batch)
        optimiser.zero_grad()
        # A word that it would never write must not drown the near misses.
        (4 * (surprise / 4).log1p().mean() + HISS_COST * hiss + grids.cost()).backward()
        torch.nn.utils.clip_grad_norm_(grids.parameters(), 0.1)
        optimiser.step()
        usual += (surprise.mean().item() - usual) / min(step + 1, 50)
        progress.set_postfix(surprise=usual, refresh=False)
        if step % 50 == 49:
            grids.save(path)
    grids.save(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--out", type=Path, default=clarity.GRIDS_FILE)
    parser.add_argument("--carry-on", action="store_true", help="start from the present grids")
    chosen = parser.parse_args()
    train(chosen.steps, chosen.out, chosen.carry_on)
