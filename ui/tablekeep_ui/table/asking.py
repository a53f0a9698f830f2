"""What the prompt says and offers, at the moments that are alike in every game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablekeep.core.i18n import _
from tablekeep_ui.table import prompt
from tablekeep_ui.table.buttons import Button

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene


def region_name() -> str:
    return _("Prompt")


def ask(scene: TableScene, sentence: str, buttons: Sequence[Button]) -> tuple[str, list[Button]]:
    """`sentence` and `buttons` are the game's own, for when a person decides."""
    session, match = scene.session, scene.session.match
    if session.mover is None:
        sentence = _("The game is over.") if scene.is_ending else prompt.verdict(session)
        scores = Button(_("Final scores"), scene.open_scores, primary=True)
        if session.reviewing or scene.is_ending:
            return sentence, [] if scene.is_picture else [scores]
        return sentence, [Button(_("Review"), session.review_wanted.emit, hotkey="R"), scores]
    name = match.names[session.mover]
    if session.reviewing:
        progress = match.game.progress(match.state)
        return _("{progress}: {name} decides.").format(progress=progress, name=name), []
    if session.is_paused:
        sentence = _("The game is paused. Redo what was taken back, or play on from here.")
        return sentence, [Button(_("Play on"), session.resume, primary=True)]
    if session.awaited is not None:  # the way on must not lie where the last turn's buttons did
        return _("Pass the screen to {name}. The others, look away.").format(name=name), []
    if not session.can_act:
        return _("{name} is thinking…").format(name=name), []
    return sentence, [*buttons, scene.hinting.button()]
