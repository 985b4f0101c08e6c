"""Finding a picture for a word, by the emoji's names."""

import re
import unicodedata
from functools import cache, lru_cache

import emoji

from gofish._base.language import ENGLISH, language
from gofish._decks.draft import with_pictures
from gofish._rules.deck import Deck
from gofish._text import pictures
from gofish._text.saying import languages_of, wordy_places

_ARTICLE = re.compile(r"^(?:(?:the|an?|el|l[ao]s?|les?|un[aeo]?|d(?:er|ie|as)|eine?|o|uma?|il) |l['’])")
_RED = re.compile(r"^rote[rs]? | (?:roj[ao]|rouge|vermelh[ao]|ross[ao])$")  # as in "red apple"
# Flags, the zodiac, clocks, buttons and signs, whose names are not what they show; and what suits no child.
_NEVER = re.compile("[\0-\u2319\u2648-\u2653⛎\U0001f170-\U0001f251🕐-🕧🖕🚬🔫🔪🗡💉💊💣⚰🔞👙🩲]")
_NOT_THE_THING = {"pick", "link", "label", "plus", "minus", "divide", "multiply", "mate", "sake", "short"}
_NOT_THE_THING |= {"custom", "information", "warning", "locked", "unlocked", "dizzy", "sparkle"}
_COLOURS = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white"}
# Words that a child uses, where the emoji has a longer name.
_EVERYDAY = {
    "en": "apple🍎 ball⚽ bee🐝 bike🚲 boat⛵ book📖 boot👢 box📦 bunny🐰 cake🍰 cap🧢 car🚗 cheese🧀 "
    "cherry🍒 chick🐥 clock⏰ computer💻 corn🌽 flower🌼 gift🎁 hand✋ hat👒 heart❤ hen🐔 hippo🦛 kitten🐱 "
    "leaf🍁 lock🔒 map🗺 milk🥛 moon🌙 nest🪺 orange🍊 phone📱 plane✈ puppy🐶 rain🌧 rice🍚 sheep🐑 shell🐚 "
    "shirt👕 shoe👟 train🚂 tree🌳 truck🚚 van🚐 water💧 web🕸",
    "es": "agua💧 árbol🌳 barco⛵ coche🚗 flor🌼 leche🥛 libro📖 luna🌙 mano✋ pan🍞 pelota⚽ queso🧀",
    "fr": "arbre🌳 ballon⚽ bateau⛵ chaussure👟 eau💧 fleur🌼 fromage🧀 lait🥛 livre📖 lune🌙 main✋ pain🍞",
    "de": "ball⚽ baum🌳 blume🌼 boot⛵ brot🍞 buch📖 hand✋ käse🧀 milch🥛 mond🌙 schuh👟 wasser💧",
    "pt": "água💧 árvore🌳 barco⛵ bola⚽ flor🌼 leite🥛 livro📖 lua🌙 mão✋ pão🍞 queijo🧀 sapato👟",
}


@lru_cache(maxsize=2)
def offered(deck: Deck, _language: str = "") -> dict[str, str]:
    """A picture for each set that has none and has a word that names one, by the set's id."""
    tongues = [code or _likeliest(deck, place) for place, code in enumerate(languages_of(deck))]
    found, taken = dict[str, str](), deck.pictures
    # Among colours, "orange" is no fruit and "rosa" no flower.
    colours = [each for each in deck.sets if not _COLOURS.isdisjoint(map(str.casefold, each.words))]
    for each in (each for each in deck.sets if not (each.pictures or (each in colours and len(colours) > 1))):
        named = (picture_of(side.word, code) for side, code in zip(each.sides, tongues, strict=False))
        # Two sets with one picture could never be dealt together.
        if (picture := next(filter(None, named), "")) and picture not in taken:
            taken.add(found.setdefault(each.id, picture))
    return found


def with_those_offered(deck: Deck) -> Deck:
    found = offered(deck, language())
    return deck.with_sets(
        with_pictures(each, [found[each.id]] if each.id in found else []) for each in deck.sets
    )


def picture_of(word: str, code: str) -> str:
    """Only if the word is the picture's own name, in that language."""
    if number := pictures.of_a_number(word):
        return number
    names, name = _names(code[:2]), _ARTICLE.sub("", word.casefold())
    forms = [name, name.removesuffix("s"), f"{name}s"] if len(name) > 3 else [name]
    is_another_sense = code == ENGLISH and name in _NOT_THE_THING
    return "" if is_another_sense else next((names[form] for form in forms if form in names), "")


def search(text: str, deck: Deck) -> list[tuple[str, str]]:
    """Pictures and their names, the likeliest first, in the game's language and in the deck's."""
    wanted, found = _plain(_ARTICLE.sub("", text.strip().casefold())), dict[str, str]()
    if typed := pictures.of_a_number(text.strip()) or pictures.of_an_emoji(text.strip()):
        found[typed] = text
    for code in dict.fromkeys((language(), *filter(None, languages_of(deck)), ENGLISH)) if wanted else ():
        names = [name for name in _names(code[:2]) if re.search(rf"\b{re.escape(wanted)}", _plain(name))]
        for name in sorted(names, key=lambda name: (wanted not in _plain(name).split(), len(name))):
            found.setdefault(_names(code[:2])[name], name)
    return list(found.items())


def _likeliest(deck: Deck, place: int) -> str:
    """For a side whose language has not been chosen."""
    if place not in wordy_places(deck):
        return ""
    return likeliest_language([each.sides[place].word for each in deck.sets[:60] if place < len(each.sides)])


def likeliest_language(words: list[str]) -> str:
    """The one in which a good part of them name pictures, if there is one."""
    counts = {
        code: sum(bool(picture_of(word, code)) for word in words)
        for code in (language(), "en", "es", "fr", "de", "pt")
    }
    best = max(counts, key=counts.__getitem__)
    return best if 3 * counts[best] >= len(words) else ""


@lru_cache(maxsize=8_000)
def _plain(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


@cache
def _names(code: str) -> dict[str, str]:
    """Pictures by name. It is empty for a language that the emoji have no names in, such as Ukrainian."""
    if code not in emoji.LANGUAGES:
        return {}
    emoji.config.load_language(code)
    found: dict[str, str] = {}
    for sign, facts in emoji.EMOJI_DATA.items():
        if len(sign.removesuffix("\ufe0f")) == 1 and code in facts and not _NEVER.match(sign):
            name = facts[code].strip(":").replace("_", " ").casefold()
            picture = f"emoji/{ord(sign[0]):04X}"
            found[name] = picture
            found.setdefault(_RED.sub("", name), picture)
    found |= {each[:-1]: f"emoji/{ord(each[-1]):04X}" for each in _EVERYDAY.get(code, "").split()}
    return {name: picture for name, picture in found.items() if pictures.is_drawn(picture)}
