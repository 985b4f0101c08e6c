"""Who may send each command, and when. The computer may send any; a phone only what `RULES` allows it."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from gofish._controller import commands as c
from gofish._controller.commands import Command, Do, HouseholdCommand, Phase
from gofish._controller.host import Host
from gofish._family.settings import table_of
from gofish._rules.seats import CAST

Who = Callable[[Host, int, Any], bool]  # whether that phone may send that command


def _no_phone(host: Host, phone: int, command: Command) -> bool:
    return False


def _any_phone(host: Host, phone: int, command: Command) -> bool:
    return True


def _players(host: Host, phone: int, command: Command) -> bool:
    return phone in host.people and host.people[phone].phone


def _older_players(host: Host, phone: int, command: Command) -> bool:
    """Phone players other than little ones, whose phones have no menus or settings."""
    return _players(host, phone, command) and not host.people[phone].little


def _deciders(host: Host, phone: int, command: Command) -> bool:
    """A little one decides only while no other phone is here that an older person might be holding."""
    here = (host.people | host.onlookers).items()
    are_all_little = all(seat.little for number, seat in here if number in host.household.phones_here)
    is_alone = _players(host, phone, command) and are_all_little and not host.unnamed_phones
    is_in_charge = phone in host.onlookers and not host.onlookers[phone].little and _has_no_grown_up(host)
    return _older_players(host, phone, command) or is_alone or is_in_charge


def _has_no_grown_up(host: Host) -> bool:
    """No older player's phone is here, so an older onlooker decides for the table."""
    return all(seat.little for number, seat in host.people.items() if number in host.household.phones_here)


def _dealers(host: Host, phone: int, command: Command) -> bool:
    """Nobody who is away is dealt in unasked. A little one deals only her own game."""
    is_hers = host.household.settings.game.nobody_reads or not host.people.get(phone, CAST[0]).little
    return _deciders(host, phone, command) and is_hers and bool(host.absent) == (command is Do.PLAY_WITHOUT)


def _playing_on(host: Host, phone: int, command: Command) -> bool:
    if host.phase is Phase.GATHERING:
        return _dealers(host, phone, command)
    is_older_onlooker = phone in host.onlookers and not host.onlookers[phone].little
    if command is Do.PLAY_WITHOUT:
        return bool(host.absent) and (is_older_onlooker or _deciders(host, phone, command))
    return not host.absent and (is_older_onlooker or _players(host, phone, command))


def _gatherers(host: Host, phone: int, command: Command) -> bool:
    return _older_players(host, phone, command) or (
        phone in host.onlookers and not host.onlookers[phone].little
    )


def _sailors(host: Host, phone: int, command: c.Sail) -> bool:
    return _gatherers(host, phone, command) and command.crew == host.crew and not host.absent


def _left_behind(host: Host, phone: int, command: Command) -> bool:
    """The rest of the table, when somebody's phone has gone."""
    is_about_the_absent = command.person in host.absent if isinstance(command, c.StandIn) else host.absent
    return bool(is_about_the_absent) and _deciders(host, phone, command)


def _of_themselves(host: Host, phone: int, command: c.Goodnight | c.Rename) -> bool:
    return command.person == phone and (phone in host.onlookers or _players(host, phone, command))


def _going_to_bed(host: Host, phone: int, command: c.Goodnight) -> bool:
    """A little one's phone has no menu, so an older player can say it for her."""
    is_little = command.person in host.people and host.people[command.person].little
    return _of_themselves(host, phone, command) or (is_little and _older_players(host, phone, command))


def _for_themselves(host: Host, phone: int, command: c.SetPace | c.SetAid) -> bool:
    return _older_players(host, phone, command) and command.person == phone


def _seating_a_character(host: Host, phone: int, command: c.Sit) -> bool:
    is_free = command.seat in CAST and command.seat not in host.household.seats
    return _older_players(host, phone, command) and is_free


def _unseating(host: Host, phone: int, command: c.StandUp) -> bool:
    """Anybody may stand up. Older players may also unseat a computer, or somebody whose phone has gone."""
    if command.seat == phone:
        return phone in host.onlookers or _players(host, phone, command)
    other = (host.people | host.onlookers).get(command.seat)
    is_absent = other is None or (other.phone and command.seat not in host.household.phones_here)
    return _older_players(host, phone, command) and is_absent


def _while_gathering(host: Host, phone: int, command: Command) -> bool:
    return _older_players(host, phone, command) and host.phase is Phase.GATHERING


