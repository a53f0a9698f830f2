"""Without red, without green or without any colour, every terrain and owner is still its own.

Ground is told by its tone: the mean colours of two terrains differ by `TONE`. Small things are
told by their shape: at their smallest size, `SHARE` of their pixels differ by `PLAIN`.
"""

from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from tablekeep.games.circadia.cards import CREATURES, Habitat, HabitatCard, Time, creature_card
from tablekeep.games.clans.terms import CLANS
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.terms import DWELLING, Terrain
from tablekeep_ui import art, charts, theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.clans import symbols as clans
from tablekeep_ui.games.terra_mystica import land
from tablekeep_ui.games.terra_mystica import symbols as terra
from tablekeep_ui.table import ink
from tests.ui.looks import positions
from tests.ui.looks.vision import EYES, distances, pixels
from tests.ui.looks.wearing import wearing

TONE, PLAIN, SHARE = 7, 20, 0.08

pytestmark = pytest.mark.usefixtures("dressed")


def picture(width, height, paint, *arguments):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(theme.colour(theme.PANEL))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(image.rect()), *arguments)
    return pixels(image)


def closest(things, measure, are_rivals=lambda one, other: True):
    """The least difference between two things under any simulation, and where it is."""
    pairs = [pair for pair in combinations(things, 2) if are_rivals(*pair)]
    return min(
        (float(measure(distances(eyes, things[one], things[other]))), eyes, str(one), str(other))
        for eyes in EYES
        for one, other in pairs
    )


def plain_share(differences):
    return (differences >= PLAIN).mean()


def tones(view, places):
    """Each terrain's mean colour in a screenshot. `places` gives terrains and their boxes."""
    shot, samples = view.grab().toImage(), defaultdict(list)
    for terrain, box in places:
        samples[terrain].append(
            pixels(shot.copy(view.mapFromScene(box).boundingRect())).mean((0, 1))
        )
    return {terrain: np.median(each, axis=0) for terrain, each in samples.items()}


def test_the_terrains_of_the_wheel_differ_in_tone(table_for):
    view = table_for(positions.dealt("terra-mystica"))
    terrain = view.table.table.view.terrain
    hexes = [
        (terrain[sprite.key], ink.inset(sprite.sceneBoundingRect(), 8, 15))
        for sprite in view.table._land.ground
        if terrain[sprite.key] is not Terrain.RIVER
    ]
    found = tones(view, hexes)
    assert len(found) == 7
    assert closest(found, float)[0] >= TONE, closest(found, float)


@pytest.mark.parametrize("side", [16, 68], ids=["icon", "hex"])
def test_ice_and_volcano_differ_from_every_terrain_too(side):
    def draw(painter, box, terrain):
        land.paint_water(painter, box)
        art.draw(painter, f"terra_mystica/terrain/{terrain}", box)

    middle = slice(side // 4, -side // 4)
    kinds = [each for each in Terrain if each not in (Terrain.VARIABLE, Terrain.RIVER)]
    worst = closest({t: picture(side, side, draw, t)[middle, middle] for t in kinds}, np.mean)
    assert worst[0] >= TONE, worst


def test_all_land_stands_out_from_the_river():
    def draw(painter, box, terrain):
        land.paint_water(painter, ink.inset(box, -300))
        land.paint_hex(painter, box, terrain, "")

    hexes = {each: picture(52, 60, draw, each) for each in Terrain if each is not Terrain.VARIABLE}
    worst = closest(hexes, plain_share, lambda *pair: Terrain.RIVER in pair)
    assert worst[0] >= SHARE, worst


def test_the_terrains_of_clans_differ_in_tone(table_for):
    view = table_for(positions.dealt("clans"), reviewing=True)
    board = view.table.land
    beside_huts = [
        (plot.terrain, ink.around(board.in_scene((plot.signpost + plot.centre * 0.3) / 1.3), 12))
        for plot in board.plots.values()
    ]
    found = tones(view, beside_huts)
    assert len(found) == 4
    assert closest(found, float)[0] >= TONE, closest(found, float)


def _owners():
    """Every colour of faction in every seat."""
    factions = standard_box().factions.values()
    return {terra.owner_of(seat, faction) for seat in range(5) for faction in factions}


def _marker(painter, box, index):
    charts.paint_marker(
        painter, box.center() + QPointF(0, 0), 13 * 0.34, index, theme.SERIES[index]
    )


def _small_things():
    claimed = [HabitatCard(habitat, time, 3, 2) for habitat in Habitat for time in Time]
    yield "huts", {clan: picture(20, 20, clans.paint_hut, clan)[8:, 3:-3] for clan in CLANS}
    yield "totems", {seat: picture(15, 15, clans.paint_totem, seat) for seat in range(4)}
    yield "seats", {seat: picture(15, 15, faces.paint_mark, seat) for seat in range(5)}
    yield (
        "creatures",
        {c: picture(21, 30, faces.paint_creature, creature_card(c, 1))[13:] for c in CREATURES},
    )
    yield "heads", {each: picture(17, 17, ink.draw, faces.head(each, 17)) for each in CREATURES}
    yield "times", {time: picture(15, 15, ink.draw, faces.time_icon((time,), 15)) for time in Time}
    yield "habitats", {card: picture(100, 65, faces.paint_habitat, card) for card in claimed}
    yield "claimed habitats", {card: picture(34, 22, faces.paint_habitat, card) for card in claimed}
    yield "chart lines", {n: picture(13, 13, _marker, n) for n in range(len(theme.SERIES))}


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_small_things_differ_in_shape(scheme):
    with wearing(theme=scheme):
        worst = {kind: closest(things, plain_share) for kind, things in _small_things()}
    assert not {kind: pair for kind, pair in worst.items() if pair[0] < SHARE}


@pytest.mark.parametrize(
    "draw",
    [
        lambda owner: picture(13, 13, terra.paint_disc, owner),
        lambda owner: picture(40, 40, terra.paint_piece, DWELLING, owner)[18:36, 11:29],
    ],
    ids=["marker", "dwelling"],
)
def test_any_two_factions_in_any_two_seats_differ(draw):
    def can_meet(one, other):
        return one.seat != other.seat and one.colour != other.colour

    worst = closest({owner: draw(owner) for owner in _owners()}, plain_share, can_meet)
    assert worst[0] >= SHARE, worst
