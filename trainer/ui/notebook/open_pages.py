"""The pages that this notebook has made. Only a kernel with a process to itself has any."""

import hashlib
from dataclasses import replace
from itertools import count
from weakref import WeakKeyDictionary

from trainer.ui.preset import Preset
from trainer.ui.stage import Stage

_presets: WeakKeyDictionary[Stage, Preset] = WeakKeyDictionary()


def note(stage: Stage, preset: Preset) -> None:
    _presets[stage] = preset


def every() -> dict[Stage, Preset]:
    return {stage: preset for stage, preset in _presets.items() if stage.comm}


def with_own_key(preset: Preset) -> Preset:
    """The same cell gets the same key in a new kernel, so a refresh carries on where it was."""
    taken = {(str(one.start), one.key) for one in every().values()}
    keys = (_key(preset, number) for number in count())
    return replace(preset, key=next(key for key in keys if (str(preset.start), key) not in taken))


def _key(preset: Preset, number: int) -> str:
    if not (preset.pinned or number):
        return ""  # it shares its sitting or match with the home page
    return hashlib.sha256(f"{preset}/{number}".encode()).hexdigest()[:12]
