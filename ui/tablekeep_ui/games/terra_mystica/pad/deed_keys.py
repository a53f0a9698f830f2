"""A key for each of a player's deeds, with what it would score and the questions it leads to."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tablekeep.core.i18n import _, ngettext, signed
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.sheet import counting, deeds, supply
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.offers import OwnDeed, own_deeds, spade_counts
from tablekeep.games.terra_mystica.sheet.position import DIGGING, SHIPPING, Position
from tablekeep.games.terra_mystica.terms import Structure
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import symbols
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.faces import Face, Press
from tablekeep_ui.games.terra_mystica.pad.questions import Choices, small_key
from tablekeep_ui.table import ink
from tablekeep_ui.table.sprites import look

_PICTURE, _PIECE = 34, 46  # passing stands in the row of the pieces
_UNKNOWN = "?"


def _icon(name: str) -> ink.Line:
    return symbols.icon(name, _PIECE if name == "pass" else _PICTURE)


class DeedKeys:
    def __init__(self, clerk: Clerk, seat: int) -> None:
        self._clerk, self._desk, self._seat = clerk, clerk.desk, seat
        self._player = self._position.players[seat]

    @property
    def _position(self) -> Position:
        return self._desk.position

    def _key(self, name: str, picture: ink.Line, points: str, press: Press, hotkey: str) -> Face:
        key = Face(name, look(faces.paint_deed, picture, name, points), press, hotkey)
        key.say(name, points)
        return key

    def deed(
        self,
        name: str,
        picture: ink.Line,
        hotkey: str,
        entries: Sequence[e.PlayerEntry],
        ask: Press | None = None,
    ) -> Face:
        """`entries` are the ways in which the deed can turn out, and `ask` finds out which."""
        go_on = ask or partial(self._clerk.desk.enter, entries[0])
        position = self._position
        rows = [self._clerk.desk.preview(entry) for entry in entries]
        if any(row.problem == deeds.unknown_tile_reason(position) for row in rows):
            ask_tile = partial(self._clerk.ask_tile, position.round, go_on)
            return self._key(name, picture, _UNKNOWN, ask_tile, hotkey)
        gains = sorted({row.gains[self._seat] for row in rows if not row.problem})
        if not gains:
            key = self._key(name, picture, "", partial(self._desk.refuse, rows[0].problem), hotkey)
            key.fade(rows[0].problem)
            return key
        points = signed(gains[0]) if gains[0] else "0"
        return self._key(name, picture, points + "…" * (len(gains) > 1), go_on, hotkey)

    # Rows

    def structures(self) -> list[Face]:
        colour = faces.colour_of(self._player.known_faction())
        keys = []
        for structure, hotkey in zip(Structure, "DTEHA", strict=True):
            build, name = e.Build(self._seat, structure), words.capital(words.thing(structure))
            picture = ink.icon(f"terra_mystica/structure/{structure}", _PIECE, colour)
            keys.append(self.deed(name, picture, hotkey, [build], partial(self._build, build)))
        return keys

    def passing(self) -> Face:
        passing = e.Pass(self._seat)
        if not self._player.card and self._seat not in self._position.passed:
            return self._key(_("Pass"), _icon("pass"), _UNKNOWN, self._ask_returned, "P")
        return self.deed(_("Pass"), _icon("pass"), "P", [passing], partial(self._pass, passing))

    def land(self) -> list[Face]:
        seat, limits = self._seat, counting.limits(self._position, self._player)
        digging = self._player.known_faction().digging
        keys = []
        for count, hotkey in zip(spade_counts(self._position, self._player), "JKL", strict=False):
            name = words.spades(count)
            if digging.spade_vp or not digging.spade:
                name = ngettext("{n} free spade", "{n} free spades", count).format(n=count)
            keys.append(self.deed(name, _icon("spade"), hotkey, [e.Spades(seat, count)]))
        towns = [e.Town(seat, tile) for tile in supply.towns_left(self._position)]
        keys.append(self.deed(_("Town"), _icon("town"), "W", towns, self._ask_town))
        if len(limits.get(SHIPPING, ())) > 1:
            keys.append(self.deed(_("Shipping"), _icon("ship"), "S", [e.Advance(seat, "shipping")]))
        if DIGGING in limits:
            picture = _icon("spade") + ink.icon("ui/chevron-up", 18, theme.TEXT)
            keys.append(self.deed(_("Digging"), picture, "G", [e.Advance(seat, "digging")]))
        return keys

    def power(self) -> list[Face]:
        leech, picture = partial(e.Leech, self._seat), _icon("power")
        keys = [
            self.deed(_("Took {n} power").format(n=power), picture, hotkey, [leech(power)])
            for power, hotkey in enumerate("UIO", 2)
        ]
        title = _("How much power did {name} take?").format(name=self._player.name)
        more = partial(self._clerk.ask_number, title, 5, leech)
        return [*keys, self._key(_("More power"), picture, "…", more, "M")]

    def own(self) -> list[Face]:
        """The deeds that only some factions have."""
        offers = own_deeds(self._position, self._player)
        keys = [self._own(entry, hotkey) for entry, hotkey in zip(offers, "ZXCV", strict=False)]
        if any(isinstance(entry, e.Trade) for entry in offers):
            title = _("How many VP did {name} buy? Below 0 they were sold.")
            trade = partial(e.Trade, self._seat)
            ask = partial(self._clerk.ask_number, title.format(name=self._player.name), -2, trade)
            keys.append(self._key(_("Trade more"), _icon("coin"), "…", ask, "B"))
        return keys

    def _own(self, entry: OwnDeed, hotkey: str) -> Face:
        match entry:
            case e.Spades(count=count):
                name = ngettext("Bought {n} spade", "Bought {n} spades", count).format(n=count)
                picture = "priest"
            case e.CultSpades(count=count):
                name = ngettext("{n} cult spade", "{n} cult spades", count).format(n=count)
                picture = "spade"
            case e.Leap():
                leap = self._position.abilities(self._player).leap
                assert leap is not None
                name, picture = words.capital(words.thing(leap.kind)), leap.kind
            case e.Eruption():
                land = symbols.terrain(self._player.known_faction().home, _PICTURE)
                return self.deed(_("Volcano"), land, hotkey, [entry])
            case e.Token():
                name, picture = _("Bought a token"), "token-gained"
            case e.Bridge():
                name, picture = _("Bridge joined"), "bridge"
            case e.Trade(vp=vp):
                name = (_("Sold {n} VP") if vp < 0 else _("Bought {n} VP")).format(n=abs(vp))
                picture = "coin"
        return self.deed(name, _icon(picture), hotkey, [entry])

    def holdings(self) -> ink.Line:
        """What the sheet has counted, so that a forgotten deed shows."""
        position, player = self._position, self._player
        parts = []
        for counted in counting.limits(position, player):
            name = "spade" if counted == DIGGING else counted
            parts.append(symbols.counted(symbols.thing(name, 20), player.counts[counted], 15))
        if player.card:
            card = _(position.box.cards[player.card].name)
            parts.append(symbols.counted(symbols.icon("card", 20), card, 14))
        for tile in map(position.box.favors.__getitem__, player.favors):
            parts.append(symbols.counted(symbols.cult_icon(tile.cult, 20), f"+{tile.steps}", 14))
        return ink.join(parts, 14)

    # Questions

    def _build(self, build: e.Build) -> None:
        position, player = self._position, self._player
        if len(build.favors) == deeds.favors_due(position, player, build.structure):
            self._clerk.desk.enter(build)
            return
        keys = []
        for tile in position.box.favors.values():
            taken = replace(build, favors=(*build.favors, tile.id))
            problem = self._clerk.desk.preview(taken).problem
            press = partial(self._desk.refuse, problem) if problem else partial(self._build, taken)
            keys.append(faces.favor_key(tile, press))
            keys[-1].fade(problem)
        if build.favors:
            title = _("And which other favor tile does {name} take?")
        else:
            title = _("Which favor tile does {name} take?")
        skip = small_key(_("Leave open"), partial(self._clerk.desk.enter, build), "Del")
        self._clerk.ask(Choices(title.format(name=player.name), keys, 6, self._clerk.back, skip))

    def _ask_town(self) -> None:
        keys = []
        for tile, left in supply.towns_left(self._position).items():
            town = e.Town(self._seat, tile)
            row = self._clerk.desk.preview(town)
            points = "" if row.problem else signed(row.gains[self._seat])
            press = partial(self._clerk.desk.enter, town)
            keys.append(faces.town_key(self._position.box.towns[tile], left, points, press))
            keys[-1].fade(row.problem)
        title = _("Which town tile does {name} take?").format(name=self._player.name)
        self._clerk.ask(Choices(title, keys, 4, self._clerk.back))

    def _ask_returned(self) -> None:
        cards = self._position.box.cards
        keys = [
            faces.card_key(cards[card], partial(self._pass, e.Pass(self._seat, returns=card)))
            for card in supply.free_cards(self._position)
        ]
        title = _("Which bonus card does {name} give back?").format(name=self._player.name)
        self._clerk.ask(Choices(title, keys, 5, self._clerk.back))

    def _pass(self, passing: e.Pass) -> None:
        position, enter = self._position, self._clerk.desk.enter
        if position.is_last_round:
            enter(passing)
            return
        ways = [replace(passing, takes=card) for card in supply.free_cards(position)]
        keys = [
            faces.card_key(position.box.cards[way.takes], partial(enter, way))
            for way in ways
            if not self._clerk.desk.preview(way).problem
        ]
        title = _("Which bonus card does {name} take?").format(name=self._player.name)
        skip = small_key(_("Leave open"), partial(enter, passing), "Del")
        self._clerk.ask(Choices(title, keys, 5, self._clerk.back, skip))
