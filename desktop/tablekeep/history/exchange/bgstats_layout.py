"""The parts of a BG Stats file that we read and write. The app leaves out or nulls many."""

from typing import Annotated

from msgspec import Meta, Struct

from tablekeep.history.exchange.values import MOST_WHOLE

Whole = Annotated[int, Meta(ge=-MOST_WHOLE, le=MOST_WHOLE)]
Flag = bool | Annotated[int, Meta(ge=0, le=1)] | None
Score = str | float | None

# Between several roles or variants. Our fonts lack the app's wide slash.
THEIR_JOINT, OUR_JOINT = "\uff0f", " / "


class Part(Struct, rename="camel", omit_defaults=True, gc=False):
    """None of these is in a cycle, so the collector need not walk a large file's worth."""


class Game(Part):
    id: int
    name: str
    uuid: str | None = None
    modification_date: str | None = None
    bgg_id: Whole | None = None
    highest_wins: Flag = None
    cooperative: Flag = None
    no_points: Flag = None
    uses_teams: Flag = None


class Player(Part):
    id: int
    name: str
    uuid: str | None = None
    modification_date: str | None = None
    is_anonymous: Flag = None
    meta_data: str | None = None  # a `Details`, as JSON


class Location(Part):
    id: int
    name: str
    uuid: str | None = None
    modification_date: str | None = None


class Seat(Part):
    player_ref_id: int
    score: Score = None
    winner: Flag = None
    rank: Whole | None = None
    seat_order: Whole | None = None
    start_player: Flag = None
    new_player: Flag = None
    start_position: str | int | None = None
    role: str | None = None  # the team's, if there is a `team_role`
    team_role: str | None = None
    team: str | Whole | None = None  # from 0; often left behind in plays without teams
    anonymous_name: str | None = None
    meta_data: str | None = None  # a `Details`, as JSON


class Play(Part):
    uuid: Annotated[str, Meta(min_length=1)]
    game_ref_id: int
    play_date: str
    entry_date: str | None = None
    modification_date: str | None = None
    bgg_id: Whole | None = None  # of this play on BoardGameGeek, not of its game
    location_ref_id: int | None = None
    duration_min: Whole | None = None
    uses_teams: Flag = None
    ignored: Flag = None
    manual_winner: Flag = None
    board: str | None = None
    comments: str | None = None
    player_scores: list[Seat] | None = None
    scoresheet: str | None = None  # a `Sheet`, as JSON


class File(Part):
    plays: list[Play]
    games: list[Game] | None = None
    players: list[Player] | None = None
    locations: list[Location] | None = None


class Details(Part):
    is_npc: Flag = None
    score_uuid: str | None = None
    tablekeep_team: str | None = None  # our own addition, since the app only numbers its teams


class Row(Part):
    template_id: str | int | None = None
    label: str | None = None
    negative: Flag = None  # what is entered is taken off
    scores: dict[str, Score] | None = None  # by `score_uuid`


class Group(Part):
    template_id: str | int | None = None
    label: str | None = None
    repetition: Whole | None = None
    rows: list[Row] | None = None


class Sheet(Part):
    bgg_id: Whole | None = None
    version: int | None = None
    lang_code: str | None = None
    score_type: str | None = None
    groups: list[Group] | None = None
    rounds: list[Group] | None = None  # the older name
