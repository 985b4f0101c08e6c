"""What the characters say. No line may hint at a card."""

from enum import StrEnum, auto

from gofish._base.language import N_, _
from gofish._rules.seats import Avatar


class Occasion(StrEnum):
    HELLO = auto()
    GO_FISH = auto()
    GIVE = auto()
    BOOK = auto()  # or a pair
    WIN = auto()
    LOSE = auto()


# For each character, its lines in the order of the occasions. They must fit a bubble.
_LINES: dict[Avatar, tuple[tuple[str, ...], ...]] = {
    Avatar.AXOLOTL: (
        (N_("Hello! Can I play?"), N_("I like this game.")),
        (
            N_("Sorry! Go fish."),
            N_("Not this time. Go fish."),
            N_("Go fish, please."),
            N_("Oh dear. Go fish!"),
        ),
        (N_("Yes! This is for you."), N_("Yes! I like to share."), N_("Yes! You found it!")),
        (N_("Look what I made!"), N_("I did it!"), N_("They are friends now.")),
        (N_("That was fun. Thank you!"), N_("I had a lot of luck.")),
        (N_("You are so good at this!"), N_("I had a lovely time.")),
    ),
    Avatar.PUFFERFISH: (
        (N_("Let's make a splash!"), N_("Ready, steady, fish!")),
        (N_("No way! Go fish!"), N_("Splash! Go fish!"), N_("Go fish, silly!"), N_("Guess what? Go fish!")),
        (N_("Yes! That tickles!"), N_("Oh no! You got me!"), N_("Yes! Catch!")),
        (N_("I could burst!"), N_("How did I do that?"), N_("Happy dance!")),
        (N_("Me? Really?"), N_("I'm all puffed up!")),
        (N_("Again! Again!"), N_("That was so funny!")),
    ),
    Avatar.PARROT: (
        (N_("The star is here!"), N_("Watch and learn!")),
        (
            N_("Go fish! Go fish!"),
            N_("Nice try! Go fish!"),
            N_("Wrong bird! Go fish!"),
            N_("Off you go. Go fish!"),
        ),
        (N_("Yes! Who told you?"), N_("Yes! Oh, my feathers!"), N_("Yes, yes. Take it all!")),
        (N_("Clever bird!"), N_("Did you all see that?"), N_("More treasure for me!")),
        (N_("Tell all your friends!"), N_("What a show!")),
        (N_("You stole the show!"), N_("Now you are the star!")),
    ),
    Avatar.WALRUS: (
        (N_("Good day to you."), N_("No need to hurry.")),
        (
            N_("Go fish, my friend."),
            N_("I fear not. Go fish."),
            N_("Let me see. Go fish."),
            N_("Bad luck. Go fish."),
        ),
        (N_("Yes. Well remembered."), N_("Yes, indeed I do."), N_("Yes. Fair is fair.")),
        (N_("Slow and steady."), N_("Splendid."), N_("All in good time.")),
        (N_("A fine game. Time for tea."), N_("A walrus never forgets.")),
        (N_("Well played, my friend."), N_("The best game in years.")),
    ),
    Avatar.FLAMINGO: (
        (N_("Shall we begin?"), N_("I count every card.")),
        (
            N_("Not one. Go fish."),
            N_("Go fish, darling."),
            N_("Certainly not. Go fish."),
            N_("Not quite. Go fish."),
        ),
        (N_("Yes. How very clever."), N_("Yes. Quite correct."), N_("Yes. You were listening!")),
        (N_("Neat and tidy."), N_("Simply perfect."), N_("It all adds up.")),
        (N_("Just as I planned."), N_("Thank you for the dance.")),
        (N_("Beautifully done."), N_("I must check my numbers.")),
    ),
    Avatar.ANGLERFISH: (
        (N_("Welcome to the deep."), N_("Follow my light.")),
        (
            N_("Only water. Go fish."),
            N_("Look deeper. Go fish."),
            N_("Go fish, if you dare."),
            N_("Not here. Go fish."),
        ),
        (N_("Yes. You see in the dark."), N_("Yes. For now."), N_("Yes. Very bright.")),
        (N_("Into the light."), N_("The tide is turning."), N_("Good things take time.")),
        (N_("The deep is kind today."), N_("Come and find me again.")),
        (N_("You shine brighter than I do."), N_("That is rare. Well done.")),
    ),
}


def lines(character: Avatar, occasion: Occasion) -> list[str]:
    return [_(line) for line in _LINES[character][list(Occasion).index(occasion)]]
