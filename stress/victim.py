"""The child that `stress.kills` kills: the app, playing and keeping score without end.

Once a change has been shown to the players, it promises its parent that the change is kept.
"""

import sys
from collections.abc import Sequence
from hashlib import sha256
from random import Random

from PySide6.QtCore import QTimer

from stress.children import FIXTURES, tell
from tablekeep.core.game import Seat
from tablekeep.core.match import AnyMatch, Match
from tablekeep.loading import open_match_file
from tablekeep.scorekeeper.files import open_sheet_file
from tablekeep.scorekeeper.sheet import AnySheet, Sheet
from tablekeep_ui.kit.settings import APP
from tablekeep_ui.shell.app import new_application, show_window
from tablekeep_ui.shell.sheet_page import SheetPage
from tablekeep_ui.shell.table_page import TablePage
from tablekeep_ui.shell.window import MainWindow

COUNTER = ("stress", "counter")  # a setting that only ever rises


def steps_of(kept: AnyMatch | AnySheet) -> Sequence[object]:
    return kept.notation()[: kept.position] if isinstance(kept, Match) else kept.entries


def digest(steps: Sequence[object]) -> str:
    return sha256(repr(list(steps)).encode()).hexdigest()


class Player:
    def __init__(self, window: MainWindow, rng: Random) -> None:
        self._window, self._rng = window, rng
        self._sheets = [open_sheet_file(path) for path in sorted(FIXTURES.glob("*.sheet"))]

    def act(self) -> None:
        window, page = self._window, self._window.game_page
        if page is None or page.autosave is None or page.autosave.kept.is_over:
            self._begin()
        elif self._rng.random() < 0.1:
            count = window.settings.get(*COUNTER, 0) + 1
            window.settings.put(COUNTER[0], **{COUNTER[1]: count})
            tell(counter=count)
        elif isinstance(page, SheetPage):
            self._keep_score(page)
        else:
            self._play(page)

    def _begin(self) -> None:
        """Mostly near a game's end, or a kill would seldom meet the history being written."""
        window, rng = self._window, self._rng
        unfinished = [saved for saved in window.shelves.games() if not saved.finished]
        left = rng.choice((1, 2, 4, 8, 10**6))
        if unfinished and rng.random() < 0.3:
            window.opener.resume(rng.choice(unfinished).path)
        elif rng.random() < 0.5:
            model = rng.choice(self._sheets)
            window.keep_score(Sheet(model.rules, model.names, model.entries[:-left]))
        else:
            match = open_match_file(rng.choice(sorted(FIXTURES.glob("*.tablekeep")))).match
            match.seek(match.length - left)
            match.forget_undone()
            bots = [Seat(seat.name, rng.choice(("easy", "easy", None))) for seat in match.seats]
            match.seats = [Seat(match.names[0]), *bots[1:]]
            window.play(match)
        if window.game_page is not None:
            window.game_page.changed.connect(self._promise)

    def _play(self, table: TablePage) -> None:
        session, match = table.session, table.match
        session.take_screen()
        if session.is_paused:
            session.resume()
        elif session.can_undo and session.can_act and self._rng.random() < 0.08:
            self._promise(match.undo_target())
            session.undo(agreed=True)
        elif session.can_act:
            session.play([self._rng.choice(match.game.moves(match.state))])

    def _keep_score(self, page: SheetPage) -> None:
        """Copy the next entry from the sample that this sheet follows."""
        sheet, done = page.sheet, len(page.sheet.entries)
        if done and self._rng.random() < 0.08:
            self._promise(done - 1)
            page.desk.remove(done - 1)
            return
        alike = (each for each in self._sheets if each.names == sheet.names)
        model = next(each for each in alike if each.entries[:done] == sheet.entries)
        if model.rules is not sheet.rules or done == len(model.entries):
            self._begin()
        else:
            page.desk.enter(model.entries[done])

    def _promise(self, only: int | None = None) -> None:
        """Before something is taken back, `only` the steps that stay are promised."""
        page = self._window.game_page
        if page is not None and page.autosave is not None and page.save_path is not None:
            steps, is_over = steps_of(page.autosave.kept)[:only], page.autosave.kept.is_over
            tell(save=str(page.save_path), steps=len(steps), digest=digest(steps), over=is_over)


def main(seed: int) -> int:
    app = new_application()
    window = show_window(app, None)
    window.settings.put(APP, animation_ms=0)
    player, timer = Player(window, Random(seed)), QTimer(window, interval=5)
    timer.timeout.connect(player.act)
    timer.start()
    return app.exec()


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
