"""What a phone shows outside play. Each control is a command with an id, and the page only sends ids back."""

from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._controller.commands import (
    ChooseDeck,
    ChooseGame,
    Command,
    Do,
    Phase,
    PlayTogether,
    SetAid,
    SetPace,
    Sit,
    StandUp,
)
from gofish._controller.host import Host
from gofish._family.people import Household, set_up_note, shown_name
from gofish._family.settings import Speed, kinds_for, next_lineup, speed_name
from gofish._phones.files import face_file
from gofish._phones.holders import Handset, Holders
from gofish._phones.picture import Json
from gofish._rules.deck import CREATURES
from gofish._rules.lineup import SERIES
from gofish._rules.seats import CAST, Seat, unteamed
from gofish._text.decks import shipped_decks
from gofish._text.phrases import books, level_name
from gofish._text.ranks import BY_CREATURE
from gofish._text.variants import SERIES_WINS, first_to, series_name

_MOST_DECKS = 10  # how many of the family's own decks are offered, the latest first


class Control(NamedTuple):
    id: str
    label: str
    command: Command
    is_on: bool | None = None  # None for a plain button
    face: str = ""
    about: str = ""


def controls(host: Host, phone: int) -> dict[str, list[Control]]:
    """The phone's controls, by group: only those whose commands the controller would accept from it now."""
    groups: dict[str, list[Control]] = {}
    if host.phase is Phase.GATHERING:
        groups = _set_up(host) | _help(host, phone) | {"go": [Control("deal", _("Deal"), Do.DEAL)]}
    elif host.phase is Phase.JOINING:
        groups = {"more": [Control("resume", _("Start without waiting"), Do.RESUME)]}
    elif host.phase is Phase.PLAYING:
        groups = (
            {"pause": [Control("pause", _("Pause"), Do.PAUSE)]} if host.viewer and host.viewer.place else {}
        )
    elif host.phase is Phase.PAUSED:
        groups = _help(host, phone) | {"go": [Control("resume", _("Resume"), Do.RESUME)]}
    elif host.results:
        groups = {
            "go": [Control("again", host.results.again, Do.PLAY_AGAIN)],
            "more": [Control("change", _("Change the game"), Do.GATHER)],
        }
    return {
        name: [each for each in group if host.may_send(each.command, phone)] for name, group in groups.items()
    }


def as_json(groups: dict[str, list[Control]]) -> Json:
    return {
        name: [
            {"id": each.id, "label": each.label, "on": each.is_on, "face": each.face, "about": each.about}
            for each in group
        ]
        for name, group in groups.items()
        if group
    }


def faces(holders: Holders, handset: Handset, host: Host) -> Json:
    connected = holders.connected - {handset.holder}
    seats = [
        {"who": who, "name": seat.name, "face": face_file(seat.avatar), "taken": who in connected}
        for who, seat in holders.offered.items()
    ]
    note = handset.note or _why_no_seat(holders, handset, host)
    return {"type": "faces", "seats": seats, "note": note, "mayAdd": holders.may_add}


def still(seat: Seat) -> Json:
    question = _("Still {name}?").format(name=seat.name)
    return {"type": "still", "question": question, **_who(seat)}


def ready(host: Host, phone: int) -> Json:
    """The screen before the deal. It shows whose phone this is, in case the wrong face was tapped."""
    household, people = host.household, host.people
    if host.phase is not Phase.GATHERING:
        are_all_here = all(number in household.phones_here for number, seat in people.items() if seat.phone)
        note = _("Here come the cards!") if are_all_here else _("Waiting for everybody to join")
    else:
        note = set_up_note(household)
    return {"type": "ready", "note": note, "little": people[phone].little, **_who(people[phone])}


