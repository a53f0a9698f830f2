"""What every table has: a top bar, a prompt, the log, cards on whatever is picked, and an end."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Signal

from tablekeep.core.game import ScoreLine
from tablekeep.core.i18n import _
from tablekeep_ui import announcing, theme
from tablekeep_ui.table import asking, beacons, prompt
from tablekeep_ui.table.buttons import Button, put_row
from tablekeep_ui.table.carding import CardScene
from tablekeep_ui.table.focus import Focus
from tablekeep_ui.table.focus_marks import FocusMarks
from tablekeep_ui.table.herald import Herald
from tablekeep_ui.table.hinting import Hinting
from tablekeep_ui.table.key import Section
from tablekeep_ui.table.keys import Keys
from tablekeep_ui.table.log import LogPanel
from tablekeep_ui.table.models import LogModel
from tablekeep_ui.table.motion import Motion
from tablekeep_ui.table.route import Route
from tablekeep_ui.table.scores import Contender
from tablekeep_ui.table.session import Session
from tablekeep_ui.table.sprites import Layer, Look, Sprite
from tablekeep_ui.table.stops import Region
from tablekeep_ui.table.thinking import Thinking
from tablekeep_ui.table.veil import Veil
from tablekeep_ui.table.voice import Voice
from tablekeep_ui.table.zoom import ZoomArea

SMALLEST = QSizeF(1366, 672)  # in scene units; a window of another shape adds width or height


class TableScene(CardScene):
    """A game's scene draws a view, lights the targets that it is given and plays what is picked.

    It overrides the methods under "What a game supplies", and `card_for`. It may replace `route`
    and `voice`.
    """

    redrawn = Signal()  # whoever draws on `coaching` does so now

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.is_picture = False  # drawn once for an onlooker, with nothing to step through
        self.notice: Callable[[], str] = str  # what a coach has the prompt say instead
        self.setBackgroundBrush(theme.colour(theme.BACKGROUND))
        self._stage = Layer()
        stage = self.stage = self._stage.root
        self.addItem(stage)
        self.log = LogModel(self)
        self.backdrop = Layer(stage)
        self.board = ZoomArea(stage, self.close_card)
        self.panels = Layer(stage)
        self._log_panel = LogPanel(self.log, stage, self.redraw)
        self.motion = Motion(self, stage)
        self.sheet = Layer(stage)
        self._hint = Layer(stage)
        self.hinting = Hinting(self, self._hint)
        self.thinking = Thinking(self, stage)
        self.coaching = Layer(stage)
        self.cards = Layer(stage)
        self.veil = Veil(self)
        self._finale, self.scores = self.veil.finale, self.veil.finale.model

        self.regions: list[Region] = []
        self.route, self.voice = Route(), Voice(self)
        self.focus = Focus(self)
        self.keys = Keys(self)
        self._marks = FocusMarks(self, Layer(stage))
        self._herald = Herald(self)

        self._click_passed_on = False  # the last click gave someone else the next decision
        self.is_laid = False  # it has a size, and has been drawn
        session.changed.connect(self.present)
        session.hints.changed.connect(self.redraw)

    # What a game supplies

    def take_view(self, view: Any) -> None:
        """The position has changed."""
        raise NotImplementedError

    def draw(self, bounds: QRectF) -> None:
        """Put the table on the layers, with `put_top_buttons`, `put_prompt` and `put_log`.

        Each seat has a panel with the key `("player", seat)`. `hinting.put` places a hint.
        """
        raise NotImplementedError

    def animate(self, events: Sequence[Any]) -> None:
        """Add effects to `motion`. The picture is already the right one."""

    def hinted(self) -> Sequence[Hashable]:
        """The keys of whatever in `panels` the lit hint touches, and `draw` has not marked."""
        return ()

    def mark(self, seat: int) -> Look:
        """A seat's colour and shape."""
        raise NotImplementedError

    def livery(self, view: Any, seat: int) -> tuple[str, Look]:
        """The colour of a seat's line in a chart, and its mark, as they are in `view`."""
        return theme.SERIES[seat], self.mark(seat)

    def contender(self, seat: int, revealed: int) -> Contender:
        """A seat's heading in the score table, while `revealed` of its lines can be seen."""
        match = self.session.match
        return Contender(match.names[seat], match.game.role(match.state, seat), self.mark(seat))

    def key(self) -> tuple[str, Sequence[Section]]:
        """How the game is won, and what the table's symbols mean."""
        raise NotImplementedError

    def standings_heading(self) -> str:
        return _("Scores so far")

    def standings(self) -> list[ScoreLine]:
        match = self.session.match
        return match.game.score_lines(match.state)

    def dismiss(self) -> None:
        """Close whatever lies over the table."""
        self.picked = None
        self.veil.lift()
        self.session.hints.close()

    # Drawing

    def set_size(self, size: QSizeF) -> None:
        self.setSceneRect(QRectF(0, 0, size.width(), size.height()))
        if self.is_laid:
            self.motion.finish_now()
            self.redraw()
        else:
            self.is_laid = True
            self.present(())

    def restyle(self) -> None:
        """The theme, the size of text or the language has changed."""
        self.setBackgroundBrush(theme.colour(theme.BACKGROUND))
        for item in self.items():
            item.update()
        self.session.hints.forget()
        self.present(())

    def present(self, events: Sequence[Any]) -> None:
        if not self.is_laid:
            return
        session, match = self.session, self.session.match
        self.motion.finish_now()
        self.log.show(match.log(session.viewer))
        self.take_view(match.view(session.viewer))
        animated = bool(events and session.beat_ms)
        ending = match.is_over and bool(events)
        self._finale.stop()
        if ending and animated:
            self._finale.withhold(self.standings())
        elif ending:
            self._finale.is_open = True
        self.redraw()
        if animated:
            self.animate(events)
            session.linger(self.motion.start(session.beat_ms))
        if ending and animated:
            self._finale.begin_after(self.motion.length)

    @property
    def is_ending(self) -> bool:
        """The game is over but its result is not out yet, so nothing may give it away."""
        return self._finale.withheld > 0

    @property
    def is_veiled(self) -> bool:
        return self.veil.is_down

    def redraw(self) -> None:
        if not self.is_laid:  # a shortcut can come before the table has a size
            return
        self.regions = []
        self.draw(self.sceneRect())
        self.veil.draw()
        for layer in (self.backdrop, self.panels, self.sheet):
            layer.sweep()
        self._draw_marks()
        self._draw_card()
        self.redrawn.emit()
        self._herald.tell()
        self.focus.settle()

    def _draw_marks(self) -> None:
        """On what is drawn already: what a hint touches, and the seat whose bot is thinking."""
        for key in self.hinted():
            if sprite := self.panels.get(key):
                beacons.put_frame(self._hint, key, sprite.box)
        self._hint.sweep()
        key = ("player", self.session.thinker)
        if panel := self.panels.get(key) or self.backdrop.get(key):
            self.thinking.put_tag(panel.box)
        self.thinking.sweep(animated=self.session.animation_ms > 0)

    def put_top_buttons(self, box: QRectF) -> float:
        taken = put_row(self.panels, box, asking.top_buttons(self))
        self.name_region(_("Buttons"), box.adjusted(box.width() - taken, 0, 0, 0))
        return taken

    def open_key(self) -> None:
        self.dismiss()
        self.veil.shows_key = True
        self.redraw()

    def put_prompt(self, box: QRectF, sentence: str, buttons: Sequence[Button]) -> None:
        """`sentence` and `buttons` are used while a person decides."""
        session, seat = self.session, self.session.mover
        self.name_region(asking.region_name(), box)
        sentence, buttons = asking.ask(self, sentence, buttons)
        mark = None if seat is None else self.mark(seat)
        prompt.put_prompt(self.panels, box, sentence, mark, buttons, session.can_act)

    def put_log(self, box: QRectF) -> None:
        self.name_region(_("Log"), box, "L")
        marks = [self.mark(seat) for seat in range(len(self.session.match.seats))]
        has_turns = not (self.session.match.is_over or self.session.reviewing)
        self._log_panel.draw(box, self.session.viewer if has_turns else None, marks)

    def open_scores(self) -> None:
        self.dismiss()
        self._finale.is_open = True
        self.redraw()

    # Pointing and picking

    def close_all(self) -> None:
        self.dismiss()
        self.close_card()  # also one that the pointer, resting where it is, would hold open

    def point_at(self, sprite: Sprite | None) -> None:
        if sprite is not self._pointed:
            super().point_at(sprite)
            self.hinting.point_at(sprite)

    def _glance(self) -> None:
        super()._glance()
        self._marks.draw()

    def click(self, sprite: Sprite | None) -> None:
        match = self.session.match
        decider, position, length = match.decider, match.position, match.length
        super().click(sprite)
        played = position < match.position == match.length != length
        self._click_passed_on = played and match.decider != decider

    def is_slip(self) -> bool:
        return self._click_passed_on

    def begin_drag(self) -> None:
        self.motion.finish_now()
        self.close_card()

    # The keys and the screen reader

    @property
    def by_keys(self) -> bool:
        return self.focus.is_on

    def name_region(self, name: str, box: QRectF, hotkey: str = "") -> None:
        """Call it from `draw`. F6 visits the regions in the order in which they are named."""
        self.regions.append(Region(name, box, hotkey))

    def overlays(self) -> list[tuple[Layer, str]]:
        """The layers that lie over the table, the topmost first, with their names as regions."""
        return [
            (self.veil, self.veil.name),
            (self.cards, _("Card")),
            (self._hint, _("Hint")),
            (self.sheet, _("Sheet")),
        ]

    def announce(self, text: str) -> None:
        for view in self.views():
            announcing.announce(view, text)
