"""Which bonus cards, favor tiles and town tiles can still be taken, and taking them."""

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.rules import favors
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.sheet.position import Player, Position


def card_count(position: Position) -> int:
    return len(position.players) + position.box.rules.spare_cards


def possible_cards(position: Position) -> list[str]:
    """Until all of the game's cards have been seen, any may turn up."""
    complete = len(position.cards) == card_count(position)
    cards = in_play(position.box.cards, position.options)
    return [card for card in cards if card in position.cards or not complete]


def free_cards(position: Position) -> list[str]:
    held = [player.card for player in position.players]
    return [card for card in possible_cards(position) if card not in held]


def see_card(position: Position, card: str) -> None:
    if card not in position.box.cards:
        raise IllegalMoveError(_("There is no such bonus card."))
    name = _(position.box.cards[card].name)
    if card not in in_play(position.box.cards, position.options):
        position.flag(_("The {card} is a promo that is switched off.").format(card=name))
    elif card not in possible_cards(position):
        cause = _("This game has its {count} bonus cards, and the {card} is not one of them.")
        position.flag(cause.format(card=name, count=card_count(position)))
    elif card not in position.cards:
        position.cards += (card,)


def take_card(position: Position, player: Player, card: str) -> None:
    see_card(position, card)
    for other in position.players:
        if other.card == card:
            if other is player:
                cause = _("{name} cannot keep the {card}: passing means taking another.")
            else:
                cause = _("{name} holds the {card}.")
            name = _(position.box.cards[card].name)
            position.flag(cause.format(name=other.name, card=name))
    player.card = card


def free_favors(position: Position, player: Player) -> list[str]:
    taken = [tile for each in position.players for tile in each.favors]
    return favors.on_offer(position.box, player.favors, taken)


def take_favor(position: Position, player: Player, tile: str) -> None:
    if tile not in position.box.favors:
        raise IllegalMoveError(_("That favor tile is not in this game."))
    if tile not in free_favors(position, player):
        own = tile in player.favors
        cause = _("{name} already has the {tile}.") if own else _("No {tile} is left.")
        name = words.favor(position.box.favors[tile])
        position.flag(cause.format(name=player.name, tile=name))
    if tile not in player.favors:
        player.favors += (tile,)


def towns_left(position: Position) -> dict[str, int]:
    towns = position.box.towns
    return {
        tile: max(0, towns[tile].copies - position.towns.count(tile))
        for tile in in_play(towns, position.options)
    }


def take_town(position: Position, tile: str) -> None:
    if tile not in position.box.towns:
        raise IllegalMoveError(_("That town tile is not in this game."))
    left, name = towns_left(position), words.town(position.box.towns[tile])
    if tile not in left:
        position.flag(_("The {tile} is a promo that is switched off.").format(tile=name))
    elif not left[tile]:
        position.flag(_("No {tile} is left.").format(tile=name))
    position.towns += (tile,)
