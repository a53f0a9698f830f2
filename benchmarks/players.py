"""For each game, a crowded position and someone who clicks through the rest of it."""

from collections.abc import Callable, Hashable, Iterator
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.games import find_game
from tablekeep.games.circadia import guide as circadia
from tablekeep.games.clans.terms import Found
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.guide import prompts
from tablekeep.games.terra_mystica.guide.targets import Spot
from tablekeep_ui.games.circadia.scene import Scene as CircadiaScene
from tablekeep_ui.games.clans.scene import Scene as ClansScene
from tablekeep_ui.games.terra_mystica.scene import Scene as TerraScene
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.sprites import Sprite

Clicks = Iterator[QPointF]  # each is made before the next is asked for


def crowded_match(game_id: str, rng: Random) -> AnyMatch:
    """A full table of people. Terra Mystica stands in round 6, with much built."""
    game = find_game(game_id)
    seats = [Seat(f"Player {number + 1}") for number in range(game.seat_counts[-1])]
    match = Match.deal(game, seats, {}, rng)
    while game_id == "terra-mystica" and match.state.round < match.state.rules.rounds:
        match.play([_builders_move(match, rng)])
    return match


def _builders_move(match: AnyMatch, rng: Random) -> object:
    moves, state = match.game.moves(match.state), match.state
    keen = [
        move
        for move in moves
        if isinstance(move, m.Build | m.Upgrade | m.EndTurn)
        or (isinstance(move, m.Transform) and move.terrain is state.players[move.seat].home)
    ]
    calm = [move for move in moves if not isinstance(move, m.Convert | m.Burn | m.Dig)]
    one_spade = [move for move in moves if move == m.Dig(move.seat, 1)]
    return rng.choice(keen or one_spade or calm or moves)


def _find(scene: TableScene, what: Hashable) -> Sprite | None:
    """By its subject or its name."""
    for item in scene.items():
        if (
            isinstance(item, Sprite)
            and item.touch
            and what in (item.touch.subject, item.touch.name)
        ):
            return item
    return None


def _on(sprite: Sprite | None) -> QPointF:
    assert sprite is not None
    return sprite.sceneBoundingRect().center()


def _offers(scene: TableScene) -> list[Sprite]:
    return sorted((s for s in scene.cards if s.touch and s.touch.click), key=Sprite.zValue)


def _terra_mystica(scene: TableScene, rng: Random) -> Clicks:
    assert isinstance(scene, TerraScene)
    replies: list[Hashable] = [reply.label for reply in prompts.replies(scene.table.view)]
    lit = [t for t in scene.table.lit if t.spot is not Spot.CONVERT and _find(scene, t)]
    usual: list[Hashable] = [target for target in lit if target.spot is not Spot.PASS]
    yield _on(_find(scene, rng.choice(usual + replies or [*lit])))
    while scene.picked is not None:
        yield _on(_offers(scene)[0])


def _clans(scene: TableScene, rng: Random) -> Clicks:
    assert isinstance(scene, ClansScene)
    match, land = scene.session.match, scene.land
    while button := _find(scene, "Pass it on") or _find(scene, "Begin the game"):
        yield _on(button)
    move, position = rng.choice(match.game.moves(match.state)), match.position
    if not isinstance(move, Found):
        yield land.in_scene(land.plots[move.source].centre)
    end = move.territory if isinstance(move, Found) else move.target
    while match.position == position:  # the first click may only preview
        yield land.in_scene(land.plots[end].centre)


def _circadia(scene: TableScene, rng: Random) -> Clicks:
    assert isinstance(scene, CircadiaScene)
    if scene.session.awaited is not None:
        QTest.qWait(scene.session.guard_ms + 20)  # an earlier click would be ignored
        yield _on(_find(scene, "Show my hand"))
    assert scene.sitting.guide is not None
    plans, position = scene.sitting.guide.plans, scene.session.match.position
    claims = [plan for plan in plans if plan.goal.spot is circadia.Spot.HABITAT]
    free = [plan for plan in plans if not plan.costs_a_set]
    if not free and (done := _find(scene, "Done")):
        yield _on(done)
        return
    plan = rng.choice(claims or free or [p for p in plans if p.source.spot is circadia.Spot.HAND])
    card = _find(scene, plan.source)
    assert card is not None
    # Only its corner shows in the fan.
    yield card.mapToScene(QPointF(12, 30)) if plan.source.spot is circadia.Spot.HAND else _on(card)
    if scene.session.match.position == position:
        yield _on(_find(scene, plan.label))


PLAYERS: dict[str, Callable[[TableScene, Random], Clicks]] = {
    "terra-mystica": _terra_mystica,
    "clans": _clans,
    "circadia": _circadia,
}
