"""The stand-in voice, for what is not recorded: espeak-ng, from its wheel."""

import ctypes
import re
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import espeakng_loader
import numpy

from trainer.errors import Refusal
from trainer.speech.audio import RATE, Samples
from trainer.speech.phonemes import for_espeak

VOICES = {"us": "en-us+m3", "uk": "en+m3"}
WORDS_A_MINUTE = {"word": 145, "text": 150, "slow": 85}

# From espeak-ng's speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT, _RATE, _UTF8, _PHONEMES, _IPA = 2, 0x8000, 1, 1, 0x100, 2
_OWN_RATE = 22050

_Callback = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p
)

_one_voice = threading.Lock()  # the library keeps its state in globals
_made = bytearray()


def _collect(samples: Any, count: int, _events: Any) -> int:
    if count > 0:
        _made.extend(ctypes.string_at(samples, 2 * count))
    return 0


_collector = _Callback(_collect)  # kept here, because the library holds only a pointer to it


@cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(espeakng_loader.get_library_path())
    except OSError as problem:
        raise Refusal(f"The voice cannot start on this machine: {problem}") from problem
    folder = str(espeakng_loader.get_data_path()).encode()
    if library.espeak_Initialize(_SYNCHRONOUS, 0, folder, _DONT_EXIT) <= 0:
        raise Refusal("The voice cannot read its data.")
    library.espeak_SetSynthCallback(_collector)
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


def say_phones(phones: Sequence[str], accent: str, slow: bool) -> Samples:
    return _synthesise(f"[[{for_espeak(phones)}]].", accent, "slow" if slow else "word", _PHONEMES)


def say_text(text: str, accent: str, slow: bool) -> Samples:
    return _synthesise(_plain(text), accent, "slow" if slow else "text", 0)


def text_as_ipa(text: str, accent: str) -> str:
    """For the natural voice, which reads only phonemes."""
    clauses = []
    with _one_voice:
        library = _library()
        library.espeak_SetVoiceByName(VOICES[accent].encode())
        for clause, stop in re.findall(r"([^.,!?:;]+)([.,!?:;]?)", _plain(text)):
            source = ctypes.c_char_p(clause.encode())
            while source.value:
                ipa = library.espeak_TextToPhonemes(ctypes.byref(source), _UTF8, _IPA).decode()
                clauses.append(ipa.strip())
            clauses[-1] += stop
    return " ".join(clauses)


def _plain(text: str) -> str:
    """Without what espeak-ng would take for a command, or read out as a symbol's name."""
    return re.sub(r"[^\w .,!?:;'-]", " ", text.replace("’", "'"))


def _synthesise(text: str, accent: str, speed: str, flags: int) -> Samples:
    encoded = text.encode()
    with _one_voice:
        library = _library()
        library.espeak_SetVoiceByName(VOICES[accent].encode())
        library.espeak_SetParameter(_RATE, WORDS_A_MINUTE[speed], 0)
        _made.clear()
        size = ctypes.c_size_t(len(encoded) + 1)
        library.espeak_Synth(encoded, size, 0, 1, 0, _UTF8 | flags, None, None)
        made = numpy.frombuffer(bytes(_made), "int16") / 32768
    moments = numpy.arange(0, len(made), _OWN_RATE / RATE)
    resampled = numpy.interp(moments, numpy.arange(len(made) + 1), numpy.append(made, 0))
    return numpy.asarray(resampled, numpy.float32)