class _Rule(NamedTuple):
    phases: Collection[Phase] | None  # None for any time, even while another command is being carried out
    phones: Who = _no_phone


_CHOOSING, _GATHERING, _PLAYING, _OVER = [Phase.CHOOSING], [Phase.GATHERING], [Phase.PLAYING], [Phase.OVER]
_BEFORE_A_GAME = [Phase.CHOOSING, Phase.GATHERING]
_IN_A_GAME = [Phase.JOINING, Phase.PLAYING, Phase.PAUSED]
_WITH_PHONES = _GATHERING + _IN_A_GAME + _OVER

RULES: dict[object, _Rule] = {
    Do.CHOOSE_PLAYERS: _Rule(_CHOOSING),
    c.PlayLittleOnes: _Rule(_CHOOSING),
    Do.GATHER: _Rule(_CHOOSING + _OVER, _gatherers),
    c.Join: _Rule(_WITH_PHONES, _any_phone),
    c.Goodnight: _Rule(_WITH_PHONES, _going_to_bed),
    c.Rename: _Rule(_WITH_PHONES, _of_themselves),
    c.StandIn: _Rule(_IN_A_GAME, _left_behind),
    Do.END: _Rule(_IN_A_GAME, _left_behind),
    Do.PLAY_WITHOUT: _Rule(_GATHERING + _OVER, _playing_on),
    c.Sit: _Rule(_BEFORE_A_GAME, _seating_a_character),
    c.StandUp: _Rule(list(Phase), _unseating),
    c.UsePhones: _Rule(_BEFORE_A_GAME),
    c.ChooseGame: _Rule(_BEFORE_A_GAME, _older_players),
    c.ChooseDeck: _Rule(None, _while_gathering),
    c.PlayTogether: _Rule(_BEFORE_A_GAME, _older_players),
    c.DealSome: _Rule(_BEFORE_A_GAME),
    c.Continue: _Rule(_BEFORE_A_GAME),
    Do.DEAL: _Rule(_BEFORE_A_GAME, _dealers),
    c.MakeAsk: _Rule(_PLAYING, _players),
    c.TakeHint: _Rule(_PLAYING, _players),
    c.GiveAnswer: _Rule(_PLAYING, _players),
    c.MatchCard: _Rule(_PLAYING, _players),
    c.TakeCard: _Rule(_PLAYING, _players),
    c.HearAgain: _Rule(_PLAYING, _players),
    c.GoOn: _Rule(_PLAYING),
    Do.HURRY: _Rule(_PLAYING),
    Do.TOUCH: _Rule(_PLAYING),
    Do.SKIP_TIPS: _Rule(_PLAYING),
    Do.PAUSE: _Rule(_PLAYING, _older_players),
    Do.RESUME: _Rule(_IN_A_GAME, _deciders),
    c.MoveSeat: _Rule(_IN_A_GAME),
    Do.DEAL_AGAIN: _Rule(_IN_A_GAME),
    Do.USE_STAND_IN: _Rule(_IN_A_GAME),
    Do.FINISH: _Rule(_IN_A_GAME),
    Do.GIVE_UP: _Rule(_IN_A_GAME),
    Do.PLAY_AGAIN: _Rule(_OVER, _playing_on),
    c.Sail: _Rule(_CHOOSING + _OVER, _sailors),
    Do.LEAVE: _Rule(list(Phase)),
    c.SetPace: _Rule(None, _for_themselves),
    c.SetAid: _Rule(None, _for_themselves),
    Do.FORGET_TIPS: _Rule(None),
    c.PhonesHere: _Rule(None),
    c.Talking: _Rule(None),
}


def may_send(host: Host, command: Command, phone: int | None) -> bool:
    """Only the computer may send household commands, so no phone can remove a person, deck or game."""
    if isinstance(command, HouseholdCommand):
        return phone is None
    phases, phones = RULES[command if isinstance(command, Do) else type(command)]
    if command is Do.DEAL and host.phase is Phase.GATHERING and not _is_ready(host):
        return False
    if (
        isinstance(command, c.StandUp)
        and host.phase not in _BEFORE_A_GAME
        and command.seat not in host.onlookers
    ):
        return False
    if command is Do.PLAY_WITHOUT and len(host.absent) == len(host.people | host.onlookers):
        return False
    is_in_time = phases is None or (host.phase in phases and not host.is_busy)
    return is_in_time and (phone is None or phones(host, phone, command))


def _is_ready(host: Host) -> bool:
    return bool(host.people) and len(table_of(host.household.seats, host.household.settings)) > 1
