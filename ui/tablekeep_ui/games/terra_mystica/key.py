"""What the symbols on the Terra Mystica table mean."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Rules
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import PERMANENT, WHEEL, Structure, Terrain
from tablekeep_ui.games.terra_mystica import land, symbols
from tablekeep_ui.games.terra_mystica.final_tile import paint_final_tile
from tablekeep_ui.games.terra_mystica.tiles import paint_picture
from tablekeep_ui.table import ink
from tablekeep_ui.table.key import Meaning, Section
from tablekeep_ui.table.sprites import Look, look


def _icon(name: str, title: str, text: str) -> Meaning:
    return Meaning(look(paint_picture, f"icon/{name}"), title, text)


def _paint_marked_hex(painter: QPainter, box: QRectF, mark: Look) -> None:
    painter.translate(box.center())
    painter.scale(box.height() / 62, box.height() / 62)
    cell = QRectF(-29.5, -34, 59, 68)
    land.paint_hex(painter, cell, Terrain.FOREST, "")
    mark(painter, cell)


def _hex(mark: Look, title: str, text: str) -> Meaning:
    return Meaning(look(_paint_marked_hex, mark), title, text)


def _structure(rules: Rules, structure: Structure, text: str) -> Meaning:
    picture = look(ink.draw, symbols.thing(structure, 31), ink.CENTRE)
    value = _("Power value {n}.").format(n=rules.structures[structure].power)
    return Meaning(picture, words.capital(words.thing(structure)), f"{text} {value}")


def aim(rules: Rules) -> str:
    return _(
        "Score the most victory points (VP) in {rounds} rounds. In each round, collect income, and "
        "then take one action a turn until you pass. You build only on your home terrain, so other "
        "land must first be dug. At the end, the cults and the largest linked networks score too."
    ).format(rounds=rules.rounds)


def _expansion(view: State) -> tuple[list[Meaning], list[Meaning], list[Meaning]]:
    """Goods, tiles and marks that only some games have."""
    goods, tiles, marks = [], [], []
    boards = set(view.box.boards) - set(WHEEL)
    if boards - {Terrain.ICE}:
        goods = [
            _icon("token-gained", _("A new token"), _("joins your power bowls for good.")),
            _icon("token-removed", _("A token removed"), _("leaves the game, from any bowl.")),
        ]
    for terrain in PERMANENT:
        if terrain in boards:
            text = _("is made by one faction, and never transformed again.")
            picture = look(paint_picture, f"terrain/{terrain}")
            marks.append(Meaning(picture, words.capital(words.terrain(terrain)), text))
    if Terrain.VARIABLE in boards:
        tiles.append(_icon("shift", _("A shift"), _("makes another terrain your home.")))
        locked = _("marks a hex in reach whose terrain you have not unlocked.")
        marks.append(_hex(look(land.paint_lock), _("A padlock"), locked))
    if tile := view.setting.final_tile:
        text = _("scores once more at the end. Each marker shows a player’s value now.")
        tiles.append(Meaning(look(paint_final_tile, tile), _(tile.name), text))
    return goods, tiles, marks


def sections(view: State) -> list[Section]:
    rules, (more_goods, more_tiles, more_marks) = view.rules, _expansion(view)
    goods = [
        _icon("vp", _("Victory points"), _("come above all from the round’s tile, at the top.")),
        _icon("worker", _("Workers"), _("build, and buy spades.")),
        _icon("coin", _("Coins"), _("build, and advance.")),
        _icon("priest", _("Priests"), _("climb the cults, and advance shipping and digging.")),
        _icon(
            "power",
            _("Power"),
            _(
                "moves through three bowls. Gaining moves tokens from I to II, and once I is "
                "empty from II to III. Only bowl III is spent, back into I."
            ),
        ),
        _icon("spade", _("A spade"), _("moves a hex one step round the wheel of terrains.")),
        _icon("key", _("A key"), _("comes with a town, and opens the top of one cult track.")),
    ]
    structures = [
        _structure(rules, Structure.DWELLING, _("brings workers as income.")),
        _structure(
            rules,
            Structure.TRADING_HOUSE,
            _("brings coins and power. Of its two prices, the lower is beside an opponent."),
        ),
        _structure(rules, Structure.TEMPLE, _("brings a favor tile, and priests.")),
        _structure(rules, Structure.STRONGHOLD, _("unlocks your faction’s own power.")),
        _structure(rules, Structure.SANCTUARY, _("brings a favor tile, and priests.")),
        _icon(
            "town",
            _("A town"),
            _(
                "is {count} linked structures ({fewer} with the sanctuary) whose power values "
                "add up to {power}. A tag on the map shows how near a group is."
            ).format(
                count=rules.town.structures,
                fewer=rules.town.structures_with_sanctuary,
                power=rules.town.power,
            ),
        ),
    ]
    tiles = [
        _icon("card", _("A bonus card"), _("lasts a round. Passing swaps it for another.")),
        _icon("favor", _("A favor tile"), _("gives cult steps, and often a lasting power.")),
        _icon("income", _("Income"), _("comes at the start of each round.")),
        _icon("pass", _("On passing,"), _("score this for each thing shown.")),
        _icon("action", _("A special action"), _("is yours alone, once a round.")),
        _icon("cult", _("A cult step"), _("goes on the track of your choice.")),
        _icon("ship", _("Shipping"), _("reaches across as many river hexes as its level.")),
    ]
    marks = [
        _hex(
            look(land.paint_light, Light.BRIGHT, (), True),
            _("A gold ring"),
            _("marks what you can pick now."),
        ),
        _hex(
            look(land.paint_light, Light.BRIGHT, land.spades_line(2), True),
            _("A number"),
            _("says what it takes to make your home terrain."),
        ),
        _hex(
            look(land.paint_light, Light.FAINT, (), True),
            _("A dotted ring:"),
            _("you could dig there, but not build."),
        ),
        _hex(
            look(land.paint_corners, 3),
            _("White corners"),
            _("mark what a player last changed."),
        ),
        _icon(
            "power",
            _("Neighbours"),
            _("are offered power when you build beside them, for 1 VP less than they take."),
        ),
        _icon("bridge", _("A bridge"), _("makes two hexes across a river neighbours.")),
    ]
    return [
        (_("Goods"), goods + more_goods),
        (_("Structures"), structures),
        (_("Cards and tiles"), tiles + more_tiles),
        (_("The map"), marks + more_marks),
    ]
