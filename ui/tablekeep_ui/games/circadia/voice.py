"""The Circadia table in words, from the same view that it is drawn from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablekeep.core.i18n import _, join_words
from tablekeep.games.circadia import scoring, words
from tablekeep.games.circadia.cards import HABITATS, Time, value_of
from tablekeep.games.circadia.guide import Spot, Target
from tablekeep.games.circadia.moves import NOWHERE
from tablekeep.games.circadia.state import Step
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.table.sprites import Sprite
from tablekeep_ui.table.stops import Stop
from tablekeep_ui.table.voice import Voice, phrases, sentences

if TYPE_CHECKING:
    from tablekeep_ui.games.circadia.scene import Scene


class CircadiaVoice(Voice):
    _scene: Scene

    def own_name(self, sprite: Sprite) -> str:
        touch = sprite.touch
        if touch is not None and isinstance(touch.subject, Target):
            return phrases(self._what(touch.subject, touch.name), self._use(touch.subject))
        if touch is not None and sprite.key == "handover":
            return sentences([touch.name, _("Press V to show your hand.")])
        return ""

    def description(self, stop: Stop) -> str:
        sitting, target = self._scene.sitting, stop.touch.subject
        if stop.sprite.key == "handover":
            return self.writing(stop.sprite)
        said = super().description(stop)
        if isinstance(target, Target) and target.spot is Spot.PLAYER:
            hand = sitting.view.hands[target.which]
            # Only a hand that is drawn face up among the rivals; the near one has its own cards.
            if hand and target.which not in (sitting.focus, self._scene.session.awaited):
                return sentences([said, _("In hand: {cards}").format(cards=words.cards(hand))])
        return said

    def icon(self, name: str, figure: str) -> str:
        kind = name.rpartition("/")[2]
        named = {time.name.lower(): words.time(time) for time in Time}
        named |= {each.creature.name.lower(): words.creature(each.creature) for each in HABITATS}
        named["either"] = _("day or night")
        return f"{named.get(kind, '')} {figure}".strip()

    def _what(self, target: Target, name: str) -> str:
        view = self._scene.sitting.view
        table = view.table
        match target.spot:
            case Spot.SET if cards := table.players[target.which].sets[target.place]:
                values = join_words([str(value_of(card)) for card in cards])
                return phrases(name, f"{words.whole_set(cards)}: {values}")
            case Spot.HABITAT:
                return self._habitat(target)
            case Spot.PLAYER:
                player = table.players[target.which]
                due = player.times_due
                time = words.time(due[0]) if len(due) == 1 else _("day or night")
                return phrases(
                    name,
                    words.count_points(scoring.points(player.line)),
                    _("{cards} in hand").format(
                        cards=words.count_cards(view.hand_sizes[target.which])
                    ),
                    _("{time} is due").format(time=time),
                    _("on turn") if target.which == self._scene.sitting.decider else "",
                )
            case Spot.DECK:
                return phrases(name, words.count_cards(view.deck_size))
            case Spot.DISCARDS:
                return phrases(name, words.count_cards(len(table.discards)))
        return name

    def _habitat(self, target: Target) -> str:
        view, habitat = self._scene.sitting.view, HABITATS[target.which]
        card = None if target.place == NOWHERE else view.table.rows[habitat][target.place]
        figures = card or view.table.back
        left = _("{count} in the deck").format(count=view.habitat_deck_sizes[habitat])
        return phrases(
            words.habitat_card(card) if card else words.habitat_kind(habitat, None),
            words.count_points(figures.points),
            _("needs {cards}").format(cards=words.count_creatures(habitat.creature, figures.needs)),
            "" if card else left,
        )

    def _use(self, target: Target) -> str:
        sitting = self._scene.sitting
        light = sitting.lights(None).get(target)
        if light is None or sitting.guide is None:
            return ""
        if target.spot is Spot.HAND and sitting.guide.step is Step.DISCARD:
            return _("can be discarded")
        if light is Light.COSTLY:
            return _("can be played by giving up a set")
        uses = {
            Spot.HAND: _("can be played"),
            Spot.DISPLAY: _("can be taken"),
            Spot.HABITAT: _("can be claimed"),
            Spot.SET: _("can claim a habitat"),
        }
        return uses.get(target.spot, "")
