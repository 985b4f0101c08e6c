"""`gofish review`: the coach's review of a finished game."""

import json
from pathlib import Path

from gofish._cli.mistake import Mistake
from gofish._language import _
from gofish._match import reviewer
from gofish._match.review import Step, moments, reports
from gofish._rules.saved_game import SavedGame
from gofish._words import verdicts
from gofish._words.story import Story


def review(saved: SavedGame, path: Path, *, as_json: bool) -> None:
    if not saved.is_finished:
        raise Mistake(
            _("{path}: the game is not finished, and a review would show every hand").format(path=path)
        )
    names = saved.lineup.names
    *steps, end = reviewer.steps(saved, Story(names, saved.rules.book_size))
    seats = zip(names, reports(steps, len(names)), strict=True)
    if as_json:
        rows = [
            {"name": name, "accuracy": each.accuracy, "luck": round(each.luck, 2)} for name, each in seats
        ]
        print(json.dumps({"seats": rows, "asks": list(map(_as_json, steps))}))
        return
    print(end.line.text, end.note.text)
    for name, report in seats:
        print(f"{name}: {verdicts.accuracy(report.accuracy)}. {verdicts.luck(report.luck)}.")
    mattered = moments(steps, saved.lineup.people)
    if mattered:
        print("*", _("The asks that mattered"))
    for number, step in enumerate(steps):
        print(f"\n{'*' if number in mattered else ''}{number + 1}. {step.line.text}\n   {step.note.text}")


def _as_json(step: Step) -> dict[str, object]:
    assert step.ask
    made = step.choices[step.ask]
    choices = [
        {
            "target": ask.target,
            "rank": ask.rank,
            "hit_chance": round(worth.hit, 4),
            "cost": round(worth.cost, 4),
        }
        for ask, worth in step.choices.items()
    ]
    chances = {"win_chance": round(made.best, 4), "cost": round(made.cost, 4)}
    return {
        "seat": step.asker,
        "target": step.ask.target,
        "rank": step.ask.rank,
        **chances,
        "choices": choices,
    }
