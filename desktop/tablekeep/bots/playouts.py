"""Bots for a game that brings none of its own: try each move, and play on at random."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from tablekeep.core.game import E, Game, M, S, V
from tablekeep.core.i18n import _, decimal
from tablekeep.core.mind import HINTS, Advice, IsLate, Mind, Objection, Sight, Skill

_DECISIONS = {Skill.EASY: 30, Skill.MEDIUM: 300, Skill.HARD: 3000}
_NOTICEABLE = 0.5  # points


class Playouts(Mind[M, V, E], Generic[S, M, V, E]):
    def __init__(self, game: Game[S, M, V, E]) -> None:
        self._game = game

    def choose(self, skill: Skill, sight: Sight[V, E], rng: Random, is_late: IsLate) -> Sequence[M]:
        return [self._ranked(skill, sight.view, rng, is_late)[0][1]]

    def advise(self, sight: Sight[V, E], rng: Random, is_late: IsLate) -> Sequence[Advice[M]]:
        state = self._game.imagine(sight.view, rng)
        ranked = self._ranked(Skill.HARD, sight.view, rng, is_late)
        return [self._advice(state, move, lead) for lead, move in ranked[:HINTS]]

    def weigh(
        self, sight: Sight[V, E], played: Sequence[M], rng: Random, is_late: IsLate
    ) -> Objection[M] | None:
        """By its first move, since these bots look at one move at a time."""
        ranked = self._ranked(Skill.HARD, sight.view, rng, is_late)
        (lead, best), state = ranked[0], self._game.imagine(sight.view, rng)
        loss = next((lead - own for own, move in ranked if move == played[0]), 0.0)
        if loss < _NOTICEABLE:
            return None
        cost = _("Loses about {points} points against the best rival").format(points=decimal(loss))
        told = self._game.write_move(state, played[0])
        return Objection(told, self._advice(state, best, lead), loss, cost)

    def _advice(self, state: S, move: M, lead: float) -> Advice[M]:
        if lead < 0:
            reason = _("Trial games after this move ended {points} points behind the best rival.")
        else:
            reason = _("Trial games after this move ended {points} points ahead of the best rival.")
        reason = reason.format(points=decimal(abs(lead)))
        return Advice((move,), self._game.write_move(state, move), reason, lead)

    def _ranked(self, skill: Skill, view: V, rng: Random, is_late: IsLate) -> list[tuple[float, M]]:
        """Each move with its mean lead, best first."""
        game = self._game
        moves = game.moves(game.imagine(view, rng))
        leads, rounds, left = [0] * len(moves), 0, _DECISIONS[skill]
        while not rounds or (left > 0 and len(moves) > 1 and not is_late()):
            rounds += 1
            for index, move in enumerate(moves):
                lead, decisions = self._play_out(game.imagine(view, rng), move, rng)
                leads[index] += lead
                left -= decisions
        means = [(lead / rounds, move) for lead, move in zip(leads, moves, strict=True)]
        return sorted(means, key=lambda each: -each[0])

    def _play_out(self, state: S, move: M, rng: Random) -> tuple[int, int]:
        game, seat, decisions = self._game, self._game.decider(state), 1
        assert seat is not None
        game.apply(state, move)
        while game.decider(state) is not None:
            chance = game.chance_move(state, rng)
            game.apply(state, rng.choice(game.moves(state)) if chance is None else chance)
            decisions += 1
        scores = game.scores(state)
        own = scores.pop(seat)
        return own - max(scores, default=0), decisions
