"""The entry point: opens the window, or runs a command. Importing it does not load Qt."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from tablekeep import commands
from tablekeep.core.errors import TablekeepError
from tablekeep_ui import display, qt_commands


def main(argv: Sequence[str] | None = None) -> int:
    """Run Tablekeep with these arguments, or the process's own, and return the exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not _asks_for_window(arguments):
        return commands.run(arguments, qt_commands)
    try:
        return _open_window(Path(arguments[0]) if arguments else None)
    except TablekeepError as error:
        print(error, file=sys.stderr)
        return error.exit_status


def _open_window(file: Path | None) -> int:
    # What a launch creates lives until the end, so the collector need not look at it, now or later.
    gc.disable()
    try:
        display.require_screen()
        from tablekeep_ui.shell.app import new_application, show_window

        app = new_application(dressed=False)  # `show_window` does that, when it is cheaper
        _window = show_window(app, file)  # it would close if nothing held it
        gc.freeze()
    finally:
        gc.enable()
    return app.exec()


def _asks_for_window(arguments: list[str]) -> bool:
    """No arguments, or one file. A bare word that names no file is a mistyped command."""
    if len(arguments) != 1:
        return not arguments
    word = arguments[0]
    if word.lower() in commands.NAMES or word.startswith("-"):
        return False
    return not word.replace("-", "").isalpha() or Path(word[:200]).exists()


if __name__ == "__main__":
    sys.exit(main())
