"""What the prompt and the top bar say and offer, where that is alike in every game."""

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


def top_buttons(scene: TableScene) -> list[Button]:
    session = scene.session
    steps = [
        Button(_("Undo"), session.undo, enabled=session.can_undo),
        Button(_("Redo"), session.redo, "ui/redo", enabled=session.can_redo, worded=False),
    ]
    return [
        Button(_("Key"), scene.open_key, hotkey="K"),
        Button(_("Scores"), scene.open_scores, hotkey="S"),
        *([] if session.reviewing and not scene.is_picture else steps),  # a review undoes nothing
        Button(_("Home"), session.home_wanted.emit, "ui/home", worded=False),
    ]


def ask(scene: TableScene, sentence: str, buttons: Sequence[Button]) -> tuple[str, list[Button]]:
    """`sentence` and `buttons` are the game's own, for when a person decides."""
    session, match = scene.session, scene.session.match
    if session.mover is None:
        sentence = _("The game is over.") if scene.is_ending else prompt.verdict(session)
        scores = Button(_("Final scores"), scene.open_scores, primary=True)
        if session.reviewing or scene.is_ending:
            return sentence, [] if scene.is_picture else [scores]
        return sentence, [Button(_("Review"), session.review_wanted.emit, hotkey="R"), scores]
    if notice := scene.notice():
        return notice, []
    name = match.names[session.mover]
    if session.reviewing:
        progress = match.game.progress(match.state)
        return _("{progress}: {name} decides.").format(progress=progress, name=name), []
    if session.is_paused:
        sentence = _("The game is paused. Redo what was taken back, or play on from here.")
        return sentence, [Button(_("Play on"), session.resume, primary=True)]
    if session.awaited is not None:  # the way on must not lie where the last turn's buttons did
        return _("Pass the screen to {name}. The others, look away.").format(name=name), []
    if not session.can_act:  # the button stays, dimmed, so that a press on it starts nothing else
        hint = [scene.hinting.button()] if session.people else []
        return _("{name} is thinking…").format(name=name), hint
    return sentence, [*buttons, scene.hinting.button()]
