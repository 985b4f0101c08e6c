"""What a phone shows outside play. Each control is a command with an id, and the page only sends ids back."""

from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._controller.commands import (
    ChooseDeck,
    ChooseGame,
    Command,
    Do,
    Goodnight,
    Phase,
    PlayTogether,
    Sail,
    SetAid,
    SetPace,
    Sit,
    StandIn,
    StandUp,
)
from gofish._controller.host import Host
from gofish._controller.hot_seat import Due
from gofish._controller.viewer import story_for
from gofish._family.people import Household, chosen_seats, set_up_note, shown_name
from gofish._family.settings import Speed, kinds_for, next_lineup, speed_name
from gofish._phones.files import face_file
from gofish._phones.holders import Handset, Holders, why_full
from gofish._phones.lobby import MOST_PHOTOS, Album
from gofish._phones.picture import Json
from gofish._rules.cards import CARDS
from gofish._rules.deck import CREATURES, Deck, is_photo
from gofish._rules.kinds import GameKind
from gofish._rules.lineup import SERIES
from gofish._rules.seats import CAST, Seat, unteamed
from gofish._text.decks import shipped_decks
from gofish._text.phrases import books, joined, level_name, listed, play_without
from gofish._text.story import latest_asks
from gofish._text.variants import SERIES_WINS, first_to, series_name

_MOST_DECKS = 10  # how many of the family's own decks are offered, the latest first
_OWN = ("command", "is_on")


class Control(NamedTuple):
    id: str
    label: str
    command: Command
    is_on: bool | None = None  # None for a plain button
    face: str = ""
    about: str = ""
    picture: str = ""  # one in images/
    word: str = ""  # on a small card, where there is no picture
    question: str = ""  # to be answered with yes first


def controls(host: Host, phone: int) -> dict[str, list[Control]]:
    """The phone's controls, by group: only those whose commands the controller would accept from it now."""
    groups: dict[str, list[Control]] = {}
    goodnight, viewer = Control("goodnight", _("Say goodnight"), Goodnight(phone)), host.viewer
    is_little = (host.people | host.onlookers)[phone].little
    if host.phase is Phase.GATHERING:
        label = _("Next game") if _match_goes_on(host) else _("Deal")
        own = _set_up(host) | _help(host, phone) if phone in host.people else {}
        leave = [] if is_little else [goodnight]
        groups = own | {"leave": leave, "go": [_dealing(host, "deal", label, Do.DEAL)]}
    elif host.phase is Phase.OVER and host.results:
        groups = {
            "go": [_dealing(host, "again", host.results.again, Do.PLAY_AGAIN)],
            "more": [
                Control("change", _("Change the game"), Do.GATHER),
                *_for_a_star(host),
                goodnight,
                *_for_the_little(host) * (not is_little),
            ],
        }
    elif phone in host.onlookers:
        label = _("Resume") if host.phase is Phase.PAUSED else _("Start without waiting")
        going_on = [Control("resume", label, Do.RESUME)] * (host.phase is not Phase.PLAYING)
        groups = {"absent": _for_the_absent(host), "more": [*going_on, goodnight]}
    elif host.phase is Phase.JOINING:
        absent = _for_the_absent(host) if viewer and viewer.place else []
        groups = {"absent": absent, "more": [Control("resume", _("Start without waiting"), Do.RESUME)]}
    elif host.phase is Phase.PAUSED:
        resume = Control("resume", _("Resume"), Do.RESUME)
        groups = {
            "absent": _for_the_absent(host),
            **_help(host, phone),
            "more": [goodnight, *_for_the_little(host)],
            "go": [resume],
        }
        if is_little:
            del groups["more"]
    elif viewer and viewer.place:
        is_stalled = (
            viewer.awaited in (Due.ASK, Due.PHONE_ASK)
            and viewer.player_of(viewer.room.turn or 0) in host.absent
        )
        groups = {
            "pause": [Control("pause", _("Pause"), Do.PAUSE)],
            "absent": _for_the_absent(host) * is_stalled,
        }
    return {
        name: [each for each in group if host.may_send(each.command, phone)] for name, group in groups.items()
    }


