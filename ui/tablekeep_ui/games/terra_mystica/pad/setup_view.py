"""Before round 1: what is on the table, and the auction."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget

from tablekeep.core.i18n import _, join_words
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.components import Faction
from tablekeep.games.terra_mystica.rules.opening import highest_bid
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.sheet import explaining, starts, supply, telling
from tablekeep.games.terra_mystica.sheet.entries import Bid, Final, Round, Setup
from tablekeep.games.terra_mystica.sheet.position import EXTRA_SCORING, Player
from tablekeep.games.terra_mystica.state import NOBODY, Lot
from tablekeep.games.terra_mystica.terms import Resource
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces, starting, variants
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.faces import Face
from tablekeep_ui.games.terra_mystica.pad.questions import small_key, stretched
from tablekeep_ui.kit.widgets import STRETCH, OneLine, column, label, row
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.sheet.marks import Paint
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_TILE_KEYS, _CARD_KEYS = "QWERTY", "ASDFGHJKLM"


def _paint_seat(painter: QPainter, box: QRectF, mark: Paint, lines: list[ink.Line]) -> None:
    with faces.magnified(painter, box, 140, 112) as area:
        area = ink.around(area.center(), area.width(), 112)
        mark(painter, QRectF(area.center().x() - 35, area.top(), 70, 70))
        ink.draw_stack(painter, area.adjusted(0, 72, 0, 0), lines, 0)


class SetupView(QWidget):
    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk, self._position = clerk, clerk.position
        position = self._position
        tiles = [
            faces.round_key(position, number, partial(clerk.ask_tiles_from, number), hotkey)
            for number, hotkey in enumerate(_TILE_KEYS, 1)
        ]
        if position.options[EXTRA_SCORING]:
            tiles.append(faces.final_key(position, partial(variants.ask_final_tile, clerk), "P"))
        widths = [
            4 if p.faction and starts.names_terrain(p.faction) else 3 for p in position.players
        ]
        cards = _("Bonus cards: {chosen} of {needed}").format(
            chosen=len(position.cards), needed=supply.card_count(position)
        )
        layout = column(
            label(_("Scoring tiles"), 14, "dim", bold=True),
            self._drawn(row(*tiles, gap=6), "tiles", _("Draw the scoring tiles"), "Z"),
            label(cards, 14, "dim", bold=True),
            self._drawn(row(*self._cards(), gap=6), "cards", _("Draw the bonus cards"), "X"),
            label(_("Factions, starting points and first bonus cards"), 14, "dim", bold=True),
            self._drawn(
                stretched(row(*map(self._seat, position.players), gap=6), *widths),
                "factions",
                _("Draw the factions"),
                "C",
            ),
            4,
            self._tools(),
            self._ways_on(),
            gap=6,
        )
        self.setLayout(stretched(layout, 0, 64, 0, 104, 0, 180, 0, 50, 50))

    def _drawn(self, keys: QBoxLayout, part: str, name: str, hotkey: str) -> QBoxLayout:
        draw = Key(_("Draw"), partial(self._clerk.draw, part), "ui/dice", hotkey, size=13)
        draw.setAccessibleName(name)
        return stretched(row(keys, draw, gap=12), 12, 1)

    def _cards(self) -> list[Face]:
        position, keys = self._position, []
        possible = supply.possible_cards(position)
        cards = in_play(position.box.cards, position.options)
        for card, hotkey in zip(cards, _CARD_KEYS, strict=False):
            press = partial(self._clerk.toggle_card, card)
            keys.append(faces.card_key(position.box.cards[card], press, hotkey))
            keys[-1].bleeds = True
            if card in possible:
                keys[-1].tick(card in position.cards)
            else:
                keys[-1].fade(_("Not in this game."))
        return keys

    def _seat(self, player: Player) -> QBoxLayout:
        clerk, seat, faction = self._clerk, player.seat, player.faction
        role = _(faction.name) if faction else _("Faction?")
        place = explaining.place(self._position.order.index(seat))
        lines = [
            ink.text(player.name, 15, bold=True),
            ink.text(f"{role}{telling.SEPARATOR}{place}", 13, theme.DIM),
        ]
        mark = faces.mark(faction.id if faction else "", player.name, seat)
        who = Face(
            _("{name}’s faction").format(name=player.name),
            look(_paint_seat, mark.paint, lines),
            partial(clerk.ask_faction, seat, partial(starting.ask_choices, clerk, seat)),
            str(seat + 1),
        )
        who.say(who.name, role)
        vp = Face(
            _("{name}’s starting points").format(name=player.name),
            look(faces.paint_lines, [symbols.amount(Resource.VP, player.starting_vp, 18)], 48, 36),
            partial(clerk.ask_price, seat, None, player.starting_vp),
        )
        vp.say(vp.name, str(player.starting_vp))
        held = _(self._position.box.cards[player.card].name) if player.card else _("Card?")
        lines = [symbols.icon("card", 18), ink.text(held, 12, theme.DIM, True)]
        if player.card:
            lines = list(ink.wrap(ink.text(held, 12, bold=True), 84))
        card = Face(
            _("{name}’s first bonus card").format(name=player.name),
            look(faces.paint_lines, lines, 84, 38),
            partial(clerk.ask_first_cards, [seat]),
        )
        card.say(card.name, held)
        top = stretched(row(who, gap=4), 3)
        if faction and (choices := self._choices(player, faction)):
            top.addLayout(column(*choices, gap=4), 1)
        return stretched(column(top, stretched(row(vp, card, gap=4), 2, 3), gap=4), 5, 2)

    def _choices(self, player: Player, faction: Faction) -> list[Face]:
        """A key for each thing that the faction chooses before round 1."""
        clerk, unknown = self._clerk, ink.text("?", 20, theme.DIM, True)
        found: list[tuple[str, str, ink.Line, str, Callable[[Clerk, Faction], None]]] = []
        if starts.names_terrain(faction):
            kind = clerk.setup.terrains.get(faction.id)
            picture = symbols.terrain(kind, 28) if kind else unknown
            said = words.terrain(kind) if kind else ""
            found.append(
                (_("{name}’s starting terrain"), _("Terrain"), picture, said, starting.ask_terrain)
            )
        if faction.start.favors:
            tiles = [self._position.box.favors[tile] for tile in player.favors]
            steps = [symbols.counted(symbols.cult_icon(t.cult, 20), t.steps, 14) for t in tiles]
            said = join_words([words.favor(tile) for tile in tiles])
            picture = ink.join(steps, 2) if tiles else unknown
            found.append(
                (_("{name}’s starting favor"), _("Favor"), picture, said, starting.ask_favor)
            )
        keys = []
        for name, caption, picture, said, ask in found:
            face = look(faces.paint_lines, [picture, ink.text(caption, 11, theme.DIM)], 46, 50)
            keys.append(Face(name.format(name=player.name), face, partial(ask, clerk, faction)))
            keys[-1].bleeds = True
            keys[-1].say(keys[-1].name, said or _("not known yet"))
        return keys

    def _tools(self) -> QBoxLayout:
        clerk = self._clerk
        everything = partial(clerk.draw, "tiles", "cards", "factions")
        last_first = partial(clerk.ask_first_cards, self._position.order[::-1])
        return row(
            small_key(_("Draw everything"), everything, "N", "ui/dice"),
            small_key(_("Variants"), partial(variants.ask_variants, clerk), "V"),
            small_key(_("Fire & Ice"), partial(variants.ask_expansion, clerk), "O"),
            small_key(_("Auction"), clerk.ask_auction, "U"),
            small_key(_("Turn order"), clerk.ask_order, "I"),
            small_key(_("First bonus cards"), last_first, "B"),
            gap=6,
        )

    def _ways_on(self) -> QBoxLayout:
        desk = self._clerk.desk
        hint = label(_("Leave out what you like: the pad asks when it matters."), 14, "dim")
        hint.setWordWrap(True)
        if isinstance(desk.corrected, Setup):
            keys = [small_key(_("Done"), desk.stop_mending, "F9", "ui/check", primary=True)]
        else:
            keys = [
                small_key(_("Final scoring only"), partial(desk.enter, Final()), "F8"),
                small_key(_("Start round 1"), partial(desk.enter, Round(1)), "F9", primary=True),
            ]
        self.setFocusProxy(keys[-1])
        return stretched(row(hint, *keys, gap=6), 4, 3, 3)


class AuctionView(QWidget):
    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk, self._position = clerk, clerk.desk.position
        name = self._position.players[self._position.bidder].name
        rule = _(
            "Claim a free faction at {vp} VP or less, or take a held one for less than it shows. "
            "Everyone starts with the points of their last bid."
        ).format(vp=self._position.box.rules.auction_vp)
        layout = column(
            OneLine(_("{name}, which faction do you bid for?").format(name=name), 22, bold=True),
            label(rule, 15, "dim", wrap=True),
            row(*map(self._lot, self._position.lots, "12345"), gap=8),
            stretched(row(STRETCH, small_key(_("No auction"), clerk.drop_auction, "U")), 4, 1),
        )
        self.setLayout(stretched(layout, 0, 0, 1000, 120))

    def _lot(self, lot: Lot, hotkey: str) -> Face:
        position = self._position
        faction = _(position.box.factions[lot.faction].name)
        holder = _("Free") if lot.holder == NOBODY else position.players[lot.holder].name
        title = _("How many VP would {name} start with as the {faction}?").format(
            name=position.players[position.bidder].name, faction=faction
        )
        bid = partial(Bid, position.bidder, lot.faction)
        press = partial(self._clerk.ask_number, title, max(0, highest_bid(lot)), bid)
        lines = [
            ink.icon(symbols.portrait(position.box.factions[lot.faction]), 110),
            ink.text(faction, 17, bold=True),
            symbols.amount(Resource.VP, lot.vp, 34),
            ink.text(holder, 16, theme.DIM if lot.holder == NOBODY else theme.ACCENT, True),
        ]
        key = Face(faction, look(faces.paint_lines, lines, 150, 260), press, hotkey)
        key.say(faction, f"{lot.vp} {holder}")
        return key
