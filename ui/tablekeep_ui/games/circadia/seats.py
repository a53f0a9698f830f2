"""Each player's panel: name and points, hand, sets and line."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.cards import Cards
from tablekeep.games.circadia.guide import Spot, Target, hand_targets, prospects
from tablekeep.games.circadia.state import Player
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.cloth import Cloth
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.games.circadia.places import Pose, SeatPlaces, put_posed
from tablekeep_ui.games.circadia.tilting import put_tilted
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import BLANK, Layer, Look, look

_LIFT = 12  # of a card that is picked


def hand_keys(seat: int, hand: Cards | None, size: int) -> list[Hashable]:
    """A hidden card is known by its position alone."""
    if hand is None:
        return [("back", seat, index) for index in range(size)]
    return [("held", seat, target) for target in hand_targets(hand)]


def line_length(player: Player, places: SeatPlaces) -> int:
    """The near line keeps room for its next card."""
    return len(player.line) + places.is_near


def score_look(goal: int, points: int) -> Look:
    line = ink.text(points, 21, theme.ACCENT, True) + ink.text(f" / {goal}", 13, theme.DIM)
    return look(ink.draw, line, ink.RIGHT)


def _paint_name(painter: QPainter, box: QRectF, seat: int, name: ink.Line) -> None:
    faces.paint_mark(painter, QRectF(0, box.center().y() - 10, 20, 20), seat)
    ink.draw(painter, box.adjusted(27, 0, 0, 0), name)


def put_seat(ground: Layer, layer: Layer, cloth: Cloth, seat: int, show_hand: bool) -> None:
    sitting, places = cloth.sitting, cloth.places.seats[seat]
    table = sitting.view.table
    player, name, target = table.players[seat], sitting.names[seat], Target(Spot.PLAYER, seat)
    edge = theme.ACCENT if seat == sitting.decider else ""
    fill = theme.PROMPT if target in cloth.lights else theme.PANEL
    ground.put(("player", seat), places.panel, look(ink.plate, fill, 10, edge, 1.6), cached=False)
    head = places.head
    bot = ink.icon("ui/bot", 14, theme.DIM) if seat in sitting.bots else ()
    title = ink.join([ink.text(name, 17 if places.is_near else 14, bold=True), bot], 5)
    shown = look(_paint_name, seat, title)
    layer.put(target, head.adjusted(0, 0, -60, 0), shown, cloth.touch(name, target))
    score = score_look(table.rules.goal, scoring.points(player.line))
    layer.put(("score", seat), head.adjusted(head.width() - 58, 0, 0, 0), score)
    _put_line(layer, cloth, seat, player)
    for slot in range(len(player.sets)):
        _put_set(layer, cloth, seat, slot)
    if show_hand:
        _put_hand(layer, cloth, seat)


def _put_line(layer: Layer, cloth: Cloth, seat: int, player: Player) -> None:
    places, due = cloth.places.seats[seat], player.times_due
    count = line_length(player, places)
    for index, card in enumerate(player.line):
        box = places.line_card(index, count).box
        layer.put(("line", seat, index), box, look(faces.paint_habitat, card))
    if cloth.sitting.decider is None:
        return
    time = words.time(due[0]) if player.line else _("day or night")
    if places.is_near:
        label = ink.text(_("Habitats"), 12, theme.DIM, True) + ink.gap(10)
        label += faces.time_icon(due, 15) + ink.gap(4)
        label += ink.text(_("{time} is due").format(time=time), 12, theme.ACCENT)
        box = places.line_card(count - 1, count).box
        lines = (faces.time_icon(due, 26), ink.text(time, 12, theme.DIM))
        layer.put("next", box, look(faces.paint_hollow, lines))
        layer.put(("due", seat), places.due, look(ink.draw, label))
    elif player.line:
        next_up = ink.text(_("{time} next").format(time=time), 11, theme.DIM)
        label = faces.time_icon(due, 15) + ink.gap(4) + next_up
        layer.put(("due", seat), places.due, look(ink.draw, label, ink.RIGHT))
    else:
        none = faces.time_icon(due, 15) + ink.gap(6) + ink.text(_("No habitats yet"), 11, theme.DIM)
        box = QRectF(places.line.topLeft(), places.line.size().boundedTo(QSizeF(999, 42)))
        layer.put(("no line", seat), box, look(faces.paint_hollow, (none,)))


def _times(count: int, colour: str = theme.TEXT) -> ink.Line:
    """As on a habitat's price."""
    return ink.text(f"×{count}", 14, colour, True)


def _paint_length(painter: QPainter, box: QRectF, count: int) -> None:
    ink.plate(painter, box, theme.WELL, 7)
    ink.draw(painter, box.adjusted(box.width() - 28, 0, -1, 0), _times(count), ink.CENTRE)


