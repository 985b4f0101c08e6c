"""What the table says: the prompt line, the bubbles and the cover. `Story.prompt` fills one in."""

from enum import Enum

from gofish._base.language import N_, Plural


class Prompt(Enum):
    DEALING = N_("Dealing…")
    PICK = N_("Your turn: drag a card to another player")
    PICK_NAMED = N_("{name}, drag a card to another player")
    PICK_AGAIN = N_("Go again: drag a card to another player")
    PICK_BY_KEYS = N_("Your turn: choose a card with the left and right arrows")
    PICK_BY_TAP = N_("Your turn: tap a card")
    WHOM_BY_TAP = N_("Who has {ranks}? Tap a player")
    WHOM = N_("Who has {ranks}? Click a player")
    CARRY = N_("Drop them on a player to ask for {ranks}")
    LET_GO = N_("Let go to ask {name} for {ranks}")
    CLICK = N_("Click to ask {name} for {ranks}")
    ENTER = N_("Enter asks {name} for {ranks}")
    ENTER_OR_ARROWS = N_("Enter asks {name} for {ranks}. Up and down choose who")
    TRY = N_("Ask {name} for {ranks}")
    YOUR_ANSWER = N_("Any {ranks}? Tap them, or press Go fish!")
    ANSWER_BY_KEYS = N_("Any {ranks}? Choose them with the arrows, or Enter says Go fish!")
    ENTER_GIVES = N_("Enter hands over your {ranks}")
    LOOK_AGAIN = N_("Look again! Any {ranks}?")
    LISTEN = N_("Listen! Tap the card, or press Go fish!")
    LISTEN_NAMED = N_("{name}, listen!")
    MATCH_TWO = N_("You have a pair! Tap the two cards that go together")
    MATCH_FOUR = N_("You have a book! Tap the four cards that go together")
    MATCH_BY_KEYS = N_("Choose the cards that go together, with the arrows and Enter")
    NO_MATCH = N_("Look again! Which cards go together?")
    PHONE_MATCH = N_("{name}, match your cards on your phone")
    FISH = N_("Go fish! Take any card from the pond")
    FISH_BY_KEYS = N_("Go fish! Enter takes a card from the pond")
    PHONE_FISH = N_("{name}, fish on your phone")
    TAP_NAMED = N_("{name}, tap a card")
    KEYS_NAMED = N_("{name}, choose a card with the left and right arrows")
    FISHED = N_("You fished {card}")
    TURN_OVER = N_("That is the end of your turn")
    TURN_CUT = N_("That was two asks, so the turn moves on")
    PHONE_ANSWER = N_("{name}, any {ranks}? Answer on your phone")
    PHONE_ASK = N_("{name}, ask on your phone")
    PHONE_AWAY = N_("It is {name}'s turn, and that phone is away")
    LOOK = N_("Everybody, look!")
    COVER = N_("No peeking! It is {name}'s turn")
    COVER_TO_FIND = N_("No peeking! {name} has cards to look for")

    NOT_HELD = N_("You have no {ranks}. Ask for a rank that you hold")
    NO_CARD = N_("Choose one of your cards first")
    YOURSELF = N_("You cannot ask yourself. Choose another player")
    IS_OUT = N_("{name} is out, and cannot be asked")
    NO_FISHING = N_("Ask first. You fish only when the answer is no")
    NO_HINT = N_("A hint comes when it is your turn to ask")

    QUESTION = N_("{name}, got any {ranks}?")
    SHORT_QUESTION = N_("Got any {ranks}?")
    YES_ONE = N_("Yes, one!")
    GO_FISH = N_("Go fish!")
    OUT = N_("I'm out!")

    PASS = N_("Pass to {name}")
    LOST = N_("You handed over {cards}.")
    LOOK_AWAY = N_("Everybody else, look away!")

    # For a screen reader.
    GUIDE = N_(
        "Left and right choose a rank, up and down a player, and Enter asks. H gives a hint. "
        "Y reads your hand, T the table, and R the last ask."
    )
    HOW_TO_ANSWER = N_("A rank's key hands those cards over. Enter alone says Go fish!")
    PRIVATE_HAND = N_("Press Y to hear your hand.")
    PRESS_ENTER = N_("Press Enter.")
    NO_HAND = N_("No hand is showing.")
    NO_ASKS = N_("Nobody has asked yet.")
    MARKS = N_("{name} is known to hold {cards}.")


# A question for a deck's own word, which has no plural or gender that a sentence could know.
FOR_WORDS = {
    Prompt.QUESTION: N_("{name}, do you have “{word}”?"),
    Prompt.SHORT_QUESTION: N_("Do you have “{word}”?"),
    Prompt.YOUR_ANSWER: N_("Do you have “{word}”? Tap it, or press Go fish!"),
    Prompt.ANSWER_BY_KEYS: N_("Do you have “{word}”? Choose it with the arrows, or Enter says Go fish!"),
    Prompt.ENTER_GIVES: N_("Enter hands this card over"),
    Prompt.LOOK_AGAIN: N_("Look again! Do you have “{word}”?"),
    Prompt.PHONE_ANSWER: N_("{name}, do you have “{word}”? Answer on your phone"),
    Prompt.WHOM: N_("Who has “{word}”? Click a player"),
    Prompt.WHOM_BY_TAP: N_("Who has “{word}”? Tap a player"),
}

# A question that is a picture, which its word would give away.
FOR_PICTURES = {
    Prompt.QUESTION: N_("{name}, do you have this one?"),
    Prompt.SHORT_QUESTION: N_("Do you have this one?"),
    Prompt.YOUR_ANSWER: N_("Do you have this one? Tap it, or press Go fish!"),
    Prompt.ANSWER_BY_KEYS: N_("Do you have this one? Choose it with the arrows, or Enter says Go fish!"),
    Prompt.LOOK_AGAIN: N_("Look again! Do you have this one?"),
    Prompt.PHONE_ANSWER: N_("{name}, do you have this one?"),
}

YES = Plural("Yes, {count} of them!", "Yes, {count} of them!")
HAS_CARDS = Plural("{name} has {count} card.", "{name} has {count} cards.")
