"""What the rules reference takes from the board and the epoch chart of Clans."""

from collections import Counter
from typing import NamedTuple

from msgspec import structs

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.clans import words
from tablekeep.games.clans.box import Box
from tablekeep.games.clans.terms import CLANS, LARGE_GROUP, NO_HUTS, Huts, Terrain
from tablekeep.games.clans.villages import Epoch, Village, score_village


class Ground(NamedTuple):
    """One territory of a sketch, in which each is a neighbour of the next."""

    terrain: Terrain
    huts: Huts


class Sketch(NamedTuple):
    grounds: tuple[Ground, ...]
    move: tuple[int, int]
    allowed: bool = True


def epoch_entry(index: int) -> str:
    """By its place on the chart, since a player's own epoch may have any name."""
    return f"epoch-{index + 1}"


def terrain_entry(terrain: Terrain) -> str:
    return f"terrain-{terrain}"


def facts_of(box: Box, seat_counts: range, seats: int) -> r.Facts:
    board = box.board
    figures = {
        "players": seats,
        "fewest_players": seat_counts[0],
        "most_players": seat_counts[-1],
        "clans": len(CLANS),
        "colours": words.colours(CLANS),
        "unowned": len(CLANS) - seats,
        "territories": len(board.territories),
        "regions": len(board.regions),
        "chips": len(box.chips),
        "large_group": LARGE_GROUP,
    }
    pictures = {name: r.Picture("sketch", sketch) for name, sketch in _sketches().items()} | {
        "island": r.Picture("island", board.map),
        "huts": r.Picture("huts"),
        "hut": r.Picture("hut", CLANS[0]),
        "cards": r.Picture("cards"),
    }
    inserts = {name: [_example(village)] for name, village in _villages(box).items()}
    entries = [_epoch(box, index) for index in range(len(box.epochs))]
    entries += [_terrain(box, terrain) for terrain in Terrain]
    return r.Facts(figures, {**inserts, "chart": [_chart(box)]}, pictures, entries)


def _sketches() -> dict[str, Sketch]:
    steppe, grass, forest = Terrain.STEPPE, Terrain.GRASSLAND, Terrain.FOREST
    pair, single = Ground(grass, (1, 1, 0, 0, 0)), Ground(forest, (0, 0, 0, 1, 0))
    large = Ground(steppe, (2, 2, 1, 0, LARGE_GROUP - 5))
    return {
        "move": Sketch((pair, single, Ground(steppe, (0, 0, 1, 0, 1))), (0, 1)),
        "cut-off": Sketch((single, pair, Ground(steppe, (0, 0, 1, 0, 0))), (1, 2)),
        "too-large": Sketch((large, pair), (0, 1), allowed=False),
        "into-empty": Sketch((pair, Ground(steppe, NO_HUTS)), (0, 1), allowed=False),
    }


def _villages(box: Box) -> dict[str, Village]:
    """Worked by the game's own scoring, on terrain that shows the point whatever the chart is."""
    first = box.epochs[0]
    calm = structs.replace(first, favoured=(), hostile=())
    neutral = next((t for t in Terrain if t not in first.favoured + first.hostile), Terrain.STEPPE)
    lucky = next((epoch for epoch in box.epochs if epoch.favoured), calm)
    harsh = next((epoch for epoch in box.epochs if epoch.hostile), calm)
    few = (1, 3, 0, 1, 0)
    return {
        "plain-village": score_village(few, neutral, calm),
        "favoured-village": score_village(few, (*lucky.favoured, neutral)[0], lucky),
        "hostile-village": score_village(few, (*harsh.hostile, neutral)[0], harsh),
        "strife-village": score_village((2, 1, 1, 1, 4), neutral, calm),
        "empty-village": score_village((1,) * len(CLANS), neutral, calm),
    }


def _example(village: Village) -> r.Figure:
    return r.Figure(r.Picture("village", village), r.plain(words.outcome(village)))


def _terrains(terrains: tuple[Terrain, ...]) -> r.Cell:
    if len(terrains) == len(Terrain):
        return r.Cell(_("every terrain"))
    names = join_words([words.terrain(each) for each in terrains]) or "–"
    if len(terrains) != 1:
        return r.Cell(names)
    return r.Cell(names, terrain_entry(terrains[0]), _picture(terrains[0]))


def _picture(terrain: Terrain) -> r.Picture:
    return r.Picture(r.ART, f"clans/terrain/{terrain}")


def _name(epoch: Epoch) -> str:
    return _("Epoch {epoch}").format(epoch=epoch.name)


def _span(box: Box, index: int) -> str:
    before, chips = sum(epoch.chips for epoch in box.epochs[:index]), box.epochs[index].chips
    return f"{before + 1}–{before + chips}" if chips > 1 else str(before + 1)


def _chart(box: Box) -> r.Table:
    return r.table(
        (_("Epoch"), _("Villages"), _("Favoured"), _("Bonus"), _("Hostile")),
        (
            (
                r.Cell(_name(epoch), epoch_entry(index)),
                _span(box, index),
                _terrains(epoch.favoured),
                f"+{epoch.bonus}",
                _terrains(epoch.hostile),
            )
            for index, epoch in enumerate(box.epochs)
        ),
    )


def _epoch(box: Box, index: int) -> r.Entry:
    epoch, chart = box.epochs[index], _chart(box)
    lead = ngettext(
        "The epoch of village {which}.", "The epoch of villages {which}.", epoch.chips
    ).format(which=_span(box, index))
    shown = (*epoch.favoured[:1], *epoch.hostile[:1])
    blocks: tuple[r.Block, ...] = (
        r.table((), zip(chart.head[1:], chart.rows[index][1:], strict=True)),
        *(_example(score_village((2, 0, 1, 0, 0), terrain, epoch)) for terrain in shown),
    )
    picture = r.Picture("epoch", epoch)
    return r.Entry(epoch_entry(index), "chart", _name(epoch), lead, picture, blocks, see=_EPOCHS)


_EPOCHS = ("epochs", "scoring")


def _terrain(box: Box, terrain: Terrain) -> r.Entry:
    def fate(epoch: Epoch) -> str:
        if terrain in epoch.hostile:
            return _("Hostile: it is destroyed.")
        if terrain in epoch.favoured:
            return _("Favoured: it scores its huts + {bonus}.").format(bonus=epoch.bonus)
        return _("It scores its huts.")

    count = Counter(box.board.terrain.values())[terrain]
    lead = ngettext(
        "The board has {n} territory of this terrain.",
        "The board has {n} territories of this terrain.",
        count,
    ).format(n=count)
    rows = ((r.Cell(_name(e), epoch_entry(at)), fate(e)) for at, e in enumerate(box.epochs))
    name, blocks = words.terrain(terrain), (r.table((_("Epoch"), _("A village here")), rows),)
    return r.Entry(
        terrain_entry(terrain),
        "terrains",
        name.capitalize(),
        lead,
        _picture(terrain),
        blocks,
        see=("moving", *_EPOCHS),
    )