def result(host: Host, phone: int) -> Json | None:
    if host.phase is not Phase.OVER or not (host.results and host.viewer):
        return None
    results, outcome, lineup = host.results, host.results.outcome, host.viewer.lineup
    story, gift = host.viewer.story_for(phone), results.rewards.gifts.get(phone)
    rows = [
        {
            "name": lineup.names[n],
            "face": face_file(lineup.seats[n].avatar, results.mood(n)),
            "score": books(len(outcome.books[n]), lineup.rules.book_size),
            "books": outcome.books[n],
            "wins": outcome.tally[n] if lineup.best_of > 1 else None,
            "series": SERIES_WINS.of(outcome.tally[n]) if lineup.best_of > 1 else "",
        }
        for n in results.order
    ]
    return {
        "text": results.headline(story),
        "faces": [
            face_file(each.avatar, results.mood(n))
            for n in results.honoured
            for each in unteamed([lineup.seats[n]])
        ],
        "trophy": not results.is_consoling,
        "rows": rows,
        "practise": story.to_practise(results.missed.get(phone, ())),
        "series": first_to(lineup.best_of) if results.series_goes_on else "",
        "gift": gift
        and {
            "picture": CREATURES[gift.creature],
            "text": _("For your aquarium: {creature}!").format(
                creature=BY_CREATURE.counted(1, gift.creature)
            ),
        },
    }


def _who(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "face": face_file(seat.avatar, Mood.PLEASED),
        "notYou": _("Not {name}?").format(name=seat.name),
    }


def _why_no_seat(holders: Holders, handset: Handset, host: Host) -> str:
    if holders.claim and holders.claim.handset is handset:
        return _("Look at the table. Somebody there must allow it.")
    here = (seat for seat in host.people.values() if holders.key_of(seat) == handset.holder)
    if seat := next(here, None):
        return _("{name} is playing at the computer now.").format(name=seat.name)
    if holders.offered.keys() - holders.connected:
        return _("Tap your own face.")
    return (
        ""
        if host.phase is Phase.GATHERING
        else _("Everybody in this game has a phone. You can join the next one.")
    )


def _set_up(host: Host) -> dict[str, list[Control]]:
    settings, lineup = host.household.settings, next_lineup(host.household.settings)
    kind, together = settings.game, settings.together
    chosen, playable = (
        host.household.deck_for(kind),
        [each for each in host.household.decks if each.is_playable],
    )
    return {
        "games": [
            Control(f"game {each.key}", _(each.name), ChooseGame(each), each is kind)
            for each in kinds_for(host.household.seats, settings)
        ],
        "others": _others(host.household),
        "decks": [
            Control(f"deck {each.key}", each.shown_name, ChooseDeck(each.key), each.key == chosen.key)
            for each in (*playable[: -len(shipped_decks())][:_MOST_DECKS], *shipped_decks())
        ],
        "lengths": [
            Control(f"best of {games}", series_name(games), ChooseGame(kind, games), games == lineup.best_of)
            for games in SERIES
        ],
        "together": [
            Control(f"together {not together}", _("Together"), PlayTogether(not together), together)
        ],
    }


def _others(household: Household) -> list[Control]:
    """Buttons to seat or unseat the characters, and to unseat absent people.

    A character's button stays in place, seated or not, so that nothing moves under a finger.
    """
    kind = household.settings.game
    seated = {seat.avatar: (number, seat) for number, seat in enumerate(kind.seats(household.seats))}
    cast = {each.avatar: each for each in CAST if each.level in kind.levels}
    away = {face: seat for face, (number, seat) in seated.items() if number not in household.phones_here}
    found = []
    for face, seat in (cast | away).items():
        command = StandUp(seated[face][0]) if face in seated else Sit(seat)
        about, name = level_name(seat.level) if seat.level else _("away"), type(command).__name__
        found.append(
            Control(f"{name} {face}", shown_name(seat), command, face in seated, face_file(face), about)
        )
    return found


def _help(host: Host, phone: int) -> dict[str, list[Control]]:
    help = host.help
    speed = help.speed_of(phone)
    aids = help.aids(phone).items()
    return {
        "pace": [
            Control(f"pace {each}", speed_name(each), SetPace(each, phone), each is speed) for each in Speed
        ],
        "help": [
            Control(f"{aid.name} {not on}", _(aid.value), SetAid(phone, aid, not on), on) for aid, on in aids
        ],
    }
