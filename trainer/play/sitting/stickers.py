"""The stickers that finished sittings add to a pupil's album. They reward effort, not marks."""

from collections.abc import Sequence
from random import Random

STICKERS = {
    "🦊": "fox", "🐢": "turtle", "🦉": "owl", "🐙": "octopus", "🦋": "butterfly", "🐳": "whale",
    "🦄": "unicorn", "🐝": "bee", "🦕": "dinosaur", "🐧": "penguin", "🦁": "lion", "🐬": "dolphin",
    "🦔": "hedgehog", "🐼": "panda", "🦜": "parrot", "🐞": "ladybird", "🦒": "giraffe",
    "🐨": "koala", "🚀": "rocket", "🌈": "rainbow", "🎈": "balloon", "🏰": "castle",
    "🌻": "sunflower", "🍓": "strawberry", "🎸": "guitar", "⛵": "boat", "🤖": "robot",
    "🐉": "dragon", "🍉": "watermelon", "🚂": "train", "🎨": "paints", "🌋": "volcano",
    "🧁": "cupcake", "🔭": "telescope", "🦀": "crab", "👑": "crown",
}  # fmt: skip


def next_sticker(album: Sequence[str], chance: Random) -> str:
    """One that the album has fewest of, so that a set is finished before any comes twice."""
    fewest = min(map(album.count, STICKERS))
    return chance.choice([sticker for sticker in STICKERS if album.count(sticker) == fewest])
