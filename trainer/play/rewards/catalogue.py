"""What a pawn can wear. Keys are stored in purses and progress files, so none is ever renamed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Slot:
    """A place on the pawn, which holds one thing at a time."""

    key: str
    name: str
    plain_name: str
    sign: str  # the thing that pictures it


@dataclass(frozen=True)
class Thing:
    key: str
    slot: str
    price: int
    name: str
    plain_name: str  # of what the plain look draws in its place
    revealed_at: int = 0  # tokens ever earned; until then it is a secret and cannot be bought


SLOTS = {
    slot.key: slot
    for slot in (
        Slot("head", "Hats", "Crests", "party-hat"),
        Slot("face", "Faces", "Frames", "shades"),
        Slot("body", "Clothes", "Trims", "scarf"),
        Slot("base", "Rides", "Bases", "skateboard"),
    )
}

# Five minutes' work earns about ten tokens. Within a slot, things stand in the order of showing.
THINGS = {
    thing.key: thing
    for thing in (
        Thing("party-hat", "head", 5, "Party hat", "Pennant"),
        Thing("cap", "head", 15, "Cap", "Chevrons"),
        Thing("flowers", "head", 25, "Flowers", "Three stars"),
        Thing("bobble-hat", "head", 35, "Bobble hat", "Flame"),
        Thing("pirate-hat", "head", 50, "Pirate hat", "Lightning", 40),
        Thing("wizard-hat", "head", 70, "Wizard hat", "Sunrise", 160),
        Thing("helmet", "head", 90, "Viking helmet", "Antlers", 420),
        Thing("crown", "head", 150, "Crown", "Coronet", 900),
        Thing("glasses", "face", 10, "Glasses", "Ring"),
        Thing("moustache", "face", 20, "Moustache", "Brackets"),
        Thing("shades", "face", 30, "Sunglasses", "Dial"),
        Thing("red-nose", "face", 40, "Clown nose", "Compass"),
        Thing("hero-mask", "face", 55, "Hero mask", "Hexagon", 80),
        Thing("star-glasses", "face", 70, "Star glasses", "Cog", 230),
        Thing("snorkel", "face", 85, "Snorkel", "Orbit", 520),
        Thing("space-helmet", "face", 130, "Space helmet", "Laurels", 780),
        Thing("bow-tie", "body", 8, "Bow tie", "Band"),
        Thing("scarf", "body", 15, "Scarf", "Ribbon"),
        Thing("spots", "body", 25, "Spots", "Racing stripes"),
        Thing("medal", "body", 40, "Medal", "Medal"),
        Thing("cape", "body", 60, "Cape", "Mantle", 20),
        Thing("guitar", "body", 80, "Guitar", "Chequers", 190),
        Thing("wings", "body", 100, "Wings", "Wings", 350),
        Thing("jet-pack", "body", 140, "Jet pack", "Banners", 1050),
        Thing("lily-pad", "base", 10, "Lily pad", "Plinth"),
        Thing("drum", "base", 20, "Drum", "Steps"),
        Thing("skateboard", "base", 35, "Skateboard", "Column"),
        Thing("cloud", "base", 45, "Cloud", "Hex plate"),
        Thing("boat", "base", 65, "Boat", "Books", 120),
        Thing("racing-car", "base", 90, "Racing car", "Summit", 290),
        Thing("carpet", "base", 110, "Magic carpet", "Crystal", 640),
        Thing("saucer", "base", 180, "Flying saucer", "Hover rings", 1200),
    )
}
