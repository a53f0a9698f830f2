"""Each game's face in the window. Its scene is imported when a table opens."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from tablekeep.core.i18n import N_

if TYPE_CHECKING:
    from tablekeep.core.game import AnyGame
    from tablekeep_ui.kit.choice_picture import PaintChoice
    from tablekeep_ui.shell.content.editor import ContentEditor
    from tablekeep_ui.table.scene import TableScene
    from tablekeep_ui.table.session import Session


@dataclass(frozen=True)
class EditorFace:
    """An editor of players' own content."""

    label: str  # of the button that starts it afresh
    section: str  # it opens the files that have this top-level key
    module: str  # its `Editor` is the screen

    def load(self) -> type[ContentEditor[Any]]:
        found: type[ContentEditor[Any]] = import_module(self.module).Editor
        return found


@dataclass(frozen=True)
class GameFace:
    """What the home screen shows of a game without loading its rules."""

    id: str
    title: str
    blurb: str
    facts: str
    cover: str  # the name of a picture
    module: str  # its `Scene` is the table
    pad_module: str = ""  # its `Pad` keeps score, if the game has a sheet of its own
    reference_module: str = ""  # it paints the rules reference's pictures, and explains sprites
    # How it is played, as pictures with words, where the options leave room to say so.
    outline: tuple[tuple[str, str], ...] = ()
    editors: tuple[EditorFace, ...] = ()
    # For content without an editor: a name, and a file of the resources' `examples` to copy.
    examples: tuple[tuple[str, str], ...] = ()
    # An option's key, and a module whose `paint(game, choice, painter, box)` pictures its choices.
    pictured: tuple[tuple[str, str], ...] = ()
    # A hint would tell onlookers a secret that the table does not show, so it must be held.
    secret_hints: bool = False

    @property
    def has_lessons(self) -> bool:
        return (files("tablekeep_resources") / "lessons" / self.id).is_dir()

    def painters(self, game: AnyGame) -> dict[str, PaintChoice]:
        return {key: partial(import_module(module).paint, game) for key, module in self.pictured}

    def make_scene(self, session: Session) -> TableScene:
        scene: TableScene = import_module(self.module).Scene(session)
        return scene


FACES = {
    face.id: face
    for face in (
        GameFace(
            "terra-mystica",
            "Terra Mystica",
            N_("Reshape the land, raise towns and climb the cults as one of twenty factions."),
            N_("2–5 players · about 30 minutes each"),
            "terra_mystica/cover",
            "tablekeep_ui.games.terra_mystica.scene",
            "tablekeep_ui.games.terra_mystica.pad",
            "tablekeep_ui.games.terra_mystica.reference",
            editors=(
                EditorFace(
                    N_("New Terra Mystica map"), "maps", "tablekeep_ui.games.terra_mystica.editor"
                ),
            ),
            examples=(
                (N_("Beavers faction"), "terra_mystica/beavers"),
                (N_("House points"), "terra_mystica/house-points"),
            ),
            pictured=(("map", "tablekeep_ui.games.terra_mystica.map_picture"),),
        ),
        GameFace(
            "clans",
            "Clans",
            N_("Gather huts into villages, and let nobody guess which clan is yours."),
            N_("2–4 players · about 30 minutes"),
            "clans/cover",
            "tablekeep_ui.games.clans.scene",
            "tablekeep_ui.games.clans.pad",
            "tablekeep_ui.games.clans.reference",
            (
                (
                    "clans/clan/back",
                    N_("Five clans share the land, and each of you secretly owns one of them."),
                ),
                (
                    "clans/terrain/steppe",
                    N_("On your turn, move all the huts of one territory onto a neighbour’s."),
                ),
                (
                    "clans/icon/village",
                    N_(
                        "Huts with only empty neighbours become a village. Every clan in it scores "
                        "its size, and whoever founded it takes a chip."
                    ),
                ),
                (
                    "clans/icon/strife",
                    N_(
                        "Where all five clans meet, strife removes each lone hut. Every epoch "
                        "favours one terrain, and destroys the villages on another."
                    ),
                ),
                (
                    "clans/icon/chip",
                    N_("At the end the clans are revealed, and your chips add to your clan."),
                ),
            ),
            examples=(
                (N_("Small island"), "clans/small-island"),
                (N_("Seasons chart"), "clans/seasons"),
            ),
            secret_hints=True,
        ),
        GameFace(
            "circadia",
            "Circadia",
            N_("Collect spirit creatures, and claim their habitats by day and by night."),
            N_("2–5 players · about 30 minutes"),
            "circadia/cover",
            "tablekeep_ui.games.circadia.scene",
            "tablekeep_ui.games.circadia.pad",
            "tablekeep_ui.games.circadia.reference",
            (
                (
                    "circadia/creature/bear",
                    N_("Play cards of one value onto your sets, then draw that many."),
                ),
                (
                    "circadia/habitat/water-day",
                    N_("Trade a set that has just grown for a habitat of its creature."),
                ),
                (
                    "circadia/icon/either",
                    N_("Your habitats must alternate between day and night. Most points wins."),
                ),
            ),
            editors=(
                EditorFace(
                    N_("New Circadia deck"), "creatures", "tablekeep_ui.games.circadia.editor"
                ),
            ),
        ),
    )
}
