"""Where the frozen program starts, both for a player and as a process that a bot thinks in."""

import sys
from importlib import import_module

# A worker is given several arguments, and the window at most one. PyInstaller would run its hook
# for workers at every launch, which takes a twentieth of the time, so the spec leaves that to us.
if len(sys.argv) > 2:
    import_module("pyi_rth_multiprocessing")
    import_module("multiprocessing").freeze_support()

from tablekeep_ui.main import main

sys.exit(main())
