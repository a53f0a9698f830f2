"""The cards that say what a territory or an epoch is."""

from collections.abc import Sequence

from tablekeep.core.i18n import _, join_words
from tablekeep.games.clans import words
from tablekeep.games.clans.terms import Terrain
from tablekeep.games.clans.villages import Epoch
from tablekeep_ui import theme
from tablekeep_ui.games.clans.table import Table
from tablekeep_ui.table import ink
from tablekeep_ui.table.cards import Card, warning


def territory_card(table: Table, number: int, refusal: str) -> Card:
    view = table.view
    terrain = view.box.board.terrain[number]
    name = words.territory(number, terrain).capitalize()
    heading = ink.join([ink.icon(f"clans/terrain/{terrain}", 28), ink.text(name, 15, bold=True)])
    if founded := table.village_on(number):
        village = founded.village
        story = _("Village {number}, founded by {name} in epoch {epoch}.").format(
            number=founded.number, name=table.seats[founded.seat].name, epoch=village.epoch.name
        )
        facts = [story, words.strife(village), words.worth(village)]
    else:
        heading += ink.gap(8) + ink.text(words.huts(sum(view.huts[number])), 13, theme.DIM)
        facts = []
    lines = [ink.text(fact, 12) for fact in facts if fact]
    return Card(heading, [*lines, warning(refusal)] if refusal else lines)


def epoch_card(epoch: Epoch) -> Card:
    heading = ink.text(_("Epoch {epoch}").format(epoch=epoch.name), 15, bold=True)
    lines = []
    if epoch.favoured:
        text = _("Favoured: {terrains}. A village there is worth {bonus} more.")
        text = text.format(terrains=_listed(epoch.favoured), bonus=epoch.bonus)
        lines.append(ink.text(text, 12, theme.GOOD))
    if epoch.hostile:
        text = _("Hostile: {terrains}. A village there is destroyed, but still earns its chip.")
        lines.append(ink.text(text.format(terrains=_listed(epoch.hostile)), 12, theme.WARNING))
    return Card(heading + ink.gap(8) + ink.text(words.chips(epoch.chips), 13, theme.DIM), lines)


def _listed(terrains: Sequence[Terrain]) -> str:
    return join_words([words.terrain(terrain) for terrain in terrains])
