"""What each of the expert's networks practises, and how hard."""

from typing import NamedTuple


class Course(NamedTuple):
    seats: tuple[int, ...]  # one is drawn for each game
    in_the_league: float  # shares of the games; those left over are against the other styles
    against_hard: float
    house_rules: float
    gae_lambda: float  # how far an ask is judged by what really followed, and not by the critic
    rate: float
    entropy_bonus: float
    is_minnows: bool = False  # and then it starts from the table's network


# Two seats are a game apart: there is no one else to overhear, and luck drowns more of the lesson.
COURSES = {
    "duel": Course((2,), 0.35, 0.53, 0.22, gae_lambda=0.45, rate=9e-4, entropy_bonus=0.01),
    "table": Course((3, 4, 4, 5), 0.5, 0.33, 0.22, gae_lambda=0.8, rate=7e-4, entropy_bonus=0.02),
    "minnows": Course((3, 4, 4, 4, 5), 0.2, 0.65, 0.1, 0.8, rate=1.2e-3, entropy_bonus=0.02, is_minnows=True),
}
