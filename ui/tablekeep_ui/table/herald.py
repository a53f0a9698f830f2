"""Announcing what changes on a table: the log, the prompt, and what shows beside the focus."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablekeep.core.game import LogEntry
from tablekeep.core.i18n import ngettext
from tablekeep_ui import announcing
from tablekeep_ui.table.models import in_words

if TYPE_CHECKING:
    from tablekeep_ui.table.scene import TableScene

_MOST_ENTRIES = 8  # a jump through a game is not read out


class Herald:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._entries: Sequence[LogEntry] | None = None
        self._position = 0
        self._said: dict[str, str] = {}

    def tell(self) -> None:
        """The table has been drawn again."""
        scene = self._scene
        if not announcing.is_listening():
            self._entries, self._position = scene.log.entries, scene.session.match.position
            return
        if not scene.is_ending:  # the last entries tell the result
            self._tell_log(scene.log.entries)
        sentence, card = scene.panels.get("sentence"), scene.card
        # A card with something to take gets the focus, and is read for that.
        is_refusal = card is not None and not any(o.take or o.chips for o in card.offers)
        self._tell("prompt", sentence.touch.name if sentence and sentence.touch else "")
        self._tell("card", scene.voice.card(card) if card and is_refusal else "")
        self._tell("hint", scene.hinting.in_words())
        self._tell("remark", scene.voice.remark())

    def _tell(self, topic: str, words: str) -> None:
        if words != self._said.get(topic):
            self._said[topic] = words
            self._scene.announce(words)

    def _tell_log(self, entries: Sequence[LogEntry]) -> None:
        old, self._entries = self._entries, entries
        before, self._position = self._position, self._scene.session.match.position
        if old is None or len(entries) < len(old) or self._position <= before:
            return
        # The last entry grows while its turn goes on.
        has_grown = bool(old) and entries[len(old) - 1] != old[-1]
        new = entries[len(old) - has_grown :]
        if (more := len(new) - _MOST_ENTRIES) > 0:
            words = ngettext(
                "{n} earlier entry is in the log.", "{n} earlier entries are in the log.", more
            )
            self._scene.announce(words.format(n=more))
        for entry in new[-_MOST_ENTRIES:]:
            self._scene.announce(in_words(entry))
