"""The voice's script. A clip's id names its file in sounds/voice/<language>, made by tools/make_voice.py."""

from enum import Enum, StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple, NewType

from gofish._base.language import ENGLISH, N_, _, language, using
from gofish._rules.cards import Rank
from gofish._rules.seats import CAST, CHARACTERS, Avatar, Seat
from gofish._text import cast
from gofish._text.cast import Occasion
from gofish._text.decks import shipped_decks
from gofish._text.phrases import avatar_name, noun
from gofish._text.ranks import BY_CREATURE, BY_RANK, Naming, greeting

Clip = NewType("Clip", str)
RECORDED = (ENGLISH, "es", "fr", "pt_BR")  # any other language has the system's speech


class Words(NamedTuple):
    """A line that no one could record ahead, for the system's speech."""

    text: str
    language: str


class Recording(NamedTuple):
    """The family's own, in a deck's folder."""

    deck: str  # its key
    file: str


Spoken = Clip | Words | Recording


def clip_for(*parts: str) -> Clip:
    return Clip("-".join(parts).lower().replace("_", "-"))


def creature_clip(rank: Rank) -> Clip:
    return clip_for("creature", rank)


class Tip(StrEnum):
    """Something that a first game explains once. Its value is how the settings remember that."""

    ASK = "lesson-ask"
    HIT = "lesson-hit"
    MISS = "lesson-miss"
    DRY = "lesson-dry"
    LUCKY = "lesson-lucky"
    LUCKY_STRICT = "lesson-lucky-strict"
    BOOK = "lesson-book"
    PAIR = "lesson-pair"
    HURRY = "lesson-hurry"


# Shown on the prompt line as well as spoken. Each must be true whoever asked.
_TIPS = {
    Tip.ASK: N_("Drag a card to another player, to ask for more like it."),
    Tip.HIT: N_("A match! The cards change hands, and the asker goes again."),
    Tip.MISS: N_("No match. That means go fish! The asker gets a card from the pond."),
    Tip.DRY: N_("No match, and the pond is empty. The turn moves on."),
    Tip.LUCKY: N_("That is the very card that was asked for. Go again!"),
    Tip.LUCKY_STRICT: N_("That is the very card that was asked for. Only a book earns another go."),
    Tip.BOOK: N_("Four of a kind make a book. Collect the most books to win."),
    Tip.PAIR: N_("Two of a kind make a pair. Collect the most pairs to win."),
    Tip.HURRY: N_("Click or press a key to hurry the others along."),
}


class Say(Enum):
    YES = N_("Yes! Here you are.")
    YES_QUICKLY = N_("Yes, I do!")
    YES_ONE = N_("Yes, one card.")
    YES_TWO = N_("Yes, two cards.")
    YES_THREE = N_("Yes, three cards.")
    ANSWER = N_("What do you say?")
    LOOK = N_("Everybody, look!")
    LOOK_AWAY = N_("Everybody else, look away!")
    LOOK_AGAIN = N_("Look again!")
    GO_FISH = N_("Go fish!")
    LUCKY = N_("A lucky catch!")
    PAIR = N_("That makes a pair!")
    BOOK = N_("That makes a book!")
    YOUR_TURN = N_("It's your turn!")
    AGAIN = N_("Go again!")
    DRAW = N_("No cards left. Time to draw.")
    OUT = N_("All out of cards!")
    TAP_POND = N_("Tap the pond to catch a card.")
    WHOM = N_("Now tap the player you want to ask.")
    NUDGE = N_("Pick a card, and ask for it.")
    YOU_WIN = N_("You win! Well done!")
    SHARED_WIN = N_("It's a tie! You share the win.")
    WELL_PLAYED = N_("Good game! Look at all the ones you caught.")
    GOOD_GAME = N_("Good game! Shall we play again?")
    WHO = N_("Who is playing? Tap your picture.")
    LITTLE_ONES = N_("Let's play Go Fish!")
    TAP_A_CARD = N_("Tap a card to ask for one like it.")
    MATCH = N_("Tap the cards that go together.")
    TAP_TO_GIVE = N_("You have one! Tap it to give it.")
    SAY_GO_FISH = N_("You have none. Press the big button!")
    NEW_CREATURE = N_("You have a new friend for your aquarium!")
    KEEPSAKE = N_("And you have won a present!")
    STAR = N_("You have won a star!")
    AQUARIUM = N_("This is your aquarium. Tap a friend to say hello.")
    FEED = N_("Tap the water to feed your friends.")
    CATCH_IT = N_("Collect these cards, and a new friend will come.")
    WIN_IT = N_("You can win it here!")
    MAP = N_("Where shall we go? Tap a star to play.")

    @property
    def clip(self) -> Clip:
        return clip_for(self.name)


class SayRank(Enum):
    ASK = N_("Got any {ranks}?")
    BOOK = N_("A book of {ranks}!")
    PAIR = N_("A pair of {ranks}!")

    def clip(self, rank: Rank, naming: Naming) -> Clip:
        creature = naming.creature(rank)
        return clip_for(self.name, "creature" if creature else "rank", creature or rank)


class SaySeat(Enum):
    """Names cannot be recorded ahead of time, and a small child knows a seat by its picture anyway."""

    TURN = N_("It's the {avatar}'s turn.")
    PASS = N_("Pass to the {avatar}.")
    ASKING = N_("Asking the {avatar}.")
    WIN = N_("The {avatar} wins!")

    def clip(self, avatar: Avatar) -> Clip:
        return clip_for(self.name, avatar)


