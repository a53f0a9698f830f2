"""The command line's grammar, and the way from a parsed call to its command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path

from tablekeep import __version__, games
from tablekeep.bots.levels import LEVELS
from tablekeep.commands import NAMES, QtCommands, console
from tablekeep.commands.check import check
from tablekeep.commands.export import export
from tablekeep.commands.picture import picture
from tablekeep.commands.replay import replay
from tablekeep.commands.simulate import simulate
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _

MOST_GAMES = 1_000_000
PICTURE_SIDES = range(200, 8193)


def dispatch(argv: list[str], qt_commands: QtCommands) -> int:
    main, parsers = _parsers()
    name = argv[0].lower() if argv else ""
    try:
        if name not in parsers:
            if name.startswith("-") or name in ("", "help"):
                main.parse_args(["--help"] if name == "help" else argv)
                main.error(_("Name a command."))
            raise _unknown_command(argv[0])
        if name == "history":
            call = parsers[name].parse_args([*map(str.lower, argv[1:2]), *argv[2:]])
        else:  # only a parser without commands lets options stand between its files
            call = parsers[name].parse_intermixed_args(argv[1:])
    except SystemExit as stop:  # argparse has printed the help, the version or an error
        return int(stop.code or 0)
    return _carry_out(name, call, qt_commands)


def _carry_out(name: str, call: Namespace, qt_commands: QtCommands) -> int:
    match name:
        case "replay":
            return console.for_each_file(call.files, lambda file: replay(file, as_json=call.json))
        case "check":
            return console.for_each_file(call.files, lambda file: check(file, call.files))
        case "history":
            from tablekeep.commands import history  # only this command needs SQLite and XML

            return history.import_files(call.files) if "files" in call else history.export(call.to)
        case "export":
            export(call.file, call.to)
        case "simulate":
            simulate(**vars(call))
        case "picture":
            picture(call.file, call.out, call.size, call.move, qt_commands)
        case "self-test":
            qt_commands.self_test()
            console.say(_("The self-test passed."))
    return 0


def _unknown_command(word: str) -> InputError:
    if meant := get_close_matches(word[:40].lower(), NAMES, 1):
        advice = _("Did you mean “{command}”?").format(command=meant[0])
    else:
        advice = _("The commands are: {known}.").format(known=", ".join(sorted(NAMES)))
    return InputError(
        _("There is no command “{word}”. {advice} See “tablekeep --help”.").format(
            word=word[:60], advice=advice
        )
    )


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    main = ArgumentParser(
        prog="tablekeep",
        usage="tablekeep [FILE]\n       tablekeep COMMAND ...",
        description=_("Without a command, opens the window, with FILE if one is given."),
        epilog=_(
            "exit status:\n"
            "  0  done\n"
            "  1  a move is illegal, or a ledger’s figure disagrees\n"
            "  2  the input or the call is unusable"
        ),
        formatter_class=RawDescriptionHelpFormatter,
    )
    main.add_argument("--version", action="version", version=f"tablekeep {__version__}")
    commands = main.add_subparsers(title=_("commands"), metavar="COMMAND", prog="tablekeep")

    def add(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    a_game = _("a record or a ledger")

    parser = add("replay", _("check every move of a game and print the standings"))
    parser.add_argument("files", metavar="FILE", nargs="+", help=a_game)
    parser.add_argument("--json", action="store_true", help=_("print a line of JSON for each file"))

    _simulate_arguments(add("simulate", _("play bots against each other")))

    parser = add("export", _("print a game in another format"))
    parser.add_argument("file", metavar="FILE", type=Path, help=a_game)
    parser.add_argument(
        "--to", required=True, metavar="FORMAT", type=str.lower, help=_("record or ledger")
    )

    parser = add("picture", _("draw the table as an onlooker sees it"))
    parser.add_argument("file", metavar="FILE", type=Path, help=a_game)
    parser.add_argument("out", metavar="OUT.png", type=Path, help=_("the picture to write"))
    parser.add_argument(
        "--size", metavar="WxH", type=_size, default="1366x768", help=_("default: %(default)s")
    )
    parser.add_argument(
        "--move",
        metavar="N",
        type=whole_number(0),
        help=_("after N moves; default: after the last"),
    )

    parser = add("check", _("validate a content file, a record or a ledger"))
    parser.add_argument("files", metavar="FILE", nargs="+")

    _history_arguments(add("history", _("move plays into the history, or print them")))

    add("self-test", _("try each table, a bot and a save, in a temporary folder"))
    return main, dict(commands.choices)


def _history_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title=_("commands"), required=True, metavar="import|export")
    summary = _("add the plays in these files to the history")
    actions.add_parser("import", help=summary, description=summary).add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help=_("from BG Stats, from BoardGameGeek, or Tablekeep’s CSV"),
    )
    summary = _("print every play in the history")
    actions.add_parser("export", help=summary, description=summary).add_argument(
        "--to", required=True, type=str.lower, choices=("csv", "bgstats")
    )


def _simulate_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game_id", metavar="GAME", help=", ".join(games.GAME_IDS))
    add(
        "--seats",
        dest="levels",
        required=True,
        metavar="LEVEL,LEVEL,...",
        type=lambda text: tuple(level.strip().lower() for level in text.split(",")),
        help=_("a bot for each seat: {levels}").format(levels=", ".join(LEVELS)),
    )
    add(
        "--games",
        dest="count",
        required=True,
        metavar="N",
        type=whole_number(1, MOST_GAMES),
        help=_("how many games to play; unequal levels play each deal in every rotation"),
    )
    add("--seed", metavar="S", type=_seed, default=0, help=_("the same seed gives the same games"))
    add(
        "--jobs",
        metavar="N",
        type=whole_number(1),
        help=_("games to play at once; default: one a core"),
    )
    add(
        "--option",
        dest="given",
        metavar="KEY=VALUE",
        type=_option,
        action="append",
        default=[],
        help=_("one of the game’s options; may be repeated"),
    )
    add("--save-dir", metavar="DIR", type=Path, help=_("keep each game’s record in this folder"))
    add("--json", dest="as_json", action="store_true", help=_("print the figures as JSON"))


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,18}", text) or int(text) < least:
            cause = _("“{text}” is not a whole number of at least {least}.")
            raise ArgumentTypeError(cause.format(text=text[:40], least=least))
        if most is not None and int(text) > most:
            raise ArgumentTypeError(_("The most is {most}.").format(most=most))
        return int(text)

    return read


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        cause = _("“{text}” is not a whole number.")
        raise ArgumentTypeError(cause.format(text=text[:40])) from None


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found or any(int(side) not in PICTURE_SIDES for side in found.groups()):
        cause = _("Write a size such as 1366x768, with each side from {least} to {most}.")
        raise ArgumentTypeError(cause.format(least=PICTURE_SIDES[0], most=PICTURE_SIDES[-1]))
    return int(found[1]), int(found[2])


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(_("“{text}” must have the form KEY=VALUE.").format(text=text[:40]))
    return key, value
