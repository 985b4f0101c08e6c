"""The colours. A test measures every text against what is really behind it."""

Colour = tuple[int, int, int, int]

CREAM: Colour = (255, 250, 240, 255)
MIST: Colour = (190, 230, 238, 255)
INK: Colour = (22, 50, 63, 255)
RED: Colour = (208, 53, 53, 255)
GREEN: Colour = (20, 140, 100, 255)
CORAL: Colour = (255, 138, 110, 255)
MINT: Colour = (110, 224, 190, 255)
GOLD: Colour = (255, 201, 77, 255)  # only for "this is yours to act on"

PLATE: Colour = (7, 40, 62, 205)
SHEET: Colour = (8, 43, 66, 235)
SOLID: Colour = (9, 48, 72, 255)
WELL: Colour = (4, 27, 44, 150)
BUTTON: Colour = (18, 96, 122, 255)
HOVER: Colour = (22, 114, 142, 255)
RIM: Colour = (58, 146, 168, 255)
GOLD_HOVER: Colour = (255, 218, 128, 255)
SHADE: Colour = (4, 24, 40, 150)
FADED: Colour = (150, 190, 205, 90)  # a tint, for an empty chair
SHADOW: Colour = (0, 8, 20, 170)  # a tint, for what has not been won yet
CLEAR: Colour = (0, 0, 0, 0)

SEAT_COLOURS: tuple[Colour, ...] = (CORAL, MINT, (196, 170, 255, 255), (125, 200, 255, 255), CREAM)
