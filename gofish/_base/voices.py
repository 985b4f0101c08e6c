"""What makes one of a device's voices better than another, for the window and the phones alike."""

MAIN_REGIONS = {"en": "US", "uk": "UA"}  # any other language's is the end of its code
# Apple's joke voices.
NOVELTIES = (
    *("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley", "Albert", "Fred", "Junior"),
    *("Kathy", "Ralph", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Good News", "Jester"),
    *("Organ", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
)
# Apple translates some novelties' names, so its usual voices are named too.
STANDARDS = ("Samantha", "Alex", "Daniel", "Anna", "Thomas", "Amélie", "Mónica", "Paulina", "Luciana")
