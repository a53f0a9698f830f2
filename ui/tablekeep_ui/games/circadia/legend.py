"""The key to the table: how the game is won, and what its cards and lights mean."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep.core.i18n import _
from tablekeep.games.circadia import words
from tablekeep.games.circadia.cards import TIMES, Habitat
from tablekeep.games.circadia.state import Table
from tablekeep_ui import theme
from tablekeep_ui.games.circadia import faces
from tablekeep_ui.games.circadia.faces import Light
from tablekeep_ui.table import ink
from tablekeep_ui.table.key import Meaning, Section
from tablekeep_ui.table.sprites import Look, look


def _centred(line: ink.Line) -> Look:
    return look(ink.draw, line, ink.CENTRE)


def _step(number: int) -> Look:
    return look(faces.paint_tag, ink.text(number, 16, theme.ON_ACCENT, True), theme.ACCENT)


def _paint_light(painter: QPainter, box: QRectF, light: Light) -> None:
    card = ink.inset(box, 5, 0)
    ink.plate(painter, card, theme.RAISED, 5)
    faces.paint_ring(painter, card, light, 5)


def _rulings(quiet_rounds: int) -> list[Meaning]:
    """What the rules as taught leave open."""
    too_long = _("the game ends. So it does if no habitat fits any line.")
    rulings = [
        (_("With no cards to refill,"), _("the display stays short. Take what there is.")),
        (_("With an empty hand,"), _("skip playing and claiming, and draw one card.")),
        (_("With a habitat deck empty,"), _("its row shrinks, and has no face-down card.")),
        (_("If nobody can play or draw"), _("for a round, all sets are discarded.")),
        (_("After {n} rounds without a claim,").format(n=quiet_rounds), too_long),
        (_("In the last round,"), _("reaching the goal too gives nobody a further turn.")),
        (_("In a tie,"), _("compare the cards’ points, then what they need, or share the win.")),
    ]
    sign = _centred(ink.icon("ui/home", 20, theme.DIM))
    return [Meaning(sign, case, ruling) for case, ruling in rulings]


def legend(table: Table) -> tuple[str, Sequence[Section]]:
    rules = table.rules
    aim = _(
        "Trade sets of creatures for habitats. Once someone has {goal} points, everyone else "
        "takes one last turn. Most points wins, and the highest habitat cards break a tie."
    )
    play = _(
        "cards of one value onto at most {sets} sets. A set holds one creature, and its values "
        "never go down."
    )
    claim = _("habitats, if you like. Each takes a whole set that gained a card this turn.")
    draw = _("as many cards from the display as the value played, and keep at most {limit}.")
    steps = [
        Meaning(_step(1), _("Play"), play.format(sets=rules.sets)),
        Meaning(_step(2), _("Claim"), claim),
        Meaning(_step(3), _("Draw"), draw.format(limit=rules.hand_limit)),
    ]
    cards = [
        Meaning(
            _centred(faces.head(habitat.creature, 32)),
            words.creature(habitat.creature),
            _("claims the {habitat}.").format(habitat=words.habitat(habitat)),
        )
        for habitat in Habitat
    ]
    times = _("must alternate in your line. A face-down habitat counts as either.")
    cards.append(Meaning(_centred(faces.time_icon(TIMES, 32)), _("Day and night"), times))
    progress = _centred(ink.text("2/4", 15, bold=True))
    signs = [
        Meaning(look(_paint_light, Light.LIT), _("Gold"), _("can be picked, or takes the card.")),
        Meaning(look(_paint_light, Light.COSTLY), _("Orange"), _("would cost you a set.")),
        Meaning(look(_paint_light, Light.FRESH), _("White"), _("marks a player’s latest cards.")),
        Meaning(progress, _("On a habitat:"), _("your best set has 2 of the 4 cards needed.")),
    ]
    sections = [
        (_("A turn"), steps),
        (_("Cards"), cards),
        (_("Signs"), signs),
        (_("House rulings"), _rulings(rules.quiet_rounds)),
    ]
    return aim.format(goal=rules.goal), sections
