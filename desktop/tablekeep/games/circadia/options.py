"""The switches on the new-game screen."""

from tablekeep.core.i18n import N_
from tablekeep.core.options import Choice, Option

OPTIONS = (
    Option(
        "deck",
        N_("Cards"),
        N_("The creature and habitat cards that are dealt."),
        "stand-in",
        (
            Choice(
                "stand-in",
                N_("Stand-in deck"),
                N_(
                    "The published card list could not be found, so the figures on these cards "
                    "are a stand-in. Those in your box may differ."
                ),
            ),
        ),
    ),
    Option(
        "open-hands",
        N_("Open hands"),
        N_("Everyone sees all hands, and the screen is not passed round. Good for teaching."),
        False,
    ),
)
