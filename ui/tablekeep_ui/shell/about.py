"""What Tablekeep is, what it is not, and whose work it stands on."""

from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeep import __version__
from tablekeep.core.i18n import N_, _, join_words
from tablekeep_ui.games import FACES
from tablekeep_ui.kit.backdrop import GAME_NIGHT, Cover
from tablekeep_ui.kit.dialogs import Dialog
from tablekeep_ui.kit.widgets import STRETCH, Emblem, button, column, frame, label, row, title
from tablekeep_ui.shell import licences

_OFL = "SIL Open Font License 1.1"
_LICENCES = (
    (N_("Tablekeep and its art"), "MIT"),
    (N_("Qt and PySide6, © The Qt Company"), "GNU LGPL 3"),
    (N_("Inter, © The Inter Project Authors"), _OFL),
    (N_("Vollkorn, © Friedrich Althausen"), _OFL),
    ("Python, defusedxml", "PSF License 2"),
    ("PyYAML, platformdirs, filelock, openskill", "MIT"),
    ("msgspec, segno, NumPy", "BSD 3-Clause"),
    ("tqdm", "MPL 2.0, MIT"),
)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("About Tablekeep"))
        version = label(_("Version {number}").format(number=__version__), 13, "dim")
        header = row(
            Emblem("app/icon", 72), column(title("Tablekeep", 30), version, gap=0), STRETCH, gap=16
        )
        unofficial = _(
            "Tablekeep is unofficial. It is neither made nor endorsed by the designers or "
            "publishers of {games}, and the names belong to their owners. If you enjoy a game "
            "here, buy it in its box."
        ).format(games=join_words([face.title for face in FACES.values()]))
        privacy = _("Your games stay on this computer: the app never uses the network.")

        summary = QGridLayout()
        summary.setContentsMargins(18, 14, 18, 14)
        summary.setHorizontalSpacing(28)
        for line, (work, licence) in enumerate(_LICENCES):
            summary.addWidget(label(_(work), 13), line, 0)
            summary.addWidget(label(licence, 13, "dim"), line, 1)
        close = button(_("Close"), self.accept, "primary")
        close.setDefault(True)
        buttons = row(STRETCH, close)
        if licences.FOLDER.is_dir():  # only an installer brings other people's libraries along
            read = button(_("Read the licences"), lambda: licences.LicencesDialog(self).open())
            read.setAutoDefault(True)
            buttons.insertWidget(0, read)
        cover = Cover(GAME_NIGHT)
        cover.setFixedHeight(150)
        layout = column(
            cover,
            header,
            label(unofficial, wrap=True),
            label(privacy, wrap=True),
            title(_("Licences"), 20),
            frame("panel", summary),
            buttons,
            gap=12,
            margins=(28, 22),
        )
        self.set_fitted_layout(layout, 580)
