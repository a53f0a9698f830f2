"""Final scoring, and the score by source."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.rules import final_tiles, reach
from tablekeep.games.terra_mystica.rules.goods import gain
from tablekeep.games.terra_mystica.state import Player, State
from tablekeep.games.terra_mystica.terms import CULTS, Goods, Origin, Source

RESOURCES = Source(Origin.RESOURCES)
_FINAL = (Origin.FINAL_TILE, Origin.FINAL_CULT, Origin.NETWORK, Origin.RESOURCES)


class Ranking(Struct, frozen=True):
    source: Source
    values: list[int]  # by seat, what is ranked
    points: list[int]


def pooled_awards(value: int, values: Sequence[int], awards: Sequence[int]) -> Sequence[int]:
    """The awards for the places that all who have `value` take up together."""
    ahead = sum(other > value for other in values)
    return awards[ahead : ahead + values.count(value)]


def share_awards(values: Sequence[int], awards: Sequence[int]) -> list[int]:
    """Points by place. Tied players pool their places and round down; a 0 scores nothing."""
    return [
        sum(pooled_awards(value, values, awards)) // values.count(value) if value else 0
        for value in values
    ]


def _note(box: Box, source: Source, value: int) -> str:
    if source.origin is Origin.FINAL_TILE:
        return final_tiles.value_text(box.final_tiles[source.id], value)
    if source.origin is Origin.NETWORK:
        return ngettext("{n} linked", "{n} linked", value).format(n=value)
    return _("level {n}").format(n=value)


def ranking_line(box: Box, ranking: Ranking) -> ScoreLine:
    notes = [_note(box, ranking.source, value) for value in ranking.values]
    label = words.source(box, ranking.source)
    return ScoreLine(label, tuple(ranking.points), final=True, notes=tuple(notes))


def leftover_coins(coins: int, workers: int, priests: int, bowl2: int, bowl3: int) -> int:
    """Everything turned into coins, after burning as much as possible."""
    return coins + workers + priests + bowl3 + bowl2 // 2


def _leftovers(player: Player) -> int:
    return leftover_coins(player.coins, player.workers, player.priests, player.bowl2, player.bowl3)


def rankings(state: State) -> list[Ranking]:
    """The extra tile's, cult and network awards as they stand."""
    final, players = state.rules.final, state.players
    ranked = [
        (Source(Origin.FINAL_CULT, cult), [each.cults[cult] for each in players], final.cult)
        for cult in CULTS
    ]
    sizes = [max(map(int.bit_count, reach.networks(state, each)), default=0) for each in players]
    ranked.append((Source(Origin.NETWORK), sizes, final.network))
    if tile := state.setting.final_tile:
        measured = [final_tiles.value(state, each, tile) for each in players]
        ranked.insert(0, (Source(Origin.FINAL_TILE, tile.id), measured, tile.awards))
    return [Ranking(source, values, share_awards(values, won)) for source, values, won in ranked]


def cash_in(state: State, player: Player) -> None:
    vp, player.coins = divmod(_leftovers(player), player.abilities.coins_per_vp)
    player.workers = player.priests = 0
    player.bowl1 += player.bowl3 + player.bowl2 // 2
    player.bowl2 %= 2
    player.bowl3 = 0
    gain(state, player, Goods(vp=vp), RESOURCES)


def lines_in_play(state: State) -> list[ScoreLine]:
    """The points scored before final scoring, by source."""
    unseated: list[dict[Source, int]] = [{}] * (state.setting.seats - len(state.players))
    return lines_by_origin([player.points for player in state.players] + unseated)


def lines_by_origin(by_seat: Sequence[Mapping[Source, int]]) -> list[ScoreLine]:
    lines = []
    for origin in Origin:
        points = [
            sum(vp for source, vp in scored.items() if source.origin is origin)
            for scored in by_seat
        ]
        if origin not in _FINAL and (any(points) or origin is Origin.START):
            lines.append(ScoreLine(words.origin(origin), tuple(points)))
    return lines


def final_lines(state: State) -> list[ScoreLine]:
    """Final scoring as it came out or, before the end, as it would stand now."""
    lines = [ranking_line(state.box, ranking) for ranking in rankings(state)]
    worth = [
        _leftovers(each) + each.points.get(RESOURCES, 0) * each.abilities.coins_per_vp
        for each in state.players
    ]
    points = [
        n // each.abilities.coins_per_vp for n, each in zip(worth, state.players, strict=True)
    ]
    notes = [words.goods(Goods(coins=coins)) for coins in worth]
    label = words.origin(Origin.RESOURCES)
    return [*lines, ScoreLine(label, tuple(points), final=True, notes=tuple(notes))]
