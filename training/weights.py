"""Writing fitted weights where a game's bots read them."""

from collections.abc import Mapping
from pathlib import Path

import yaml

import tablekeep_resources


def shipped(name: str) -> Path:
    return Path(tablekeep_resources.__path__[0], name)


def write_weights(path: Path, script: str, weights: Mapping[str, object]) -> None:
    heading = f"# The bots' weights, found by self-play. `python -m {script}` writes this file."
    path.write_text(f"{heading}\n{yaml.safe_dump(weights, sort_keys=False)}", "utf-8")
    print(f"Wrote {path}")