def _dealing(host: Host, name: str, label: str, command: Do) -> Control:
    if not host.absent:
        return Control(name, label, command)
    return Control("without", label, Do.PLAY_WITHOUT, question=play_without(host.absent.values()))


def _for_the_absent(host: Host) -> list[Control]:
    has_a_team = host.viewer is not None and host.viewer.lineup.team is not None
    label = _("Play on without {name}") if has_a_team else _("Let a computer finish {name}'s hand")
    found = [
        Control(
            f"stand in {n}",
            label.format(name=seat.name),
            StandIn(n),
            face=face_file(seat.avatar),
            question=play_without([seat]),
        )
        for n, seat in host.absent.items()
    ]
    return [*found, Control("end", _("End the game"), Do.END, question=_("Give up this game?"))]


def _for_a_star(host: Host) -> list[Control]:
    """After an ordinary game. On the voyage itself, the gold button sails on."""
    results = host.results
    if (
        not (results and (star := results.rewards.next_star))
        or results.outcome.lineup.star
        or results.series_goes_on
    ):
        return []
    label = _("Play for a star as one team") if len(host.crew) > 1 else _("Play for a star")
    return [Control("sail", label, Sail(star.thing, host.crew), question=results.voyage)]


def _for_the_little(host: Host) -> list[Control]:
    here = ((n, seat) for n, seat in host.people.items() if seat.little and n in host.household.phones_here)
    label = _("Goodnight, {name}")
    return [
        Control(f"goodnight {n}", label.format(name=seat.name), Goodnight(n), question=play_without([seat]))
        for n, seat in here
    ]


def _match_goes_on(host: Host) -> bool:
    return bool(host.match_so_far) and host.household.next_lineup.best_of > 1


