"""The languages that a side of a deck can be in. The game itself speaks fewer."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from gofish._base.catalogues import codes
from gofish._base.language import N_, _, using

# By code: its name, and its name for itself.
TONGUES = {
    "ar": (N_("Arabic"), "العربية"),
    "cs": (N_("Czech"), "čeština"),
    "cy": (N_("Welsh"), "cymraeg"),
    "da": (N_("Danish"), "dansk"),
    "de": (N_("German"), "deutsch"),
    "el": (N_("Greek"), "ελληνικά"),
    "en": (N_("English"), "english"),
    "es": (N_("Spanish"), "español"),
    "fi": (N_("Finnish"), "suomi"),
    "fr": (N_("French"), "français"),
    "ga": (N_("Irish"), "gaeilge"),
    "he": (N_("Hebrew"), "עברית"),
    "hi": (N_("Hindi"), "हिन्दी"),
    "it": (N_("Italian"), "italiano"),
    "ja": (N_("Japanese"), "日本語"),
    "ko": (N_("Korean"), "한국어"),
    "la": (N_("Latin"), "latina"),
    "nl": (N_("Dutch"), "nederlands"),
    "no": (N_("Norwegian"), "norsk"),
    "pl": (N_("Polish"), "polski"),
    "pt": (N_("Portuguese"), "português"),
    "ru": (N_("Russian"), "русский"),
    "sv": (N_("Swedish"), "svenska"),
    "th": (N_("Thai"), "ไทย"),
    "tr": (N_("Turkish"), "türkçe"),
    "uk": (N_("Ukrainian"), "українська"),
    "vi": (N_("Vietnamese"), "tiếng việt"),
    "zh": (N_("Chinese"), "中文"),
}
_ALSO_CALLED = {
    "jp": "ja",
    "ua": "uk",
    "cn": "zh",
    "eng": "en",
    "ger": "de",
    "spa": "es",
    "hanzi": "zh",
    "mandarin": "zh",
    "kanji": "ja",
    "kana": "ja",
    "hiragana": "ja",
    "katakana": "ja",
}
# Scripts that only one of these languages is written in.
_BY_SCRIPT = {
    "ARABIC": "ar",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "THAI": "th",
}
_SHARED_SCRIPTS = {"hi": {"DEVANAGARI"}, "ja": {"CJK"}, "ru": {"CYRILLIC"}, "uk": {"CYRILLIC"}, "zh": {"CJK"}}
_NOT_ARABIC = "پچژگکیٹڈڑںےھ"  # Persian and Urdu letters


def tongue_name(code: str) -> str:
    name = _(TONGUES[base][0]) if (base := code[:2] if code[2:3] == "_" else code) in TONGUES else code
    return name[:1].upper() + name[1:]


def tongue_called(heading: str) -> str:
    """The code of the language that a column's heading names, or else an empty text."""
    return _by_name().get(heading.casefold().strip(" :"), "")


def script_of(word: str) -> str:
    """That of its first letter, such as LATIN. Empty if it has no letters."""
    return next((unicodedata.name(each, "?").split()[0] for each in word if each.isalpha()), "")


def is_written_in(word: str, code: str) -> bool:
    """Whether its script is that language's. A word with no letters is in any."""
    script, code = script_of(word), code[:2]
    own = {name for name, its in _BY_SCRIPT.items() if its == code} | _SHARED_SCRIPTS.get(code, set())
    return not script or script in (own or {"LATIN"})


def tongue_of(words: Iterable[str]) -> str:
    """The language of a column, where its letters leave no doubt."""
    words = [word for word in words if word]
    letters = set("".join(words))
    scripts = Counter(
        code for word in words for code in {_BY_SCRIPT.get(script_of(each), "") for each in word}
    )
    found = [code for code, count in scripts.items() if code and 8 * count > len(words)]
    if len(found) == 1 and letters.isdisjoint(_NOT_ARABIC):
        return found[0]
    return "uk" if not letters.isdisjoint("їєґЇЄҐ") else ""


@cache
def _by_name() -> dict[str, str]:
    found = _ALSO_CALLED | {own: code for code, (_name, own) in TONGUES.items()}
    for reader in codes():
        with using(reader):
            found |= {_(name).casefold(): code for code, (name, _own) in TONGUES.items()}
    return found | {code: code for code in TONGUES if code not in ("no", "hi", "he", "it", "la", "el", "da")}
