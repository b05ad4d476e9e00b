"""The stickers that sittings and games add to a pupil's album. They reward effort, not marks."""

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
# In the plain look, each sticker is the badge in the same place here.
BADGES = (
    "gold", "amber", "topaz", "brass", "pyrite", "citrine",
    "silver", "steel", "quartz", "flint", "marble", "platinum",
    "copper", "bronze", "garnet", "jasper", "agate", "ruby",
    "jade", "emerald", "beryl", "malachite", "olivine", "turquoise",
    "cobalt", "sapphire", "lapis", "slate", "azurite", "zircon",
    "amethyst", "opal", "fluorite", "mica", "obsidian", "diamond",
)  # fmt: skip


def next_sticker(album: Sequence[str], chance: Random) -> str:
    """One that the album has fewest of, so that a set is finished before any comes twice."""
    fewest = min(map(album.count, STICKERS))
    return chance.choice([sticker for sticker in STICKERS if album.count(sticker) == fewest])


def name_of(sticker: str, plain: bool) -> str:
    return BADGES[number_of(sticker)] if plain else STICKERS[sticker]


def number_of(sticker: str) -> int:
    return list(STICKERS).index(sticker)
