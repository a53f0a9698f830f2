"""`tablekeep replay`: check a game and print its standings."""

import json
from typing import Any

from tablekeep.commands import console
from tablekeep.core.game import Playthrough
from tablekeep.core.i18n import _
from tablekeep.loading import load_game


def replay(file: str, *, as_json: bool) -> None:
    played = load_game(file)
    game, state = played.game, played.state
    finished = game.decider(state) is None
    if as_json:
        result = {
            "file": file,
            "game": game.id,
            "finished": finished,
            "scores": game.scores(state),
            "winners": game.winners(state),
        }
        console.say(json.dumps(result))
        return
    if finished:
        title = _("{file}: {game}, finished")
    else:
        title = _("{file}: {game}, unfinished ({progress})")
    console.say(title.format(file=file, game=game.title, progress=game.progress(state)))
    console.say("\n".join(_standings(played)))


def _standings(played: Playthrough[Any, Any]) -> list[str]:
    game, state = played.game, played.state
    scores, winners = game.scores(state), game.winners(state)
    # A game may break a tie, and then its winner stands above an equal score.
    merits = [(seat in winners, score) for seat, score in enumerate(scores)]
    rows = [
        (
            f"{1 + sum(other > merits[seat] for other in merits)}.",
            " ".join(played.seats[seat].name.split()),
            game.role(state, seat),
            str(scores[seat]),
            _("winner") if seat in winners else "",
        )
        for seat in sorted(range(len(scores)), key=merits.__getitem__, reverse=True)
    ]
    return console.table(rows, "><<><")
