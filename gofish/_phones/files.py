"""The fixed list of files that a phone may fetch, and the page's fixed words."""

import html
import json
from base64 import b64encode
from contextlib import suppress
from itertools import product
from pathlib import Path

from gofish._base.assets import IMAGES
from gofish._base.catalogues import codes
from gofish._base.faces import Mood, portrait
from gofish._base.font_files import BODY, HEADING, LEARNER
from gofish._base.language import _, language, using
from gofish._base.names import NAME_LIMIT
from gofish._base.voices import MAIN_REGIONS, NOVELTIES, STANDARDS
from gofish._controller.host import Host
from gofish._rules.cards import Rank
from gofish._rules.seats import Avatar
from gofish._text import pictures
from gofish._text.keys import index_of

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".ttf": "font/ttf",
}
_PICTURES = (
    "creatures/*",
    "dots/*",
    "words/*",
    "cards/*",
    "icons/*",
    "scene/pond.svg",
    "homes/*/pond.svg",
    "things/*",
    "keepsakes/*",
    "scene/tank.svg",
    "pointer.svg",
    "trophy.svg",
    "little-ones.svg",
    "icon.svg",
)


def face_file(avatar: Avatar, mood: Mood = Mood.REST) -> str:
    return f"{avatar}-{mood.name.lower()}"


def served_files() -> dict[str, tuple[bytes, str]]:
    """Each path's content and type. A request is only ever looked up here, never on the disk."""
    paths = {f"/{path.name}": path for path in PAGE.iterdir()}
    paths["/"] = paths.pop("/index.html")
    paths |= {"/heading.ttf": Path(HEADING), "/body.ttf": Path(BODY), "/learner.ttf": Path(LEARNER)}
    for pattern in _PICTURES:
        paths |= {f"/images/{path.relative_to(IMAGES).as_posix()}": path for path in IMAGES.glob(pattern)}
    files = {
        name: (path.read_bytes(), _TYPES[path.suffix])
        for name, path in paths.items()
        if path.suffix in _TYPES
    }
    # A browser too old for the page's scripts still shows this.
    needs = _("This page needs iOS 15.4 or later, or an up-to-date Chrome or Firefox.")
    page = files["/"][0].decode().replace("{needs}", html.escape(needs)).replace("{longest}", str(NAME_LIMIT))
    files["/"] = page.encode(), _TYPES[".html"]
    for avatar, mood in product(Avatar, Mood):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{portrait(avatar, mood)}</svg>'
        files[f"/images/faces/{face_file(avatar, mood)}.svg"] = svg.encode(), _TYPES[".svg"]
    return files | {
        "/words.json": (json.dumps(_every_language(), ensure_ascii=False).encode(), "application/json")
    }


def allowed_photos(host: Host) -> dict[str, str]:
    """The game's own pictures as data: URLs, by id. Photos and recordings need a grown-up's leave."""
    found, home = {}, host.household
    for name in filter(pictures.is_drawn, host.viewer.lineup.deck.pictures if host.viewer else ()):
        found[name] = f"data:image/svg+xml;base64,{b64encode(pictures.svg_of(name)).decode()}"
    if host.viewer and (own := home.own_deck((deck := host.viewer.lineup.deck).key)) and own.is_on_phones:
        for name in () if own.removed else deck.files:
            with suppress(OSError):
                kind = "image/jpeg" if name.endswith(".jpg") else "audio/wav"
                found[name[:-4]] = (
                    f"data:{kind};base64,{b64encode(home.file_of(deck, name).read_bytes()).decode()}"
                )
    return found


def _every_language() -> list[dict[str, str]]:
    """The page's words in each language. The computer's language is first, as the fallback for a phone."""
    return [page_words(code) for code in sorted(codes(), key=lambda code: code != language())]


def page_words(code: str) -> dict[str, str]:
    with using(code):
        voices = {"novelties": "|".join(NOVELTIES), "standards": "|".join(STANDARDS)}
        voices |= {f"region {each}": region for each, region in MAIN_REGIONS.items()}
        return {"language": code, **voices, **{rank: index_of(rank) for rank in Rank}, **_words()}


def _words() -> dict[str, str]:
    return {
        "title": _("Go Fish"),
        "connecting": _("Looking for the table…"),
        "lost": _("The table is out of reach. Trying again…"),
        "scan": _("Scan the picture on the computer, or type the code that is beside it."),
        "code": _("Code"),
        "join": _("Join"),
        "who": _("Who are you?"),
        "taken": _("taken"),
        "away": _("away"),
        "opponents": _("The other players"),
        "hand": _("Your hand"),
        "log": _("The last asks"),
        "hint": _("Hint"),
        "pause": _("Pause"),
        "decks": _("Decks"),
        "sayAgain": _("Say it again"),
        "sayIt": _("Say it"),
        "yes": _("Yes"),
        "no": _("No"),
        "yourName": _("New here? Type your name"),
        "little": _("Little one"),
        "games": _("Kind of game"),
        "others": _("The other players"),
        "lengths": _("How many games"),
        "pace": _("Your pace"),
        "help": _("Your help"),
        "goFish": _("Go fish!"),
        "pondCard": _("A card in the pond"),
        "done": _("Done"),
        "rename": _("Correct my name"),
        "newName": _("What is your name?"),
        "atTheTable": _("Who is playing?"),
        "players": _("Players"),
        "ownHelp": _("Your help"),
        "sound": _("Sound on"),
        "pickPhotos": _("Take or choose photos"),
        "photoWord": _("Its word, if any"),
        "send": _("Add"),
        "skip": _("Cancel"),
        "sent": _("Photos sent:"),
        "notAPhoto": _("That cannot be read as a photo."),
        "notSent": _("It did not get through. Try again."),
        "unencrypted": _(
            "The traffic is not encrypted, so somebody else on this network could see the photos."
        ),
        "pickFirst": _("Choose one of your cards first"),
    }
