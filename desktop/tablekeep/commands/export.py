"""`tablekeep export`: print a game in another format."""

from pathlib import Path

from tablekeep.commands import console
from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.core.match import Match
from tablekeep.core.record import write_record
from tablekeep.core.text_files import naming
from tablekeep.loading import load_game


def export(file: Path, to: str) -> None:
    with naming(file):
        played = load_game(file)
        foreign = {each.name: each for each in played.game.formats}
        if to == "record":
            console.print_file(write_record(Match.of(played)))
        elif to in foreign:
            console.print_file(foreign[to].write(played))
        else:
            raise InputError(
                _("{game} has no format “{format}”. Its formats are: {known}.").format(
                    game=played.game.title, format=to[:40], known=", ".join(["record", *foreign])
                )
            )
