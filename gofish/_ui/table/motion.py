"""How long things take, in seconds at normal speed. The pace scales them all."""

HURRY = 8  # times faster, after a click or a key
RUN = (1, 1.15, 1.3, 1.45)  # times faster, for each ask in a computer's run of hits on other computers

MOVE = 0.3
LIFT = 0.12
FLIP = 0.2
SHUFFLE = 0.45
DEAL_GAP = 0.075
QUICK_DEAL_GAP = 0.04
THINK = 0.16
QUESTION = 0.65
ANSWER = 0.45
BRISK_THINK = 0.12  # before one computer asks another
RISE = 0.2
GLIMPSE = 0.15
SHOW = 0.7
RIPPLE = 0.8
POP = 0.16
FLOURISH = 0.8
TIP = 2.6
LAST_LOOK = 0.5
RETELL_STEP = 0.7  # for each ask of a turn
RETELL_ASKS = 2.8  # for all of them, at most
RETELL_HOLD = 1.6

# These follow the clock, whatever the speed.
HOP = 0.4
REACTION = 1.9
CELEBRATION = 3.2
POINTING = 2.0
LOOK_AWAY = 1.5  # the least time between the room's last look and a hand coming up
DELIBERATE = 0.8  # the cover and the results ignore a run of clicks or keys quicker than this


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def springy(progress: float) -> float:
    """Overshoots a little, then settles."""
    back = progress - 1
    return 1 + back * back * (2.2 * back + 1.2)
