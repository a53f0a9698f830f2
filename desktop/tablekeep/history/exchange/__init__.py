"""Plays on their way in and out: BG Stats, BoardGameGeek and our own CSV.

`importing` and `exporting` are the two doors. This module itself is cheap to import.
"""

import re
from pathlib import Path

from tablekeep.core.text_files import read_start
from tablekeep.history.exchange.csv_columns import find_heading

# A backup may begin with megabytes of tags or games, but each of those has a `uuid`.
_SIGNS = re.compile(
    r'\s*(\{.*"(plays|userInfo|uuid)"\s*:|(?=<).*<plays[\s>/])', re.DOTALL | re.IGNORECASE
)


def is_play_log(path: Path) -> bool:
    """Whether a file is for the history rather than for a table, judged by how it begins."""
    start = read_start(path)
    return bool(_SIGNS.match(start) or find_heading(start.replace("\r", "\n")))
