"""`gofish replay`: a game as an onlooker saw it."""

from dataclasses import replace

from gofish._language import _
from gofish._rules.saved_game import SavedGame
from gofish._words.phrases import level_name
from gofish._words.story import Story
from gofish._words.variants import house_rules, rules_label


def replay(saved: SavedGame) -> None:
    game, story = saved.replayed(), Story(saved.lineup.names, saved.rules.book_size)
    view = game.view(None)
    players = (level_name(seat.level).lower() if seat.level else _("human") for seat in saved.seats)
    seats = ", ".join(f"{seat.name} ({player})" for seat, player in zip(saved.seats, players, strict=True))
    # The rules are spelt out here, so Little ones is called the game of Pairs that it is.
    label = rules_label(replace(saved, little_ones=False).lineup, between=", ")
    print(f"{label}: {seats}.", *house_rules(saved.rules, len(saved.seats)))
    for line in story.lines(view.history):
        print(line.text)
    if game.turn is None:
        print(story.score(view), story.result(game.winners))
    else:
        print(story.score(view), _("Unfinished: {name} is next.").format(name=story.names[game.turn]))
