"""How long the window's own flourishes take. None of them holds the game up: that is `timing`."""

# Seconds at the normal pace, which scales them.
LIFT = 0.12
RIPPLE = 0.8
POP = 0.16

# Real seconds, whatever the pace.
HOP = 0.4
REACTION = 1.9
CELEBRATION = 3.2
POINTING = 2.0
DELIBERATE = 0.8  # the cover and the results ignore a run of clicks or keys quicker than this


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def springy(progress: float) -> float:
    """Overshoots a little, then settles."""
    back = progress - 1
    return 1 + back * back * (2.2 * back + 1.2)
