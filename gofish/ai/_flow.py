"""Cards as a flow through a network. Once one way to place them all is found, any other differs by rings."""

from collections.abc import Hashable
from itertools import pairwise

Room = dict[Hashable, dict[Hashable, int]]  # how many more cards can go from each node to each other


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
    """One card, by the shortest way. False if there is none."""
    came_from, way = reach(room, start, end), [end]
    while end in came_from and way[-1] != start:
        way.append(came_from[way[-1]])
    for following, node in pairwise(way):
        room[node][following] -= 1
        room[following][node] = room[following].get(node, 0) + 1
    return end in came_from
