"""One player beside the list: their plays, their name, and who else they might be."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QStackedWidget

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.history.plays import Play
from tablekeep.history.roster import fold, is_placeholder
from tablekeep.history.store import Filter, PlayerEntry
from tablekeep.history.wording import game_name
from tablekeep_ui import theme
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.avatars import Avatar
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.dates import describe_day
from tablekeep_ui.kit.invitation import Invitation
from tablekeep_ui.kit.widgets import (
    STRETCH,
    OneLine,
    button,
    column,
    discard,
    flow,
    frame,
    label,
    row,
    scrolling,
    shorten,
    title,
)
from tablekeep_ui.shell.history.badges import GameBadge, winners_trophy
from tablekeep_ui.shell.history.filters import NarrowPicker
from tablekeep_ui.shell.history.keeper import Keeper
from tablekeep_ui.shell.history.words import count_plays, describe_player, describe_score

_LATEST = 4


class PlayerCard(QStackedWidget):
    plays_wanted = Signal(int)  # a player's key
    choice_wanted = Signal(int)

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper = keeper
        self.player: PlayerEntry | None = None
        self._others: list[PlayerEntry] = []
        self._badge = Avatar("", False, 68)
        self._title, self._facts = OneLine(""), label(kind="dim", wrap=True)
        self._title.setFont(theme.font(26, title=True))
        plays = button(_("Show plays"), self._show_plays, picture="history")
        self._name = QLineEdit()
        self._name.setAccessibleName(_("Name"))
        self._name.returnPressed.connect(self._rename)
        rename = button(_("Rename"), self._rename)
        self._reason = label(kind="warning", wrap=True)
        self._other = NarrowPicker(_("Merge into"))
        self._other.setPlaceholderText(_("Choose a player"))
        self._merge = button(_("Merge…"), self._on_merge)
        self._other.currentIndexChanged.connect(lambda at: self._merge.setEnabled(at >= 0))
        top = row(self._badge, column(STRETCH, self._title, self._facts, STRETCH, gap=0), gap=14)
        naming, merging = row(self._name, rename), row(self._other, self._merge)
        for line, place in ((top, 1), (naming, 0), (merging, 0)):
            line.setStretch(place, 1)
        self._latest_rows = column(gap=4)
        self._latest = frame("clear", self._latest_rows)
        renaming = _("The new name shows in every play, earlier ones too.")
        twice = _("Is this someone who is also listed under another name? Choose the one to keep.")
        body = column(
            *(frame("clear", top), 2, flow(title(_("Latest plays"), 20), STRETCH, plays)),
            *(self._latest, 8),
            *(title(_("Name"), 20), label(renaming, 14, "dim", wrap=True), naming, self._reason),
            *(6, title(_("Merge"), 20), label(twice, 14, "dim", wrap=True), merging),
            STRETCH,
            gap=8,
            margins=(18, 16),
        )
        self.addWidget(frame("panel", column(scrolling(body))))
        self.addWidget(Invitation("ui/search", _("Nobody matches"), _("Try fewer letters.")))

    def show_player(self, player: PlayerEntry | None, everyone: list[PlayerEntry]) -> None:
        before, self.player = self.player, player
        self.setCurrentIndex(0 if player else 1)
        others = [other for other in everyone if other != player]
        if player is None:
            return
        self._list_latest(player)
        if player == before and others == self._others:
            return  # a name that is half typed stays
        self._others = others
        self._badge.show_player(player.name, player.bot)
        self._title.setText(shorten(player.name, 80))
        self._facts.setText(describe_player(player))
        self._name.setText(player.name)
        self._name.setCursorPosition(0)
        self._reason.hide()
        self._other.clear()
        self._other.addItems([shorten(other.name, 60) for other in others])
        self._other.setEnabled(bool(others))
        self._merge.setEnabled(False)

    def _list_latest(self, player: PlayerEntry) -> None:
        for old in self._latest.findChildren(
            QFrame, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            discard(old)
        with self._keeper.attempt():
            for play in self._keeper.history.page(Filter(player=player.key), 0, _LATEST):
                self._latest_rows.addWidget(_glimpse(play, player))

    def begin_renaming(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _show_plays(self) -> None:
        if self.player is not None:
            self.plays_wanted.emit(self.player.key)

    def _rename(self) -> None:
        player, name = self.player, " ".join(self._name.text().split())
        if player is None or name == player.name:
            return
        if twin := next((each for each in self._others if fold(each.name) == fold(name)), None):
            self._ask_to_merge(_("That name is taken. Merge the two?"), player, twin)
            return
        with self._keeper.attempt(_("The player was not renamed")):
            try:
                self._keeper.rename(player, name)
            except InputError as error:
                self._reason.setText(error.cause)
                self._reason.show()
            else:
                self._announce(_("{old} is now called {new}"), player.name, name, player.key)

    def _on_merge(self) -> None:
        if self.player is not None:
            into = self._others[self._other.currentIndex()]
            self._ask_to_merge(_("Merge these players?"), self.player, into)

    def _ask_to_merge(self, heading: str, player: PlayerEntry, into: PlayerEntry) -> None:
        sentences = [
            _("Every play of “{old}” ({theirs}) goes to “{new}” ({kept})."),
            _("“{old}” leaves the list, and the statistics and ratings are worked out again."),
        ]
        if not is_placeholder(player.name):
            sentences.append(_("Later games and imports that name “{old}” count for “{new}”."))
        words = "\n\n".join((" ".join(sentences), _("A merge cannot be undone."))).format(
            old=shorten(player.name, 40),
            new=shorten(into.name, 40),
            theirs=count_plays(player.plays),
            kept=count_plays(into.plays),
        )
        answers = {_("Merge"): partial(self._merge_into, player, into)}
        dialogs.ask(self, heading, words, _("Keep both"), answers, final=True)

    def _merge_into(self, player: PlayerEntry, into: PlayerEntry) -> None:
        with self._keeper.attempt(_("The players were not merged")):
            self._keeper.merge(player, into)
            self._announce(_("Merged {old} into {new}"), player.name, into.name, into.key)

    def _announce(self, words: str, old: str, new: str, key: int) -> None:
        self.choice_wanted.emit(key)
        Toast(self.window(), words.format(old=shorten(old, 30), new=shorten(new, 30)))


def _glimpse(play: Play, player: PlayerEntry) -> QFrame:
    name = OneLine(shorten(game_name(play.game), 80), bold=True)
    line = row(GameBadge(play.game, 30), name, margins=(8, 5))
    line.setStretch(1, 1)
    own = [seat for seat in play.seats if fold(seat.name) == fold(player.name)]
    if any(seat.winner for seat in own):
        line.addWidget(winners_trophy(18))
    if own:
        line.addWidget(label(describe_score(own[0].score), bold=True))
    day = label(describe_day(play.date), 13, "dim")
    day.setMinimumWidth(theme.grown(92))
    day.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    line.addWidget(day)
    return frame("well", line)
