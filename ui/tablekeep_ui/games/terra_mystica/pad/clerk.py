"""The questions that fill in the setup, whether before the game or when a part first matters."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.sheet import explaining, opening, starts, supply, telling
from tablekeep.games.terra_mystica.sheet.entries import Bid, Setup, TerraEntry
from tablekeep.games.terra_mystica.sheet.position import Position
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.faces import Face, Press
from tablekeep_ui.games.terra_mystica.pad.questions import Choices, Number, SecondThought, small_key
from tablekeep_ui.sheet.desk import Desk
from tablekeep_ui.sheet.keys import Key
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

TerraDesk = Desk[Position, TerraEntry]


class Clerk:
    """Keeps the setup as the sheet's first row, and changes it there after each answer."""

    def __init__(self, desk: TerraDesk, ask: Callable[[QWidget], None], back: Press) -> None:
        self.desk, self.ask, self.back = desk, ask, back
        self._rng = Random()

    @property
    def rows(self) -> int:
        """How many rows the setup and its bids take."""
        entries = self.desk.sheet.entries
        later = (n for n, entry in enumerate(entries) if not isinstance(entry, Setup | Bid))
        return next(later, len(entries))

    @property
    def position(self) -> Position:
        return self.desk.sheet.position_before(self.rows)

    @property
    def setup(self) -> Setup:
        return self.position.setup or Setup()

    def carefully(self, name: str, loss: str, act: Press, *, drops_bids: bool = False) -> None:
        """Ask first if play has begun, or if bids would go."""
        is_playing = len(self.desk.sheet.rows) > self.rows
        if not (is_playing or (drops_bids and self.rows > 1)):
            act()
            return
        title = _("Play has begun.") if is_playing else _("Bids have been made.")
        self.ask(SecondThought(title, loss, name, act, self.back))

    def amend(self, setup: Setup, then: Press | None = None, *, drop_bids: bool = False) -> None:
        stop = self.rows if drop_bids else min(self.rows, 1)
        if self.desk.put(0, stop, [starts.pruned(setup)]) and then is not None:
            then()

    def open_setup(self) -> None:
        if not self.rows:
            self.amend(Setup())
        self.desk.correct(0)

    def ask_number(self, title: str, start: int, make: Callable[[int], TerraEntry]) -> None:
        """Ask for the number that an entry needs."""

        def outcome(value: int) -> str:
            row = self.desk.preview(make(value))
            return row.problem or telling.SEPARATOR.join(
                filter(None, (row.told.text, row.told.detail))
            )

        self.ask(Number(title, start, lambda n: self.desk.enter(make(n)), outcome, self.back))

    def _with(self, key: str, index: int, value: str | int | None) -> Setup:
        length = self.position.box.rules.rounds if key == "tiles" else len(self.desk.names)
        return opening.with_value(self.setup, key, length, index, value)

    def problem(self, setup: Setup) -> str:
        return self.desk.sheet.preview(0, starts.pruned(setup)).problem

    def unknown(self, setup: Setup) -> Key:
        return small_key(_("Leave open"), partial(self.amend, setup), "Del")

    def draw(self, *parts: str) -> None:
        loss = _("Drawing replaces what is on the table, and every score is worked out again.")
        if "factions" in parts:
            loss = _("Drawing gives everyone another faction, and drops any bids and prices.")
        draw = partial(self._draw, parts)
        self.carefully(_("Draw anyway"), loss, draw, drops_bids="factions" in parts)

    def _draw(self, parts: Sequence[str]) -> None:
        dealt, setup = opening.drawn(self.position, self._rng), self.setup
        changes = {part: getattr(dealt, part) for part in parts}
        if "tiles" in parts:
            changes["final_tile"] = dealt.final_tile
        if "cards" in parts:
            changes["first_cards"] = ()
        if "factions" in parts:
            changes |= {"auction": (), "vp": (), "order": () if setup.vp else setup.order}
        self.amend(replace(setup, **changes), drop_bids="factions" in parts)

    # Tiles and cards

    def ask_tile(self, number: int, then: Press | None = None) -> None:
        box, keys = self.position.box, []
        for tile in in_play(box.scoring_tiles, self.position.options):
            setup = self._with("tiles", number - 1, tile)
            press = partial(self.amend, setup, then)
            keys.append(faces.scoring_key(box.scoring_tiles[tile], number, press))
            keys[-1].fade(self.problem(setup))
        title = _("Which scoring tile has round {number}?").format(number=number)
        unknown = self.unknown(self._with("tiles", number - 1, ""))
        self.ask(Choices(title, keys, 3, self.back, unknown))

    def ask_tiles_from(self, number: int) -> None:
        """That round's tile, and then each later one that is missing."""
        later = range(number + 1, self.position.box.rules.rounds + 1)
        missing = next((each for each in later if self.position.tile(each) is None), None)
        self.ask_tile(number, partial(self.ask_tiles_from, missing) if missing else None)

    def toggle_card(self, card: str) -> None:
        setup, cards = self.setup, set(self.position.cards) ^ {card}
        held = tuple(each if each in cards else "" for each in setup.first_cards)
        in_order = tuple(each for each in self.position.box.cards if each in cards)
        changed = replace(setup, cards=in_order, first_cards=held if any(held) else ())
        if card in cards:
            self.amend(changed)
        else:
            loss = _("The {card} would be taken out of this game.")
            name = _(self.position.box.cards[card].name)
            self.carefully(_("Take it out"), loss.format(card=name), partial(self.amend, changed))

    def ask_first_cards(self, seats: Sequence[int]) -> None:
        seat, keys = seats[0], []
        then = partial(self.ask_first_cards, seats[1:]) if seats[1:] else None
        for card in supply.possible_cards(self.position):
            setup = self._with("first_cards", seat, card)
            press = partial(self.amend, setup, then)
            keys.append(faces.card_key(self.position.box.cards[card], press))
            keys[-1].fade(self.problem(setup))
        title = _("Which bonus card does {name} take?").format(name=self.desk.names[seat])
        unknown = self.unknown(self._with("first_cards", seat, ""))
        self.ask(Choices(title, keys, 5, self.back, unknown))

    # Factions

    def faction_keys(self, seat: int, then: Press | None = None) -> list[Face]:
        """Both sides of a board stand one above the other in two rows, and the expansion below."""
        box = self.position.box
        table = box.vp_tables.get(str(self.position.options["starting-vp"]))
        by_board, keys = sorted(box.factions.values(), key=lambda faction: faction.home), []
        paired = [faction for faction in by_board if not faction.module]
        for faction in paired[::2] + paired[1::2] + [each for each in by_board if each.module]:
            setup = self._with("factions", seat, faction.id)
            note = _("{n} VP").format(n=table.vp[faction.id]) if table else ""
            face = faces.faction_face(faction, note)
            keys.append(Face(_(faction.name), face, partial(self.amend, setup, then)))
            keys[-1].fade(self.problem(setup))
        return keys

    def faction_question(self, seat: int) -> str:
        return _("Which faction does {name} play?").format(name=self.desk.names[seat])

    def ask_faction(self, seat: int, then: Press | None = None, *more: Key) -> None:
        others = (*more, self.unknown(self._with("factions", seat, "")))
        keys = self.faction_keys(seat, then)
        self.ask(Choices(self.faction_question(seat), keys, 7, self.back, *others))

    # The auction

    def ask_auction(self) -> None:
        prices = partial(self.ask_prices, range(len(self.desk.names)))
        loss = _("The auction starts afresh, and nobody has a faction until it is over.")
        anew = partial(self.carefully, _("Start afresh"), loss, self._run_auction, drops_bids=True)
        ways = (
            (_("Run it here"), _("Bid for the factions shown."), "coin", anew),
            (_("Enter the prices"), _("It was held at the table."), "vp", prices),
            (_("No auction"), _("Everyone keeps their faction."), "pass", self.drop_auction),
        )
        keys = []
        for name, note, picture, press in ways:
            lines = [symbols.icon(picture, 64), ink.text(name, 20, bold=True)]
            lines.append(ink.text(note, 14, theme.DIM))
            keys.append(Face(name, look(faces.paint_lines, lines, 220, 140), press))
            keys[-1].say(name, note)
        self.ask(Choices(_("An auction for starting points"), keys, 3, self.back))

    def _run_auction(self) -> None:
        """The seats' factions become the line-up, so anyone without one puts one up first."""
        setup = self.setup
        open_seats = [each.seat for each in self.position.players if each.faction is None]
        if open_seats and not setup.auction:
            self.ask_faction(open_seats[0], self._run_auction)
            return
        line_up = setup.auction or setup.factions
        self.amend(replace(setup, factions=(), vp=(), order=(), auction=line_up), drop_bids=True)

    def drop_auction(self) -> None:
        loss = _("Any bids and prices are dropped, and everyone gets the usual starting points.")
        self.carefully(_("Drop the auction"), loss, self._drop_auction, drops_bids=True)

    def _drop_auction(self) -> None:
        setup = self.setup
        won = tuple(each.faction.id for each in self.position.players if each.faction)
        factions = (won or setup.auction) if setup.auction else setup.factions
        self.amend(replace(setup, factions=factions, vp=(), auction=()), drop_bids=True)

    def ask_prices(self, seats: Sequence[int]) -> None:
        player = self.position.players[seats[0]]
        is_last = len(seats) == 1
        then = self.ask_order if is_last else partial(self.ask_prices, seats[1:])
        self.ask_price(player.seat, then, self.position.box.rules.auction_vp)

    def ask_price(self, seat: int, then: Press | None, start: int) -> None:
        priced = partial(self._with, "vp", seat)
        self.ask(
            Number(
                _("How many VP does {name} start with?").format(name=self.desk.names[seat]),
                start,
                lambda vp: self.amend(priced(vp), then),
                lambda vp: self.problem(priced(vp)),
                self.back,
            )
        )

    def ask_order(self, chosen: tuple[int, ...] = ()) -> None:
        rest = [each for each in self.position.players if each.seat not in chosen]
        if len(rest) == 1:
            self.amend(replace(self.setup, order=(*chosen, rest[0].seat)))
            return
        keys = []
        for player in rest:
            mark = faces.mark(player.faction.id if player.faction else "", player.name, player.seat)
            face = look(faces.paint_captioned, mark.paint, player.name)
            keys.append(Face(player.name, face, partial(self.ask_order, (*chosen, player.seat))))
        title = _("Who plays {place} in round 1?").format(place=explaining.place(len(chosen)))
        self.ask(Choices(title, keys, 5, self.back))
