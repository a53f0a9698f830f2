"""The middle of the table: the habitat rows, the display, the deck and the discards."""

from PySide6.QtCore import QPointF

from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import Card, Habitat
from tablekeep.games.circadia.guide import Spot, Target, prospects
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.cloth import Cloth
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.places import Pose, put_posed
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Layer, Look, look


def put_market(layer: Layer, cloth: Cloth) -> None:
    view, focus = cloth.sitting.view, cloth.sitting.focus
    held: dict[Target, int] = {}
    for slot, cards in enumerate(view.table.players[focus].sets):
        for target, _card in prospects(view, focus, slot):
            held[target] = max(held.get(target, 0), len(cards))
    for habitat in Habitat:
        _put_row(layer, cloth, habitat, held)
    _put_display(layer, cloth)
    _put_piles(layer, cloth)


def _put_row(layer: Layer, cloth: Cloth, habitat: Habitat, held: dict[Target, int]) -> None:
    view, places = cloth.sitting.view, cloth.places.market
    table, left = view.table, view.habitat_deck_sizes[habitat]
    label = ink.text(words.habitat(habitat), 12, theme.TEXT, True) + ink.gap(8)
    label += ink.text(_("{count} in the deck").format(count=left), 11, theme.DIM)
    layer.put(("label", habitat), places.row_label(habitat), look(ink.draw, label))
    due = table.players[cloth.sitting.focus].times_due
    for place in (NOWHERE, *range(len(table.rows[habitat]))):
        target, box = Target(Spot.HABITAT, habitat, place), places.habitat(habitat, place).box
        layer.put(("hollow", target), ink.inset(box, 1), look(faces.paint_hollow))
        if place == NOWHERE and left:
            name = words.habitat_kind(habitat, None)
            back, light = table.back, cloth.light(target)
            shown = look(
                faces.paint_habitat_deck, habitat, back.needs, back.points, light, held.get(target)
            )
        elif place != NOWHERE and (card := table.rows[habitat][place]):
            is_off = cloth.sitting.guide is not None and card.time not in due
            light = cloth.light(target, Light.DIM if is_off else Light.PLAIN)
            name = f"{words.habitat_card(card)}, {words.count_points(card.points)}"
            shown = look(faces.paint_habitat, card, light, held.get(target))
        else:
            continue
        layer.put(target, box, shown, cloth.touch(name, target))


def _put_display(layer: Layer, cloth: Cloth) -> None:
    places = cloth.places.market
    label = ink.text(_("Spirit creatures to draw"), 12, theme.TEXT, True)
    layer.put("display", places.display_label, look(ink.draw, label))
    for place, card in enumerate(cloth.sitting.view.table.display):
        target, box = Target(Spot.DISPLAY, place), places.display(place).box
        layer.put(("hollow", target), ink.inset(box, 1), look(faces.paint_hollow))
        if card is not None:
            name = _("{card} in the display").format(card=words.card(card))
            shown = look(faces.paint_creature, card, cloth.light(target))
            layer.put(target, box, shown, cloth.touch(name, target))


def discards_look(top: Card | None) -> Look:
    return BLANK if top is None else look(faces.paint_creature, top, Light.DIM)


def _put_piles(layer: Layer, cloth: Cloth) -> None:
    view, places = cloth.sitting.view, cloth.places.market
    discards = view.table.discards
    back = look(faces.paint_back) if view.deck_size else BLANK
    top = discards_look(discards[-1] if discards else None)
    _put_pile(layer, cloth, Spot.DECK, places.deck, back, _("Deck"), view.deck_size)
    _put_pile(layer, cloth, Spot.DISCARDS, places.discards, top, _("Discards"), len(discards))


def _put_pile(
    layer: Layer, cloth: Cloth, spot: Spot, pose: Pose, top: Look, name: str, count: int
) -> None:
    target = Target(spot)
    box = ink.around(pose.box.center(), pose.box.height(), pose.box.width())  # it lies sideways
    layer.put(("hollow", target), ink.inset(box, 1), look(faces.paint_hollow))
    put_posed(layer, ("pile", spot), pose, top)
    line = ink.text(name, 11, theme.TEXT) + ink.gap(4) + ink.text(count, 11, theme.ACCENT, True)
    middle = QPointF(box.center().x(), box.bottom() - 12)
    tag = ink.around(middle, min(box.width() - 4, ink.width(line) + 14), 17)
    layer.put(("count", spot), tag, look(faces.paint_tag, line))
    layer.put(target, box, look(faces.paint_ring, cloth.light(target)), cloth.touch(name, target))
