"""The Terra Mystica table: what is drawn, and what a click on it means."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.events import Built, Event, Transformed
from tablekeep.games.terra_mystica.game import View
from tablekeep.games.terra_mystica.guide import prompts, terrains
from tablekeep.games.terra_mystica.guide.choices import Choices
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import scoring
from tablekeep.games.terra_mystica.terms import Terrain
from tablekeep_ui import theme
from tablekeep_ui.games.terra_mystica import (
    dock,
    effects,
    final_tile,
    hinted,
    key,
    layout,
    prompt_buttons,
    supply,
    symbols,
)
from tablekeep_ui.games.terra_mystica.cult_board import put_cult_board
from tablekeep_ui.games.terra_mystica.explain import explain
from tablekeep_ui.games.terra_mystica.faction_sheet import put_faction_sheet
from tablekeep_ui.games.terra_mystica.layout import GAP, TOP
from tablekeep_ui.games.terra_mystica.map_layers import MapLayers
from tablekeep_ui.games.terra_mystica.offers import OfferMaker
from tablekeep_ui.games.terra_mystica.player_sheet import put_player_sheet
from tablekeep_ui.games.terra_mystica.players import least_height, put_players
from tablekeep_ui.games.terra_mystica.route import TerraRoute
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.voice import TerraVoice
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Look, Sprite, look


class Scene(TableScene):
    table: Table

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._land = MapLayers(self.board)
        self._dock = dock.Dock(self.close_card, self._show_player)
        self._offers = OfferMaker(self._play, self.redraw)
        self.route = TerraRoute(lambda: self.table, self._dock)
        self.voice = TerraVoice(self, lambda: self.table, self._dock)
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
            self._dock.turn_to(self.table)
            self.picked = self._staying if self._staying in lit else None
        if self._dock.reading not in range(len(view.players)):
            self._dock.reading = None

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
        table, panels, at = self.table, self.panels, layout.places(bounds, self.table.view)
        self._follow_hint()
        panels.put("title", at.title, look(ink.draw, ink.title(self.session.match.game.title, 27)))
        self.name_region(_("Map"), at.chart, "M")
        self.name_region(_("Actions"), at.actions, "A")
        self.name_region(_("Faction board and tiles"), at.dock, "F")
        rounds = at.top.adjusted(0, 0, -self.put_top_buttons(at.top.adjusted(0, 5, 0, -3)) - 8, 0)
        self.name_region(_("Scoring tiles"), rounds)
        supply.put_scoring_tiles(panels, rounds, table)
        if at.cards is not None:
            self.name_region(_("Bonus cards on offer"), at.cards)
            supply.put_cards(panels, at.cards, table)
        self.name_region(_("Players"), at.players, "O")
        self._put_players(at.players)

        self._land.draw(self.backdrop, panels, at.chart, table, self._meant())
        self._land.show_hint(table.view.board, self._hinted)
        self._preview()
        supply.put_actions(panels, at.actions, table)
        self._put_prompt(at.prompt)
        self._dock.put(panels, at.dock, table)

        self.name_region(_("Cults"), at.cults, "U")
        put_cult_board(panels, at.cults, table)
        if tile := table.view.setting.final_tile:
            final_tile.put_final_tile(panels, at.final_tile, table, tile)
        self.put_log(at.log)
        self._put_sheet(at.sheet)

    def _put_players(self, box: QRectF) -> None:
        """A hint takes the top of the column, and the players close up under it."""
        room = box.adjusted(0, GAP - TOP, 0, -least_height(len(self.table.seats)) - GAP)
        if hint := self.hinting.put(room, room.adjusted(0, 0, 0, -room.height())):
            box = box.adjusted(0, hint.bottom() + GAP - box.top(), 0, 0)
        put_players(self.panels, box, self.table, self._show_player)

    def _follow_hint(self) -> None:
        """Turn the strip under the map to what a newly lit hint takes from it."""
        targets = hinted.targets_of(self.table.view, self.session.hints.moves)
        if targets != self._hinted:
            self._hinted = targets
            self._dock.turn_to(self.table, targets)

    def hinted(self) -> Sequence[Hashable]:
        moves, targets = self.session.hints.moves, self._hinted
        buttons = [*prompt_buttons.keys_of(targets), *hinted.replies_to(self.table.view, moves)]
        keys = [*targets, *self._dock.ways_to(targets), *buttons]
        return keys if self._dock.reading is None else ()

    def _meant(self) -> int:
        """The cells that the picked terrain or final-scoring tile is about."""
        view, picked = self.table.view, self.picked
        if isinstance(picked, Target) and picked.spot is Spot.TERRAIN:
            return terrains.open_land(view, self.table.decider or 0, Terrain(picked.id))
        if isinstance(picked, Target) and picked.spot is Spot.FINAL_TILE:
            counts_border = view.box.final_tiles[picked.id].measure == "border"
            return view.board.border & view.board.land if counts_border else 0
        return 0

    def _preview(self) -> None:
        """The hex that is picked or pointed at shows what its likeliest offer would make of it."""
        subject, choices = self.picked, self.table.choices
        if subject is None and (sprite := self.attended()) and sprite.touch:
            subject = sprite.touch.subject
        if choices and isinstance(subject, Target) and subject.spot is Spot.HEX:
            idea = self._offers.considered(subject) or choices.likeliest.get(subject)
            self._land.preview(self.table, subject.number, idea.moves if idea else ())
        else:
            self._land.preview(self.table, 0, ())

    def _put_prompt(self, box: QRectF) -> None:
        table, sentence, buttons = self.table, "", []
        if table.choices is not None and table.decider is not None:
            name = table.seats[table.decider].name
            sentence = prompts.sentence(table.view, table.decider).format(name=name)
            buttons = prompt_buttons.buttons(table, self._play, self.session.players_wanted.emit)
        self.put_prompt(box, sentence, buttons)

    def _put_sheet(self, box: QRectF) -> None:
        table, reading, close = self.table, self._dock.reading, self._close_sheet
        if isinstance(reading, int):
            put_player_sheet(self.sheet, box, table, table.view.players[reading], close)
        elif reading is not None:
            target = Target(Spot.FACTION, reading)
            plans = table.choices.plans(target) if table.choices else []
            offers = self._offers.offers(table.view, target, plans)
            faction, refusal = table.view.box.factions[reading], plans[0].refusal if plans else ""
            put_faction_sheet(self.sheet, box, table, faction, offers, refusal, close)

    def animate(self, events: Sequence[Event]) -> None:
        effects.animate(self.motion, self._land, self.panels, self.table, events)

    # Picking

    def point_at(self, sprite: Sprite | None) -> None:
        super().point_at(sprite)
        if self.is_laid:
            self._preview()

    def card_for(self, subject: Hashable, pinned: bool) -> Card | None:
        table = self.table
        if isinstance(subject, supply.Held):
            return explain(table, subject.target)
        assert isinstance(subject, Target)
        if subject.spot is Spot.FACTION and self._dock.reading is not None:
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
        idea = table.choices.likeliest.get(target)
        return card._replace(offers=offers, at_once=idea is not None and idea.is_owed)

    def pick(self, subject: Hashable) -> None:
        if isinstance(subject, Target) and subject.spot is Spot.FACTION:
            self._dock.reading, self.picked = subject.id, None
            self.redraw()
        else:
            self._offers.forget()
            super().pick(subject)

    def dismiss(self) -> None:
        self._dock.reading = None
        super().dismiss()

    def _play(self, moves: Sequence[Move], target: Target | None = None) -> None:
        self.dismiss()
        # Conversions often come several in a row, so their card stays open.
        self._staying = target if target == Target(Spot.CONVERT) else None
        self.session.play(moves)
        self._staying = None

    def _show_player(self, seat: int) -> None:
        self._dock.reading = None if self._dock.reading == seat else seat
        self.close_card()

    def _close_sheet(self) -> None:
        self._dock.reading = None
        self.close_card()
