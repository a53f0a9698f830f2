"""The Clans table in words. A clan is named only while its card lies face up on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.games.clans import words
from tablekeep.games.clans.guide import Prospect
from tablekeep.games.clans.terms import CLANS
from tablekeep.games.clans.villages import Epoch
from tablekeep_ui.games.clans.table import Ground
from tablekeep_ui.sitters import sitter_name
from tablekeep_ui.table.sprites import Sprite
from tablekeep_ui.table.stops import Stop
from tablekeep_ui.table.voice import Voice, phrases, sentences

if TYPE_CHECKING:
    from tablekeep_ui.games.clans.scene import Scene


class ClansVoice(Voice):
    _scene: Scene

    def own_name(self, sprite: Sprite) -> str:
        scene = self._scene
        match sprite.touch.subject if sprite.touch else None, sprite.key:
            case Ground(number), _key:
                return self._territory(number)
            case Epoch() as epoch, _key:
                return self._epoch(epoch)
            case None, ("player", int(seat)):
                return self._player(seat)
            case None, "sheet" if (looker := scene.pass_round.seat) is not None:
                how = _("Hold V to see your clan.")
                return sentences([scene.pass_round.sentence(looker), how])
            case None, "secret":
                return self._secret() or _("Keep holding.")
        return ""

    def description(self, stop: Stop) -> str:
        scene, subject = self._scene, stop.touch.subject
        if stop.sprite.key == "preview":
            return sentences(map(_outcome, scene.picking.prospects(scene.picking.target)))
        if not isinstance(subject, Ground):
            return super().description(stop)
        picking, view, number = scene.picking, scene.table.view, subject.number
        if number in picking.targets:
            return sentences(map(_outcome, picking.prospects(number)))
        waiting = [_outcome(each) for each in picking.prospects(None) if each.territory == number]
        near = [n for n in view.box.board.territories[number].neighbours if any(view.huts[n])]
        beside = _("Huts lie next to it in {territories}.").format(
            territories=join_words([words.territory(n, view.box.board.terrain[n]) for n in near])
        )
        return sentences([*waiting, super().description(stop), beside if near else ""])

    def remark(self) -> str:
        return self._secret()

    def _secret(self) -> str:
        clan = self._scene.clan_face_up()
        return "" if clan is None else words.clan(clan)

    def _territory(self, number: int) -> str:
        table, picking = self._scene.table, self._scene.picking
        huts = table.view.huts[number]
        counts = [
            _("{count} {colour}").format(count=huts[clan], colour=words.colours([clan]))
            for clan in CLANS
            if huts[clan]
        ]
        group = f"{words.huts(sum(huts))}: {join_words(counts)}" if counts else _("no huts")
        founded = table.village_on(number)
        village = _("village {number}").format(number=founded.number) if founded else ""
        if number == picking.source:
            state = _("picked up")
        elif number in picking.targets:
            count = len(picking.prospects(number))
            state = ngettext(
                "moving here founds {n} village", "moving here founds {n} villages", count
            ).format(n=count)
            state = state if count else _("the huts can move here")
        elif any(each.territory == number for each in table.guide.waiting()):
            state = _("waits to be founded")
        else:
            state = _("can move") if table.can_leave(number) and picking.source is None else ""
        name = words.territory(number, table.view.box.board.terrain[number])
        return phrases(name[:1].upper() + name[1:], village, group, state)

    def _epoch(self, epoch: Epoch) -> str:
        view = self._scene.table.view
        epochs = list(view.box.epochs)
        gone = len(view.villages) - sum(each.chips for each in epochs[: epochs.index(epoch)])
        left = max(0, min(epoch.chips, epoch.chips - gone))
        chips = ngettext("{n} chip left", "{n} chips left", left).format(n=left)
        is_now = 0 <= gone < epoch.chips and view.mover is not None
        return phrases(_("Epoch {epoch}").format(epoch=epoch.name), _("now") * is_now, chips)

    def _player(self, seat: int) -> str:
        table = self._scene.table
        view, who = table.view, table.seats[seat]
        clan = None if self._scene.is_ending else view.clans[seat]
        shown = (
            _("secret clan")
            if clan is None
            else phrases(words.clan(clan), words.points(view.chips[seat] + view.points[clan]))
        )
        bot = sitter_name(who.bot) if who.bot else ""
        turn = _("on turn") if seat == view.mover else ""
        return phrases(who.name, bot, words.chips(view.chips[seat]), shown, turn)


def _outcome(prospect: Prospect) -> str:
    name = words.territory(prospect.territory, prospect.outcomes[0].terrain)
    ways = dict.fromkeys(words.outcome(village) for village in prospect.outcomes)
    return f"{name}: " + f" {_('or')} ".join(ways)
