"""Final scoring from the numbers on the table."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.board import board_of, cells_of
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.rules import scoring
from tablekeep.games.terra_mystica.rules.holdings import abilities_of
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.deeds import MOST_POINTS
from tablekeep.games.terra_mystica.sheet.opening import check_auction_over
from tablekeep.games.terra_mystica.sheet.position import Player, Position, check_range, check_seats
from tablekeep.games.terra_mystica.terms import CULTS, Goods, Origin, Source

VP = "vp"  # the line for the points on the track, which overrule the sheet's own
NETWORK = "network"
EXTRA = "extra"  # whichever tile it is, so that the numbers outlast a corrected one
_MOST_TOKENS = 99  # for a faction that gains new ones, which no rule limits


class Contest(NamedTuple):
    """A line of final scoring that pays by place."""

    source: Source
    awards: tuple[int, ...]
    most: int
    lone_top: bool = False  # only one player can have the most


@cache
def _greatest_distance() -> int:
    """On any of the maps, since a sheet need not say which is played."""
    return max(
        board.distance(*pair)
        for board in map(board_of, standard_box().maps.values())
        for pair in combinations(cells_of(board.border), 2)
    )


def contests(position: Position) -> dict[str, Contest]:
    rules = position.box.rules
    structures = sum(piece.count for piece in rules.structures.values())
    found = {}
    if tile := position.final_tile:
        most = structures if tile.measure in ("border", "groups") else _greatest_distance()
        found[EXTRA] = Contest(Source(Origin.FINAL_TILE, tile.id), tile.awards, most)
    for cult in CULTS:
        source = Source(Origin.FINAL_CULT, cult)
        found[str(cult)] = Contest(source, rules.final.cult, rules.cults.top, lone_top=True)
    found[NETWORK] = Contest(Source(Origin.NETWORK), rules.final.network, structures)
    return found


def line_name(position: Position, line: str) -> str:
    contest = contests(position).get(line)
    if contest:
        return words.source(position.box, contest.source)
    return {VP: _("Points before final scoring"), EXTRA: _("Extra tile")}.get(
        line, line[:40] or "?"
    )


def enter(position: Position, entry: e.FinalEntry) -> None:
    check_auction_over(position)
    position.final = True
    match entry:
        case e.Count():
            _count(position, entry)
        case e.Leftovers():
            _leave(position, entry)
        case e.End():
            if position.lacks_final_tile:
                raise IllegalMoveError(_("The sheet does not know yet which extra tile scores."))
            if not any(totals(position)):
                raise IllegalMoveError(_("Nobody has any points yet."))
            position.over = True


def _count(position: Position, entry: e.Count) -> None:
    contest = contests(position).get(entry.line)
    if contest is None and entry.line == EXTRA:
        raise IllegalMoveError(_("The setup names no extra tile."))
    if contest is None and entry.line != VP:
        cause = _("Final scoring has no line “{line}”.")
        raise IllegalMoveError(cause.format(line=entry.line[:40]))
    check_seats(position, entry.values)
    name, most = line_name(position, entry.line), contest.most if contest else MOST_POINTS
    for value in entry.values:
        if contest and contest.lone_top and (value or 0) > most:
            cause = _("{line}: the track ends at level {top}.")
            raise IllegalMoveError(cause.format(line=name, top=most))
        check_range(value or 0, 0, most, name)
    on_top = [seat for seat, value in enumerate(entry.values) if value == most]
    if contest and contest.lone_top and len(on_top) > 1:
        cause = _("{line}: level {top} holds only one player, so {names} cannot share it.")
        raise IllegalMoveError(cause.format(line=name, top=most, names=position.names(on_top)))
    position.counted[entry.line] = entry.values


def _most_tokens(position: Position, faction: Faction) -> int:
    abilities = abilities_of(position.box, faction, True)
    benefits = [faction.stronghold.once, abilities.spades_become]
    benefits += [action.benefit for action in abilities.actions.values()]
    if reward := abilities.leech_reward:
        benefits += [reward.accepted, reward.declined]
    gains_tokens = any(benefit and benefit.tokens for benefit in benefits)
    return _MOST_TOKENS if gains_tokens else sum(faction.start.bowls)


def _leave(position: Position, entry: e.Leftovers) -> None:
    faction = position.player(entry.seat).faction
    factions = [faction] if faction else position.box.factions.values()
    tokens = max(_most_tokens(position, each) for each in factions)
    check_range(entry.coins, 0, MOST_POINTS, _("Coins"))
    check_range(entry.workers, 0, MOST_POINTS, _("Workers"))
    check_range(entry.priests, 0, position.box.rules.priests, _("Priests"))
    check_range(entry.bowl2, 0, tokens, _("Bowl II"))
    check_range(entry.bowl3, 0, tokens, _("Bowl III"))
    if entry.bowl2 + entry.bowl3 > tokens:
        cause = _("The bowls hold {tokens} power tokens at most, all together.")
        raise IllegalMoveError(cause.format(tokens=tokens))
    position.leftovers[entry.seat] = entry


# The lines


def ranking(position: Position, line: str) -> scoring.Ranking:
    contest = contests(position)[line]
    values = [value or 0 for value in position.counted.get(line, [0] * len(position.players))]
    return scoring.Ranking(contest.source, values, scoring.share_awards(values, contest.awards))


def coins_per_vp(position: Position, player: Player) -> int:
    if player.faction is None:
        return position.box.rules.final.coins_per_vp
    return position.abilities(player).coins_per_vp


def worth(position: Position, player: Player) -> int:
    """A player's leftovers, in coins."""
    left = position.leftovers.get(player.seat, e.Leftovers(player.seat))
    return scoring.leftover_coins(left.coins, left.workers, left.priests, left.bowl2, left.bowl3)


def resource_points(position: Position, player: Player) -> int:
    return worth(position, player) // coins_per_vp(position, player)


def points_before(position: Position) -> list[int]:
    given = position.counted.get(VP, [None] * len(position.players))
    return [each.vp if vp is None else vp for each, vp in zip(position.players, given, strict=True)]


def score_lines(position: Position) -> list[ScoreLine]:
    players, before = position.players, points_before(position)
    if position.final and not position.round:
        lines = [ScoreLine(line_name(position, VP), tuple(before))]
    else:
        scored = [player.points.copy() for player in players]
        for player, points in zip(players, scored, strict=True):
            points[Source(Origin.BY_HAND, VP)] = before[player.seat] - player.vp
        lines = scoring.lines_by_origin(scored)
    if not position.final:
        return lines
    lines += [scoring.ranking_line(position.box, ranking(position, n)) for n in contests(position)]
    resources = ScoreLine(
        words.origin(Origin.RESOURCES),
        tuple(resource_points(position, player) for player in players),
        final=True,
        notes=tuple(words.goods(Goods(coins=worth(position, player))) for player in players),
    )
    return [*lines, resources]


def totals(position: Position) -> list[int]:
    if not position.final:
        return [player.vp for player in position.players]
    by_line = (line.points for line in score_lines(position))
    return [sum(points) for points in zip(*by_line, strict=True)]