_OF_A_CHARACTER = {
    SaySeat.TURN: N_("It's {name}'s turn."),
    SaySeat.ASKING: N_("Asking {name}."),
    SaySeat.WIN: N_("{name} is the winner!"),
}
_OWN_QUESTION = N_("Do you have any {ranks}?")
# In the characters' recorded voices "fours" is heard as "force", and "eights" as "eggs".
_CLEARER_QUESTIONS = {
    Rank.FOUR: "Do you have a number four?",
    Rank.EIGHT: "Do you have a number eight?",
    Rank.NINE: "Do you have a number nine?",
}
# Said plainly, these names are heard as "see other", "marmaid", "pid", "flour" and "lunar".
_CLEARER_CALLS = {
    "call-otter": "Hey, sea otter!",
    "call-mermaid": "Mermaid!",
    "call-axolotl": "Hey, Pip!",
    "call-flamingo": "Hey, Flora!",
    "call-anglerfish": "Hey, Luna!",
}
_OWN_ANSWERS = (Say.GO_FISH, Say.YES_QUICKLY, Say.YES_ONE, Say.YES_TWO, Say.YES_THREE)


# For each shipped deck: a set's name by itself, and the question for it.
_OF_A_DECK = {
    "letters": (N_("The letter {word}."), N_("Do you have the letter {word}?")),
    "numbers": (N_("Number {word}."), N_("Do you have the number {word}?")),
    "words": ("{word:Plain}.", N_("Do you have {word}?")),
}
# Translators: the first words again, each with its article, as in "Do you have the cat?".
_FIRST_WORDS = N_(
    "the cat, the dog, the sun, the bus, the hat, the cup, the bed, the pig, the hen, the fox, the bag, "
    "the box, the egg"
)


def _of_the_decks() -> dict[str, str]:
    names = {deck.key: [each.name for each in deck.sets] for deck in shipped_decks()}
    names["words"] = _(_FIRST_WORDS).split(", ")
    return {
        clip_for(use, key, str(number)): _(sentence).format(word=noun(name))
        for key, sentences in _OF_A_DECK.items()
        for number, name in enumerate(names[key], 1)
        for use, sentence in zip(("say", "ask"), sentences, strict=True)
    }


def spoken_by(avatar: Avatar, clip: Clip) -> Clip:
    """A character asks and answers in its own voice. The narrator does so for anybody else."""
    return Clip(f"{avatar}/{clip}") if avatar in CHARACTERS else clip


def call_clip(asked: Avatar) -> Clip:
    """The name with which a person's question begins. Another person is called by their face."""
    return clip_for("call", asked)


def quip_clip(character: Avatar, occasion: Occasion, number: int) -> Clip:
    return spoken_by(character, clip_for(occasion, str(number + 1)))


def tip_text(tip: Tip) -> str:
    return _(_TIPS[tip])


def tip_clip(tip: Tip) -> Clip:
    return clip_for("tip", tip.name)


def script() -> dict[str, str]:
    """Every clip's id, and its sentence in the language in use."""
    lines: dict[str, str] = {tip_clip(tip): tip_text(tip) for tip in Tip}
    lines |= {line.clip: _(line.value) for line in Say}
    for naming in (BY_RANK, BY_CREATURE):
        for rank in Rank:
            lines |= {
                line.clip(rank, naming): _(line.value).format(ranks=naming.many(rank)) for line in SayRank
            }
    lines |= {creature_clip(rank): greeting(rank) for rank in Rank}
    for avatar in (each for each in Avatar if each not in CHARACTERS):
        lines |= {line.clip(avatar): _(line.value).format(avatar=avatar_name(avatar)) for line in SaySeat}
    lines |= _calls() | _of_the_decks()
    for character in CAST:
        lines |= _part_of(character)
    return lines


@cache
def script_in(code: str) -> dict[str, str]:
    """Without any line that a catalogue has left in English."""
    with using(ENGLISH):
        english = {*script().values(), *(_OWN_QUESTION.format(ranks=BY_RANK.many(rank)) for rank in Rank)}
    with using(code):
        return {clip: line for clip, line in script().items() if code in RECORDED or line not in english}


def _calls() -> dict[str, str]:
    names = {each: _(CHARACTERS[each].name) if each in CHARACTERS else avatar_name(each) for each in Avatar}
    if language() == ENGLISH:
        return {call_clip(avatar): f"{name}," for avatar, name in names.items()} | _CLEARER_CALLS
    # Translators: spoken before a question, to call a character by name, or a person by their face.
    return {call_clip(avatar): _("Hey, {name}!").format(name=name) for avatar, name in names.items()}


def _part_of(character: Seat) -> dict[str, str]:
    who, clearer = character.avatar, _CLEARER_QUESTIONS if language() == ENGLISH else {}
    part: dict[str, str] = {
        line.clip(who): _(text).format(name=_(character.name)) for line, text in _OF_A_CHARACTER.items()
    }
    part |= {spoken_by(who, line.clip): _(line.value) for line in _OWN_ANSWERS}
    for rank, naming in product(Rank, (BY_RANK, BY_CREATURE)):
        question = clearer.get(rank, _OWN_QUESTION) if naming == BY_RANK else _OWN_QUESTION
        part[spoken_by(who, SayRank.ASK.clip(rank, naming))] = _(question).format(ranks=naming.many(rank))
    for occasion in Occasion:
        part |= {quip_clip(who, occasion, n): line for n, line in enumerate(cast.lines(who, occasion))}
    return part
