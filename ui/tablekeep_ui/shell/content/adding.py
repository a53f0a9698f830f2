"""A content file that was opened or dropped on the window, and its way into the folder."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tablekeep import content
from tablekeep.core.errors import InputError, TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.text_files import read_start
from tablekeep.loading import looks_like_game
from tablekeep_ui.kit import dialogs

if TYPE_CHECKING:
    from tablekeep_ui.shell.window import MainWindow


def offer_to_add(window: MainWindow, path: Path) -> bool:
    """False if the file is not meant to be content."""
    if not content.is_named_like_content(path) or looks_like_game(read_start(path)):
        return False
    folder = window.content_folder
    try:
        source = content.read_source(path)
    except InputError as error:
        dialogs.tell_error(window, _("This file cannot be read"), error)
        return True
    found = content.judge(source, folder)
    if found is None:
        return False
    if _is_there(source, folder):
        window.show_content()
        return True
    if found.problem is None:
        words = _("{file} holds {holds}. A copy goes into your content folder.")
    else:
        words = _("{file} cannot be played until it is mended.\n\n{place}: {cause}")
    problem = found.problem or InputError("")
    words = words.format(
        file=path.name, holds=found.holds, place=problem.place, cause=problem.cause
    )
    answers = {_("Add it"): lambda: _add(window, source)}
    dialogs.ask(window, _("Add this to your content?"), words, _("Cancel"), answers)
    return True


def _is_there(source: content.Source, folder: Path) -> bool:
    for path in content.content_paths(folder):
        with suppress(InputError):
            if content.read_source(path).data == source.data:
                return True
    return False


def _add(window: MainWindow, source: content.Source) -> None:
    try:
        content.add_file(window.content_folder, content.name_of(source.path), source.text)
    except TablekeepError as error:
        dialogs.tell_error(window, _("The file was not written"), error)
        return
    window.show_content()
