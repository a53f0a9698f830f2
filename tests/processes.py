"""Real Python processes, for what cannot be seen from inside one."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
PATIENCE = 60  # seconds; only a failing test ever waits this long


def _call(code, arguments, variables):
    return {
        "args": [sys.executable, "-c", dedent(code), *map(str, arguments)],
        "cwd": ROOT,
        "env": os.environ | variables,
    }


def run_python(code, *arguments, stdout=subprocess.PIPE, **variables):
    """Run `code` to its end. Its output is bytes."""
    call = _call(code, arguments, variables)
    return subprocess.run(**call, stdout=stdout, stderr=subprocess.PIPE, timeout=PATIENCE)


@contextmanager
def running_python(code, *arguments):
    """A process that runs `code`, with pipes for its input and output. It is killed at the end."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(**_call(code, arguments, {}), **pipes, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
