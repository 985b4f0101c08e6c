"""The voyage in words: the homes, the goals, and the things that are won."""

from gofish._base.language import N_, _
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import CHARACTERS, Avatar
from gofish._rules.voyage import Goal, Star
from gofish._text.phrases import listed, noun

_HOMES = {
    Avatar.AXOLOTL: N_("Pip's lily pond"),
    Avatar.PUFFERFISH: N_("Bobo's reef"),
    Avatar.PARROT: N_("Mango's wreck"),
    Avatar.WALRUS: N_("Otto's ice"),
    Avatar.FLAMINGO: N_("Flora's lagoon"),
    Avatar.ANGLERFISH: N_("Luna's deep"),
}
# By picture.
_THINGS = {
    "keepsakes/axolotl": N_("Pip's water lily"),
    "keepsakes/pufferfish": N_("Bobo's beach ball"),
    "keepsakes/parrot": N_("Mango's treasure chest"),
    "keepsakes/walrus": N_("Otto's pocket watch"),
    "keepsakes/flamingo": N_("Flora's pearl"),
    "keepsakes/anglerfish": N_("Luna's lantern"),
    "things/lily-pad": N_("A frog on a lily pad"),
    "things/reeds": N_("Reeds"),
    "things/toadstool": N_("A toadstool"),
    "things/coral": N_("Coral"),
    "things/sandcastle": N_("A sandcastle"),
    "things/conch": N_("A seashell"),
    "things/anchor": N_("An anchor"),
    "things/ships-wheel": N_("A ship's wheel"),
    "things/bottle": N_("A message in a bottle"),
    "things/igloo": N_("An igloo"),
    "things/snowman": N_("A snowman"),
    "things/sledge": N_("A sledge"),
    "things/palm": N_("A palm tree"),
    "things/parasol": N_("A parasol"),
    "things/lighthouse": N_("A lighthouse"),
    "things/crystal": N_("A crystal"),
    "things/submarine": N_("A submarine"),
    "things/crown": N_("A crown"),
}


def home_name(character: Avatar) -> str:
    return _(_HOMES[character])


def thing_name(picture: str) -> str:
    return f"{noun(_(_THINGS[picture])):Plain}"


def keepsake_goal(character: Avatar) -> str:
    return _("Win any game against {name}.").format(name=_(CHARACTERS[character].name))


def goal_of(star: Star) -> str:
    facts = {"names": listed([_(each.name) for each in star.opponents]), "game": _(star.kind.name)}
    if star.kind is LITTLE_ONES:
        return _("Finish a game with {names}.").format(**facts)
    if star.goal is Goal.SURE_HITS:
        return _("Remember what others ask for, and win it from them twice in a row.")
    if star.goal is Goal.MATCH:
        return _("{game}: win a best of three against {names}.").format(**facts)
    if star.house.strict_books:
        return _("Strict books: win against {names}.").format(**facts)
    if len(star.opponents) + 1 == SEAT_COUNTS[-1]:
        return _("{game}: win at a full table.").format(**facts)
    return _("{game}: win against {names}.").format(**facts)
