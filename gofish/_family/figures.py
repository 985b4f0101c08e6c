"""A person's figures, in words."""

from typing import NamedTuple

from gofish._family.standings import AgainstLevel, HeadToHead, Standing
from gofish._language import Plural, _
from gofish._words.phrases import joined, number, percent

_HINTED = Plural("{count} win with hints", "{count} wins with hints")


class Figure(NamedTuple):
    label: str
    value: str


def of(standing: Standing) -> list[Figure]:
    run = _("{now} (best {best})").format(now=number(standing.streak), best=number(standing.best_streak))
    return [
        Figure(_("Games"), number(standing.games)),
        Figure(_("Won"), number(standing.wins)),
        Figure(_("Wins in a row"), run),
        Figure(_("Books and pairs"), number(standing.books)),
        Figure(
            _("Asks that hit"),
            percent(standing.hits / standing.asks) if standing.asks and not standing.person.little else "–",
        ),
    ]


def spoken(name: str, figures: list[Figure], more: list[str]) -> str:
    return joined(name, *(f"{label}: {value}" for label, value in figures), *more)


def head_to_head(rival: str, score: HeadToHead) -> str:
    words = _("Against {name}: ahead {ahead}, behind {behind}, level {level}")
    return words.format(
        name=rival, ahead=number(score.ahead), behind=number(score.behind), level=number(score.level)
    )


def won(against: AgainstLevel) -> str:
    return _("won {wins} of {games}").format(wins=number(against.wins), games=number(against.games))


def hints(against: AgainstLevel) -> str:
    """Nothing is claimed of wins in games that did not count hints."""
    if against.hinted_wins:
        return _HINTED.of(against.hinted_wins)
    if against.wins:
        return _("with no hints") if against.unaided_wins == against.wins else _("hints were not recorded")
    return ""