def _put_set(layer: Layer, cloth: Cloth, seat: int, slot: int) -> None:
    places, player = cloth.places.seats[seat], cloth.sitting.view.table.players[seat]
    cards, target = player.sets[slot], Target(Spot.SET, seat, slot)
    box = places.set_box(slot, len(cards))
    is_next = places.is_near and slot == player.free_slot
    if not cards:
        colour = theme.ACCENT if target in cloth.lights else theme.DIM
        lines = (ink.icon("ui/plus", 20, colour), ink.text(_("New set"), 12, colour))
        layer.put(("hollow", target), box, look(faces.paint_hollow, lines if is_next else ()))
    elif not places.has_columns:
        layer.put(("length", target), box, look(_paint_length, len(cards)))
    for index, card in enumerate(cards):
        is_fresh = index == len(cards) - 1 and player.has_grown(slot)
        shown = look(faces.paint_creature, card, Light.FRESH if is_fresh else Light.PLAIN)
        layer.put(("set", seat, slot, index), places.set_card(slot, index, len(cards)).box, shown)
    if places.is_near:
        _put_caption(layer, cloth, seat, slot)
    elif cards and places.has_columns:
        tag = QRectF(box.right() - 34, box.bottom() - 21, 31, 18)
        layer.put(("length", target), tag, look(faces.paint_tag, _times(len(cards))))
    if cards or is_next:
        name = _("Set {number} of {name}") if cards else _("New set")
        name = name.format(number=slot + 1, name=cloth.sitting.names[seat])
        ring = look(faces.paint_ring, cloth.light(target)) if places.is_near else BLANK
        layer.put(target, box, ring, cloth.touch(name, target))


def _put_caption(layer: Layer, cloth: Cloth, seat: int, slot: int) -> None:
    view, box = cloth.sitting.view, cloth.places.near.slots[slot]
    cards = view.table.players[seat].sets[slot]
    is_enough = any(card.needs <= len(cards) for _target, card in prospects(view, seat, slot))
    line = ink.text(_("Set {number}").format(number=slot + 1), 12, theme.DIM, True)
    count = _times(len(cards), theme.GOOD if is_enough else theme.TEXT) if cards else ()
    above = QRectF(box.left() + 2, box.top() - 24, box.width() - 4, 22)
    layer.put(("caption", slot), above, look(_paint_caption, line, count))


def _paint_caption(painter: QPainter, box: QRectF, name: ink.Line, count: ink.Line) -> None:
    split = box.width() * 0.66
    ink.draw(painter, box.adjusted(0, 0, split - box.width(), 0), name)
    ink.draw(painter, box.adjusted(split, 0, 0, 0), count, ink.RIGHT)


def _put_hand(layer: Layer, cloth: Cloth, seat: int) -> None:
    view, places = cloth.sitting.view, cloth.places.seats[seat]
    hand, size = view.hands[seat], view.hand_sizes[seat]
    targets = hand_targets(hand or ())
    for index, key in enumerate(hand_keys(seat, hand, size)):
        pose = places.hand_card(index, size)
        if hand is None and places.is_near:
            put_tilted(layer, key, pose, None)
        elif hand is None:
            put_posed(layer, key, pose, look(faces.paint_back))
        elif places.is_near:
            _put_held(layer, cloth, key, pose, targets[index])
        else:
            put_posed(layer, key, pose, look(faces.paint_creature, hand[index]))
    if places.is_near:
        limit = view.table.rules.hand_limit
        count = _("{count} of {limit}").format(count=size, limit=limit)
        label = ink.text(_("Hand"), 12, theme.DIM, True) + ink.gap(10)
        label += ink.text(count, 12, theme.WARNING if size > limit else theme.DIM)
        layer.put("hand", QRectF(places.hand.topLeft(), places.due.size()), look(ink.draw, label))
    elif hand is None or not size:
        left = places.hand_card(size - 1, size).box.right() + 6 if size else places.hand.left()
        box = QRectF(QPointF(left, places.hand.top()), places.hand.bottomRight())
        label = ink.text(words.count_cards(size), 11, theme.DIM)
        layer.put(("hand", seat), box, look(ink.draw, label))


def _put_held(layer: Layer, cloth: Cloth, key: Hashable, pose: Pose, target: Target) -> None:
    guide = cloth.sitting.guide
    # A hand stays readable while its owner is choosing what to draw.
    others_are_lit = any(lit.spot is Spot.HAND for lit in cloth.lights)
    is_off = guide is not None and others_are_lit and not guide.plans_of(target)
    light = cloth.light(target, Light.DIM if is_off else Light.PLAIN)
    if target == cloth.held:
        pose = Pose(pose.box.translated(0, -_LIFT), pose.angle)
    name = _("{card} in hand").format(card=words.card(target.which))
    touch = cloth.touch(name, target)._replace(contains=lambda box, at: box.contains(at))
    put_tilted(layer, key, pose, target.which, light, touch)
