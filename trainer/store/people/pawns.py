"""What a pawn is called. It is stored as an animal, and the plain look shows an emblem for it."""

EMBLEMS = {
    "fox": "flame", "frog": "wave", "owl": "moon", "cat": "bolt",
    "bear": "peak", "rabbit": "comet", "panda": "anchor", "penguin": "compass",
}  # fmt: skip


def pawn_name(animal: str, plain: bool) -> str:
    """In lower case, to write or to say."""
    return EMBLEMS.get(animal, animal) if plain else animal
