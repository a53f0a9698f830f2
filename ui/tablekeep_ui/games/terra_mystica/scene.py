"""The Terra Mystica table: where each panel goes, and what a click on it means."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import N_, _
from tablekeep.games.terra_mystica.events import Built, Event, Transformed
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import prompts, terrains
from tablekeep.games.terra_mystica.guide.choices import Choices
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.moves import Answer, Move
from tablekeep.games.terra_mystica.rules import scoring
from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import (
    details,
    dock,
    effects,
    final_tile,
    hinted,
    key,
    line_up,
    supply,
    symbols,
)
from tablekeep_ui.games.terra_mystica.cult_board import put_cult_board
from tablekeep_ui.games.terra_mystica.explain import explain
from tablekeep_ui.games.terra_mystica.land import Land
from tablekeep_ui.games.terra_mystica.offers import OfferMaker
from tablekeep_ui.games.terra_mystica.players import put_players
from tablekeep_ui.games.terra_mystica.route import CARD_KEYS, TerraRoute, reply_key
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.voice import TerraVoice
from tablekeep_ui.table import ink, log, prompt
from tablekeep_ui.table.buttons import Button
from tablekeep_ui.table.cards import Card
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Look, look

_GAP, _TOP, _SIDE, _ACTIONS, _PROMPT, _DOCK, _FINAL = 6, 52, 234, 128, 46, 116, 56
_SHORTEST_SEAT = 76
_CARD_BUTTONS = {
    Spot.TOKENS: N_("Remove tokens…"),
    Spot.CONVERT: N_("Convert…"),
    Spot.PASS: N_("Pass…"),
}


class Scene(TableScene):
    table: Table

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.route, self.voice = TerraRoute(self), TerraVoice(self)
        self._land = Land(self.board)
        self._offers = OfferMaker(self._play, self.redraw)
        self.tab = dock.Tab.BOARD
        self._pages = line_up.Pages(self.close_card)
        self.open_sheet: int | str | None = None  # a seat, or the id of a faction to choose
        self._staying: Target | None = None
        self._hinted: list[Target] = []

    # The position

    def take_view(self, view: View) -> None:
        session, match = self.session, self.session.match
        decider = session.mover
        acting = session.can_act and not session.is_paused
        choices = Choices(view) if acting else None
        focus = next(seat for seat in (session.viewer, decider, 0) if seat is not None)
        lit = choices.lit() if choices else {}
        self.table = Table(view, list(match.seats), decider, focus, choices, lit, self._recent())
        self._offers.forget()
        # Whatever is open for reading stays open while bots play.
        if acting:
            self.tab = dock.due_tab(self.table)
            self.picked = self._staying if self._staying in lit else None
        if isinstance(self.open_sheet, str) or (
            self.open_sheet is not None and self.open_sheet >= len(view.players)
        ):
            self.open_sheet = None

    def _recent(self) -> list[int]:
        """The hex that each seat last changed, if that was within about a lap of turns."""
        match = self.session.match
        stops = [stop for stop in match.turn_starts() if stop < match.position]
        since = stops[-3 * len(match.seats) :][:1] or [0]
        latest: dict[int, int] = {}
        for event in match.events_since(since[0], self.session.viewer):
            if isinstance(event, Built | Transformed):
                latest.pop(event.seat, None)
                latest[event.seat] = event.cell
        return list(latest.values())

    def mark(self, seat: int) -> Look:
        return look(symbols.paint_disc, self.table.owner(seat))

    def livery(self, view: View, seat: int) -> tuple[str, Look]:
        faction = view.players[seat].faction if seat < len(view.players) else None
        owner = symbols.owner_of(seat, faction)
        return owner.colour, look(symbols.paint_disc, owner)

    def contender(self, seat: int, revealed: int) -> Contender:
        contender, player = super().contender(seat, revealed), self.table.player(seat)
        if player is None:
            return contender
        emblem = look(symbols.paint_emblem, player.faction, self.table.owner(seat))
        return contender._replace(badge=emblem)

    def key(self) -> tuple[str, Sequence[Section]]:
        return key.aim(self.table.view.rules), key.sections(self.table.view)

    def standings_heading(self) -> str:
        return _("If the game ended now")

    def standings(self) -> list[ScoreLine]:
        view = self.table.view
        seated = len(view.players) == view.setting.seats
        return scoring.lines_in_play(view) + (scoring.final_lines(view) if seated else [])

    # Drawing

    def draw(self, bounds: QRectF) -> None:
        table, panels = self.table, self.panels
        self._follow_hint()
        page = bounds.adjusted(8, _TOP, -8, -_GAP)
        left = QRectF(page.left(), page.top(), _SIDE, page.height())
        wide, low = log.width(_SIDE), prompt.height(_PROMPT)
        right = QRectF(page.right() - wide, page.top(), wide, page.height())
        middle = page.adjusted(_SIDE + _GAP, 0, -wide - _GAP, 0)
        strip = middle.adjusted(0, middle.height() - _DOCK, 0, 0)
        bar = QRectF(middle.left(), strip.top() - _GAP - low, middle.width(), low)
        upper = middle.adjusted(0, 0, 0, -_DOCK - low - 2 * _GAP)

        title = QRectF(left.left() + 6, 4, _SIDE - 6, 44)
        panels.put("title", title, look(ink.draw, ink.title(self.session.match.game.title, 27)))
        chart = upper.adjusted(0, 0, -_ACTIONS - _GAP, 0)
        spaces = upper.adjusted(upper.width() - _ACTIONS, 0, 0, 0)
        self.name_region(_("Map"), chart, "M")
        self.name_region(_("Actions"), spaces, "A")
        self.name_region(_("Faction board and tiles"), strip, "F")
        buttons = self.put_top_buttons(QRectF(page.left(), 10, page.width(), 34))
        rounds = QRectF(middle.left(), 5, page.right() - buttons - 8 - middle.left(), 42)
        self.name_region(_("Scoring tiles"), rounds)
        supply.put_scoring_tiles(panels, rounds, table)

        if table.view.round < table.view.rules.rounds:  # nobody takes a card in the last round
            rows = supply.card_rows(len(table.view.cards))
            tall = 26 + (82 if rows == 1 else 62 * rows)
            offer = left.adjusted(0, left.height() - tall, 0, 0)
            self.name_region(_("Bonus cards on offer"), offer)
            supply.put_cards(panels, offer, table)
            left.setHeight(left.height() - tall - _GAP)
        self.name_region(_("Players"), left, "O")
        self._put_players(left)

        self._land.draw(self.backdrop, panels, chart, table, self._meant())
        self._land.show_hint(table.view.board, self._hinted)
        supply.put_actions(panels, spaces, table)
        self._put_prompt(bar)
        dock.put_dock(
            panels, strip, table, self.tab, self._show_tab, self._show_player, self._pages
        )

        cults = QRectF(right.left(), right.top(), wide, min(340, round(right.height() * 0.48)))
        self.name_region(_("Cults"), cults, "U")
        put_cult_board(panels, cults, table)
        right.setTop(cults.bottom() + _GAP)
        if tile := table.view.setting.final_tile:
            plaque = QRectF(right.left(), right.top(), wide, _FINAL)
            final_tile.put_final_tile(panels, plaque, table, tile)
            right.setTop(plaque.bottom() + _GAP)
        self.put_log(right)
        self._put_sheet(upper)

    def _put_players(self, box: QRectF) -> None:
        """A hint takes the top of the column, and leaves its own player's panel at least."""
        order = list(self.table.view.order)
        room = box.adjusted(0, _GAP - _TOP, 0, -_SHORTEST_SEAT - _GAP)
        if hint := self.hinting.put(room, room.adjusted(0, 0, 0, -room.height())):
            box = box.adjusted(0, hint.bottom() + _GAP - box.top(), 0, 0)
            first = order.index(self.table.focus)
            order = (order[first:] + order[:first])[: max(1, int(box.height() // 94))]
        put_players(self.panels, box, self.table, order, self._show_player)

    def _follow_hint(self) -> None:
        """Turn the strip under the map to what a newly lit hint takes from it."""
        targets = hinted.targets_of(self.table.view, self.session.hints.moves)
        if targets != self._hinted:
            self._hinted = targets
            self.tab = next(iter(dock.tabs_of(targets)), dock.due_tab(self.table))
            self._pages.wanted = next((t.id for t in targets if t.spot is Spot.FACTION), "")

    def hinted(self) -> Sequence[Hashable]:
        moves, targets = self.session.hints.moves, self._hinted
        tabs = [tab for tab in dock.tabs_of(targets) if tab is not self.tab]
        spots = {target.spot for target in targets}
        buttons = [("button", _(label)) for spot, label in _CARD_BUTTONS.items() if spot in spots]
        keys = [*targets, *tabs, *buttons, *hinted.replies_to(self.table.view, moves)]
        return keys if self.open_sheet is None else ()

    def _meant(self) -> int:
        """The cells that the picked terrain or final-scoring tile is about."""
        view, picked = self.table.view, self.picked
        if isinstance(picked, Target) and picked.spot is Spot.TERRAIN:
            return terrains.open_land(view, self.table.decider or 0, Terrain(picked.id))
        if isinstance(picked, Target) and picked.spot is Spot.FINAL_TILE:
            counts_border = view.box.final_tiles[picked.id].measure == "border"
            return view.board.border & view.board.land if counts_border else 0
        return 0

    def _put_prompt(self, box: QRectF) -> None:
        table, sentence, buttons = self.table, "", []
        if table.choices is not None and table.decider is not None:
            name = table.seats[table.decider].name
            sentence = prompts.sentence(table.view, table.decider).format(name=name)
            for spot, label in _CARD_BUTTONS.items():
                if Target(spot) in table.lit:
                    buttons.append(Button(_(label), subject=Target(spot), hotkey=CARD_KEYS[spot]))
            replies = prompts.replies(table.view)
            buttons += [
                Button(
                    reply.label,
                    partial(self._play, [reply.move]),
                    primary=reply.primary,
                    hotkey=reply_key(reply.move),
                )
                for reply in replies
            ]
            if replies and isinstance(replies[0].move, Answer):
                ask = self.session.players_wanted.emit
                buttons.append(Button(_("Policy…"), ask))
        self.put_prompt(box, sentence, buttons)

    def _put_sheet(self, box: QRectF) -> None:
        table = self.table
        if isinstance(self.open_sheet, int):
            details.put_player_sheet(
                self.sheet, box, table, table.view.players[self.open_sheet], self._close_sheet
            )
        elif self.open_sheet is not None:
            target, buttons = Target(Spot.FACTION, self.open_sheet), []
            plans = table.choices.plans(target) if table.choices else []
            for offer in self._offers.offers(table.view, target, plans):
                buttons += [Button(chip.name, chip.click) for chip in offer.chips]
                buttons += [Button(offer.label, offer.take, primary=True)] if offer.take else []
            buttons.append(Button(_("See the map"), self._close_sheet))
            faction, refusal = table.view.box.factions[target.id], plans[0].refusal if plans else ""
            details.put_faction_sheet(self.sheet, box, table, faction, buttons, refusal)

    def animate(self, events: Sequence[Event]) -> None:
        effects.animate(self.motion, self._land, self.panels, self.table, events)

    # Picking

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        table = self.table
        if isinstance(subject, supply.Held):
            return explain(table, subject.target)
        assert isinstance(subject, Target)
        if subject.spot is Spot.FACTION and self.open_sheet is not None:
            return None
        is_bare_hex = subject.spot is Spot.HEX and subject.number not in table.view.structures
        # Hovering over the map should not bury it in cards that only say "no".
        if not pinned and subject not in table.lit:
            return None if is_bare_hex else explain(table, subject)
        return self._card(subject)

    def _card(self, target: Target) -> Card:
        table = self.table
        card = explain(table, target)
        if table.choices is None:
            return card
        offers = self._offers.offers(table.view, target, table.choices.plans(target))
        if not offers and (reason := table.choices.refusal(target)):
            return card._replace(lines=[*card.lines, ink.text(reason, 12, theme.WARNING)])
        return card._replace(offers=offers)

    def pick(self, subject: Hashable) -> None:
        if isinstance(subject, Target) and subject.spot is Spot.FACTION:
            self.open_sheet, self.picked = subject.id, None
            self.redraw()
        else:
            self._offers.forget()
            super().pick(subject)

    def dismiss(self) -> None:
        self.open_sheet = None
        super().dismiss()

    def _play(self, moves: Sequence[Move], target: Target | None = None) -> None:
        self.dismiss()
        # Conversions often come several in a row, so their card stays open.
        self._staying = target if target == Target(Spot.CONVERT) else None
        self.session.play(moves)
        self._staying = None

    def _show_tab(self, tab: dock.Tab) -> None:
        self.tab = tab
        self.close_card()

    def _show_player(self, seat: int) -> None:
        self.open_sheet = None if self.open_sheet == seat else seat
        self.close_card()

    def _close_sheet(self) -> None:
        self.open_sheet = None
        self.close_card()
