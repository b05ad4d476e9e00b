"""What the trainer knows about English: sounds, affixes, reversal and what is fit for children."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainer.words.affixes import has_affix
    from trainer.words.fitness import is_reversible, is_word
    from trainer.words.parting import parts
    from trainer.words.reversed_word import backwards
    from trainer.words.sounds import same_sound
    from trainer.words.spelling import suggest
    from trainer.words.spelling_errors import spelling_error
    from trainer.words.splitting import graphemes

__all__ = [
    "backwards",
    "graphemes",
    "has_affix",
    "is_reversible",
    "is_word",
    "parts",
    "same_sound",
    "spelling_error",
    "suggest",
]

_HOMES = {
    "backwards": "reversed_word",
    "graphemes": "splitting",
    "has_affix": "affixes",
    "is_reversible": "fitness",
    "is_word": "fitness",
    "parts": "parting",
    "same_sound": "sounds",
    "spelling_error": "spelling_errors",
    "suggest": "spelling",
}

if not TYPE_CHECKING:
    # Loaded on first use, so that importing one module here does not import them all.
    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
