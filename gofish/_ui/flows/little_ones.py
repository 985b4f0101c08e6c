"""From the Little ones button to a child's game."""

from dataclasses import replace

from gofish._base.language import _
from gofish._family.people import Family, Person, new_person
from gofish._family.settings import little_lineup, next_lineup
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.summary import Summary
from gofish._text.voice import Say
from gofish._ui.drawing.pictures import Icon
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.starting import deal, resume
from gofish._ui.routes import (
    Go,
    PlayLittleOnes,
)


def ask_who(flow: Flow) -> Steps:
    """A child cannot read, so the only question is a row of faces, and it is skipped where it can be."""
    from gofish._ui.screens.people import Other, PeopleScreen

    def offered(family: Family) -> list[Person]:
        return [person for person in family.people if person.little] or [
            p for p in family.people if not p.unnamed
        ]

    yield from flow.background
    people = offered(flow.family)
    if not people or (len(people) == 1 and people[0].little):
        yield from play(flow, next(iter(people), None))
        return
    others = (
        Other(_("New person"), Icon.PLUS, PlayLittleOnes("")),
        Other(_("Guest"), Icon.GUEST, Go.LITTLE_GUEST),
    )
    voice = Say.WHO.clip if flow.settings.little_style.voice else None
    screen = PeopleScreen(
        flow.services, _("Who is playing?"), _("Tap your picture."), offered, PlayLittleOnes, others, voice
    )
    yield from flow.stack.enter(screen)


def play(flow: Flow, child: Person | None) -> Steps:
    """Their unfinished game, or else a new one. With nobody given, it is a child new to the family."""
    unfinished = flow.games.unfinished()
    if child is None:
        # One made by an earlier tap, who has yet to ask, will do: a child may tap many times.
        playing = [flow.family.shown(game.lineup).company for game in unfinished if _has_begun(game)]
        spare = (person for person in flow.family.people if person.little and person.unnamed)
        child = next(
            (person for person in spare if not any(person.id in company for company in playing)), None
        )
    if child is None:
        newcomer = child = new_person(flow.family, flow.settings, little=True)
        flow.stores.people.update(lambda family: family.put(newcomer))
    for game in unfinished:
        if game.lineup.kind is LITTLE_ONES and child.id in flow.family.shown(game.lineup).company:
            yield from resume(flow, game)
            return
    settings = replace(flow.settings, seats=flow.family.up_to_date(flow.settings.seats))
    lineup = little_lineup(settings, child.seat)
    yield from deal(flow, lineup, settings.first_seat if lineup == next_lineup(settings) else 0)


def _has_begun(game: Summary) -> bool:
    return any(game.results[seat].asks for seat in game.lineup.people)
