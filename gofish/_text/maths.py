"""Sums, times and fractions in words, since a voice would say "nine two" for 9 - 2."""

import re
import unicodedata

from gofish._base.language import N_, _

TIME = re.compile(r"([01]?[0-9]|2[0-4]):([0-5][0-9])")
_FRACTION = re.compile(r"(?<![0-9/.,])([0-9]{1,3})[/⁄]([0-9]{1,3})(?![0-9/.,])")
_TIME_OF_DAY = re.compile(rf"{TIME.pattern} ?([ap]\.?m\.?)?", re.IGNORECASE)
_WITH_A_WHOLE = re.compile(rf"(?:(?<![0-9/.,])([0-9]+) +)?{_FRACTION.pattern}")
_SIGNS = {
    r"\+": N_("plus"),
    r"[-−–]": N_("minus"),
    r"[×xX*·]": N_("times"),
    r"[÷/:]": N_("divided by"),
    r"=": N_("equals"),
    r"<": N_("is less than"),
    r">": N_("is greater than"),
}
# Translators: each of these lists is spoken. Keep twelve items (eleven for parts), with a comma between.
_OCLOCK = N_(
    "one o'clock, two o'clock, three o'clock, four o'clock, five o'clock, six o'clock, seven o'clock, "
    "eight o'clock, nine o'clock, ten o'clock, eleven o'clock, twelve o'clock"
)
_HALF_PAST = N_(
    "half past one, half past two, half past three, half past four, half past five, half past six, "
    "half past seven, half past eight, half past nine, half past ten, half past eleven, half past twelve"
)
# Translators: the hours, as they fill "a quarter past {hour}" and the sentences like it.
_HOURS = N_("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve")
_ONE_PART = N_(
    "one half, one third, one quarter, one fifth, one sixth, one seventh, one eighth, one ninth, one tenth, "
    "one eleventh, one twelfth"
)
_PARTS = N_(
    "halves, thirds, quarters, fifths, sixths, sevenths, eighths, ninths, tenths, elevenths, twelfths"
)


def fraction_in(word: str) -> tuple[int, int] | None:
    """Its numerator and denominator, if the word is just a fraction of at most one whole."""
    found = _FRACTION.fullmatch(unicodedata.normalize("NFKC", word))
    return (int(found[1]), int(found[2])) if found and int(found[1]) <= int(found[2]) > 1 else None


def in_words(text: str) -> str:
    """In the language in use. Plain numbers stay, since every voice reads those."""
    if time := _TIME_OF_DAY.fullmatch(text):
        return f"{_time(int(time[1]), int(time[2]))} {time[3] or ''}".strip()
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: f" {unicodedata.normalize('NFKC', sign[0])}", text)
    text = _WITH_A_WHOLE.sub(_mixed_number, text)
    if not re.search(r"\d|[^\W\d] [+=] ", text):
        return text.strip()
    for sign, name in _SIGNS.items():
        # A sign stands between numbers or spaces, and a hyphen in a word is no minus.
        text = re.sub(
            rf"(?<=[\d?)_]) ?{sign} ?(?=[\d?(_]|$)|^{sign}(?=\d)|(?<= ){sign}(?= )", f" {_(name)} ", text
        )
    return " ".join(text.split())


def _mixed_number(found: re.Match[str]) -> str:
    """12/4 comes out even, and so is taken for a division."""
    whole, count, parts = found[1], int(found[2]), int(found[3])
    if parts < 2 or (count > parts and (count % parts == 0 or parts > 12)):
        return found[0]
    # Translators: a mixed number, as in "2 and one half".
    words = _("{whole} and {fraction}") if whole else "{fraction}"
    return words.format(whole=whole, fraction=_fraction(count, parts))


def _item(items: str, number: int) -> str:
    return _(items).split(", ")[number]


def _fraction(count: int, parts: int) -> str:
    if parts > 12:
        return _("{count} over {parts}").format(count=count, parts=parts)
    return _item(_ONE_PART, parts - 2) if count == 1 else f"{count} {_item(_PARTS, parts - 2)}"


def _time(hour: int, minutes: int) -> str:
    this, following = (hour - 1) % 12, hour % 12
    if minutes in (0, 30):
        return _item(_HALF_PAST if minutes else _OCLOCK, this)
    if minutes < 30:
        words = _("a quarter past {hour}") if minutes == 15 else _("{minutes} past {hour}")
        return words.format(minutes=minutes, hour=_item(_HOURS, this))
    words = _("a quarter to {hour}") if minutes == 45 else _("{minutes} to {hour}")
    return words.format(minutes=60 - minutes, hour=_item(_HOURS, following))
