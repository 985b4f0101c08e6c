"""Placing cards as a network flow. Once one placement is found, every other differs from it by cycles."""

from collections.abc import Hashable
from itertools import pairwise

Room = dict[Hashable, dict[Hashable, int]]  # the residual graph: how many more cards each edge can take


def reach(room: Room, start: Hashable, end: Hashable = None) -> dict[Hashable, Hashable]:
    """Each node that a card could get to, with the one before it. The search stops at `end`."""
    came_from, queue = {start: start}, [start]
    for node in queue:
        if room[node].get(end):
            return came_from | {end: node}
        for following, cards in room[node].items():
            if cards and following not in came_from:
                came_from[following] = node
                queue.append(following)
    return came_from


def move(room: Room, start: Hashable, end: Hashable) -> bool:
    """Send one card from `start` to `end` by the shortest path. False if there is no path."""
    came_from, way = reach(room, start, end), [end]
    while end in came_from and way[-1] != start:
        way.append(came_from[way[-1]])
    for following, node in pairwise(way):
        room[node][following] -= 1
        room[following][node] = room[following].get(node, 0) + 1
    return end in came_from
