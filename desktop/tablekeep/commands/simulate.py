"""`tablekeep simulate`: play bots against each other and print how they did."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from tablekeep import games
from tablekeep.bots.arena import Arena, Outcome, cores
from tablekeep.bots.figures import Standing, Summary, summarise
from tablekeep.bots.levels import find_level
from tablekeep.commands import console
from tablekeep.content import stock
from tablekeep.core.errors import InputError
from tablekeep.core.game import AnyGame
from tablekeep.core.i18n import ENGLISH, _, decimal, ngettext, pgettext, speaking
from tablekeep.core.match import check_seat_count
from tablekeep.core.options import Options, settle
from tablekeep.core.text_files import write_atomically, writing
from tablekeep.core.user_data import CONTENT_FOLDER, SUFFIX, data_folder

_FEW_GAMES = 20  # so many random games are over before another process has started


def simulate(
    *,
    game_id: str,
    levels: tuple[str, ...],
    count: int,
    seed: int,
    jobs: int | None,
    given: Sequence[tuple[str, str]],
    save_dir: Path | None,
    as_json: bool,
) -> None:
    game = games.find_game(game_id)
    skills = [find_level(level).skill for level in levels]
    check_seat_count(game, len(levels))
    game, options = _settled(game, dict(given))
    content = game.content_in_play(options)
    arena = Arena(game.id, levels, options, seed, save_dir is not None, content)
    if jobs is None:
        jobs = cores() if any(skills) or count > _FEW_GAMES else 1

    with speaking(ENGLISH), closing(arena.outcomes(count, jobs)) as run:
        outcomes = run if save_dir is None else saved(run, arena, save_dir)
        summary = summarise(_with_progress(outcomes, count))
    console.say(
        json.dumps(asdict(summary)) if as_json else report(game.title, _shown(game, summary))
    )


def _shown(game: AnyGame, summary: Summary) -> Summary:
    """With the factions' names in the language of the report."""
    with speaking(ENGLISH):
        english = game.all_roles()
    names = dict(zip(english, game.all_roles(), strict=True))
    factions = {names.get(name, name): each for name, each in summary.factions.items()}
    return replace(summary, factions=factions)


def _settled(game: AnyGame, given: Mapping[str, str]) -> tuple[AnyGame, Options]:
    """The content folder is read only for an option that the game itself does not have."""
    with suppress(InputError):
        return game, settle(game.options, given, game.fixed_options)
    stocked = stock(game, data_folder() / CONTENT_FOLDER)
    for problem in stocked.problems:
        console.complain(str(problem))
    return stocked.game, settle(stocked.game.options, given, stocked.game.fixed_options)


def saved(outcomes: Iterable[Outcome], arena: Arena, folder: Path) -> Iterator[Outcome]:
    """The same outcomes, each once its record is in the folder."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for number, outcome in enumerate(outcomes, 1):
        if outcome.record is not None:
            name = f"{arena.game_id}-seed{arena.seed}-{number:04}{SUFFIX}"
            write_atomically(folder / name, outcome.record)
        yield outcome


def _with_progress(outcomes: Iterable[Outcome], count: int) -> Iterable[Outcome]:
    if sys.stderr is None or not sys.stderr.isatty():
        return outcomes
    from tqdm import tqdm

    return tqdm(outcomes, total=count, unit=_("game"), leave=False)


def report(title: str, summary: Summary) -> str:
    heading = ngettext("{game}: {count} game", "{game}: {count} games", summary.games).format(
        game=title, count=summary.games
    )
    if summary.deals < summary.games:
        heading += ngettext(" on {count} deal", " on {count} deals", summary.deals).format(
            count=summary.deals
        )
    cells = partial(_cells, with_errors=summary.deals > 1)
    figures = (pgettext("number played", "Games"), _("Mean score"), _("Wins"))
    bots = [(_("Bot"), *figures, _("Turn, mean"), _("Turn, 95%"))]
    bots += [
        (*cells(level, bot), _time(bot.turn_seconds_mean), _time(bot.turn_seconds_p95))
        for level, bot in summary.bots.items()
    ]
    factions = [cells(*each) for each in summary.factions.items()]
    seats = [cells(str(number), seat) for number, seat in enumerate(summary.seats, 1)]
    lines = [heading, *console.table(bots, "<>>>>>"), ""]
    for name, rows in ((_("Faction"), factions), (_("Seat"), seats)):
        if rows:
            lines += [*console.table([(name, *figures), *rows], "<>>>"), ""]
    return "\n".join([*lines, _speed(summary)])


def _cells(name: str, standing: Standing, with_errors: bool) -> tuple[str, str, str, str]:
    """One deal says nothing of the error, and “± 0.0” would claim that there is none."""
    score, wins = decimal(standing.mean_score), decimal(standing.win_share, ".1%")
    if with_errors:
        score += f" ± {decimal(standing.score_error)}"
        wins += f" ± {decimal(100 * standing.win_error)}"
    return name, str(standing.games), score, wins


def _time(seconds: float) -> str:
    return _("{time:.2f} ms").format(time=1000 * seconds)


def _speed(summary: Summary) -> str:
    seconds = max(summary.cpu_seconds, 0.001)  # Windows may measure a short run as nothing
    return _(
        "{decisions:,} decisions in {seconds:.2f} s of CPU time: "
        "{decision_rate:,.0f} decisions and {game_rate:,.1f} games a second"
    ).format(
        decisions=summary.decisions,
        seconds=seconds,
        decision_rate=summary.decisions / seconds,
        game_rate=summary.games / seconds,
    )