def as_json(groups: dict[str, list[Control]]) -> Json:
    return {
        name: [
            {"on": each.is_on, **{name: getattr(each, name) for name in Control._fields if name not in _OWN}}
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
    return {
        "type": "faces",
        "seats": seats,
        "note": (not handset.pressed and handset.note) or _why_no_seat(holders, handset, host),
        "refusal": refusal(handset),
        "namesake": handset.namesake,
        "mayAdd": holders.may_add,
    }


def refusal(handset: Handset) -> Json | None:
    return {"beside": handset.pressed, "text": handset.note} if handset.pressed and handset.note else None


def album(open_one: Album) -> Json:
    left = MOST_PHOTOS - open_one.count
    title = _("Photos for {name}").format(name=open_one.name)
    full = "" if left else _("That is all for now. Open the page again at the computer to send more.")
    return {
        "type": "album",
        "limits": _("Up to {count} photos, each made small first.").format(count=MOST_PHOTOS),
        "title": title,
        "count": open_one.kept,
        "left": left,
        "note": full or open_one.note,
    }


def still(seat: Seat, handset: Handset) -> Json:
    question = _("Still {name}?").format(name=seat.name)
    return {"type": "still", "question": question, "note": handset.note, **_who(seat)}


def ready(host: Host, phone: int) -> Json:
    """The screen before the deal, and an onlooker's. It shows whose phone this is, in case of a wrong tap."""
    household, viewer, own = host.household, host.viewer, (host.people | host.onlookers)[phone]
    seats, log = viewer.lineup.seats if viewer else chosen_seats(household), []
    if phone in host.onlookers:
        note = why_full(host) if phone in host.without_a_seat else _("You sit in the next game.")
    elif viewer:
        note = _("Waiting for everybody to join") if host.absent else _("Here come the cards!")
    else:
        note = joined(_about_the_match(host), set_up_note(household))
    people = [
        {"name": seat.name, "face": face_file(seat.avatar), "away": n in host.absent, "about": ""}
        for n, seat in enumerate(seats)
    ]
    if not viewer:
        people += [
            {"name": seat.name, "face": face_file(seat.avatar), "away": False, "about": _("no seat")}
            for seat in host.onlookers.values()
        ]
    elif viewer.place:
        room, story = viewer.room, viewer.story._replace(you=None)
        for n, each in enumerate(people):
            each["about"] = f"{CARDS.of(room.hand_sizes[n])}\n{books(room.scores[n], room.rules.book_size)}"
        log = [line.text for line in story.lines(latest_asks(viewer.in_writing, 3))]
        log += [host.results.headline(story)] if host.results and host.phase is Phase.OVER else []
    return {"type": "ready", "note": note, "little": own.little, "people": people, "log": log, **_who(own)}


def _about_the_match(host: Host) -> str:
    if not _match_goes_on(host):
        return _("A single game ends the match.") if host.match_so_far else ""
    wins = [f"{name} {count}" for name, count in host.match_so_far.items()]
    return _("The match goes on: {scores}.").format(scores=listed(wins))


def result(host: Host, phone: int) -> Json | None:
    if host.phase is not Phase.OVER or not (host.results and host.viewer):
        return None
    results, outcome, lineup = host.results, host.results.outcome, host.viewer.lineup
    story = host.viewer.story_for(phone)
    rows = [
        {
            "name": lineup.names[n],
            "face": face_file(lineup.seats[n].avatar, results.mood(n)),
            "score": books(len(outcome.books[n]), lineup.rules.book_size),
            "books": outcome.books[n],
            "consolation": "" if outcome.books[n] else results.consolation(n),
            "wins": outcome.tally[n] if lineup.best_of > 1 else None,
            "away": n in host.absent,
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
        "won": story_for(lineup).words_won(results.won.get(phone, ())),
        "series": first_to(lineup.best_of) if results.series_goes_on else "",
        "voyage": results.voyage if lineup.star and phone not in lineup.non_readers else "",
        "prizeTitle": results.prize_title(phone),
        "prizes": [{"picture": each.picture, "words": each.words} for each in results.prizes(phone)],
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
    if host.viewer and holders.seated.keys() <= holders.connected:
        return _("A game is on. Say who you are, and you sit in the next one.")
    if holders.offered.keys() - holders.connected:
        return _("Tap your own face.")
    return ""


def _set_up(host: Host) -> dict[str, list[Control]]:
    settings, lineup = host.household.settings, next_lineup(host.household.settings)
    kind, together = settings.game, settings.together
    chosen, playable = (
        host.household.deck_for(kind),
        [each for each in host.household.decks if each.is_playable],
    )
    own = [
        each for n, each in enumerate(playable[: -len(shipped_decks())]) if n < _MOST_DECKS or each == chosen
    ]
    return {
        "games": [
            Control(
                f"game {each.key}", _(each.name), ChooseGame(each), each is kind, picture=_picture_of(each)
            )
            for each in kinds_for(host.household.seats, settings)
        ],
        "others": _others(host.household),
        "decks": [_deck_control(each, is_on=each.key == chosen.key) for each in (*own, *shipped_decks())],
        "lengths": [
            Control(f"best of {games}", series_name(games), ChooseGame(kind, games), games == lineup.best_of)
            for games in SERIES
        ],
        "together": [
            Control(f"together {not together}", _("Together"), PlayTogether(not together), together)
        ],
    }


def _picture_of(kind: GameKind) -> str:
    return CREATURES[kind.tile.rank] if kind.tile else "little-ones"


def _deck_control(deck: Deck, *, is_on: bool) -> Control:
    """It shows its first set, but never a photo, which a phone may not be allowed."""
    first = deck.sets[0]
    pictures = [] if first.name.isdigit() else [each for each in first.pictures if not is_photo(each)]
    picture = next(iter(pictures), "" if first.name else "cards/back")
    return Control(
        f"deck {deck.key}", deck.shown_name, ChooseDeck(deck.key), is_on, picture=picture, word=first.name
    )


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
