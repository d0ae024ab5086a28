"""What PyScript runs in the worker. The page calls `handle` with each event."""

import gc

from crossguard.app import App

handle = App().handle
__export__ = ["handle"]

# All that boot made lives for good, so the collector, which site/standins/boot.py held back, need never look at it.
gc.freeze()
gc.enable()
