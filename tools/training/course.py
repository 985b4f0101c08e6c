"""What each of the expert's two networks practises, and how hard."""

from typing import NamedTuple


class Course(NamedTuple):
    seats: tuple[int, ...]  # one is drawn for each game
    against_hard: float  # the share of games; those left over are at mixed tables
    against_random: float
    rounds: int
    foresight: float  # how far an ask is judged by what really followed, not by the critic (GAE's lambda)
    rate: float
    curiosity: float


# Two seats are a game apart: there is no one else to overhear, and luck drowns more of the lesson.
COURSES = {
    "duel": Course((2,), 0.75, 0.1, rounds=4000, foresight=0.45, rate=2.5e-3, curiosity=0.02),
    "table": Course((3, 4, 4, 5, 5), 0.55, 0.33, rounds=6500, foresight=0.8, rate=1.2e-3, curiosity=0.03),
}
