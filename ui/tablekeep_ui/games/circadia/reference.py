"""Circadia in the rules reference: its pictures, and the entry for each thing on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.rulebook import Picture
from tablekeep.games.circadia.cards import HABITATS, Cards, HabitatCard, creature_of
from tablekeep.games.circadia.guide import Spot, Target
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep.games.circadia.reference import creature_entry, habitat_entry
from tablekeep.games.circadia.view import View
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.reference.drawings import ONWARD, Drawing, side_by_side
from tablekeep_ui.table.sprites import Look, Sprite, look

_WIDE, _TALL = 105, 150
_WIDEST_FAN = 640


def drawing(picture: Picture) -> Drawing:
    subject = picture.subject
    match picture.kind:
        case "cards":
            return _fan(subject, _WIDE + 12)
        case "claim":
            cards, habitat = subject
            return side_by_side([_fan(cards, 44), ONWARD, _face_up(habitat)], 20)
        case "backs":
            return side_by_side(
                _land(look(faces.paint_habitat_deck, each.habitat, each.needs, each.points))
                for each in subject
            )
    return side_by_side(map(_face_up, subject))


def _land(shown: Look) -> Drawing:
    return Drawing(faces.LAND.width(), faces.LAND.height(), shown)


def _face_up(card: HabitatCard) -> Drawing:
    return _land(look(faces.paint_habitat, card))


def _fan(cards: Cards, step: float) -> Drawing:
    """The cards overlap more where there are many, as a player's own deck may have."""
    step = min(step, (_WIDEST_FAN - _WIDE) / max(1, len(cards) - 1))
    return Drawing(_WIDE + step * (len(cards) - 1), _TALL, look(_paint_fan, cards, step))


def _paint_fan(painter: QPainter, box: QRectF, cards: Cards, step: float) -> None:
    for index, card in enumerate(cards):
        faces.paint_creature(painter, QRectF(index * step, 0, _WIDE, _TALL), card)


# By a spot, a sprite's key or its key's first word. A card in a hand never opens its creature's
# entry, since the next player to take the screen could read it there.
_RULES: dict[object, str] = {
    Spot.HAND: "creature-cards",
    Spot.DECK: "drawing",
    Spot.DISCARDS: "drawing",
    Spot.PLAYER: "end",
    "hand": "creature-cards",
    "stand-in": "creature-cards",
    "display": "drawing",
    "score": "end",
    "next": "day-and-night",
    "due": "day-and-night",
    "no line": "day-and-night",
    "caption": "sets",
}


def entry_of(view: View, sprite: Sprite) -> str:
    table, subject = view.table, sprite.touch.subject if sprite.touch else None
    match subject or sprite.key:
        case Target(Spot.HABITAT, habitat, place):
            return "face-down" if place == NOWHERE else habitat_entry(HABITATS[habitat])
        case Target(Spot.DISPLAY, place) if (card := table.display[place]) is not None:
            return creature_entry(creature_of(card))
        case Target(Spot.SET):
            return "sets"
        case Target(spot):
            return _RULES.get(spot, "")
        case ("line", int(seat), int(index)):
            held = table.players[seat].line[index]
            return "face-down" if held.face_down else habitat_entry(held.habitat)
        case ("label", int(habitat)):
            return habitat_entry(HABITATS[habitat])
        case (str(name), *_) | str(name):
            return _RULES.get(name, "")
    return ""
