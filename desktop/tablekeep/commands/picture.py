"""`tablekeep picture`: everything but the drawing, so that a bad call fails before Qt loads."""

from pathlib import Path

from tablekeep.commands import QtCommands
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import writing
from tablekeep.loading import open_match_file


def picture(
    file: Path, out: Path, size: tuple[int, int], move: int | None, qt_commands: QtCommands
) -> None:
    # The suffix also keeps swapped arguments from overwriting the game.
    if out.suffix.lower() != ".png":
        raise InputError(_("The picture’s name must end in .png."), file=str(out))
    with writing(out):
        if out.is_dir():
            raise InputError(_("This is a folder, not a file."), file=str(out))
        if not out.parent.is_dir():
            raise InputError(_("The folder does not exist."), file=str(out))
    match = open_match_file(file).match
    if move is not None:
        if move > match.position:
            cause = _("There is no move {move}. The last one is move {last}.")
            raise InputError(cause.format(move=move, last=match.position), file=str(file))
        match.seek(move)
    qt_commands.picture(match, out, *size)
