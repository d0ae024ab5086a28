"""What PyScript runs in the worker. The page calls `handle` with each event."""

import gc

from crossguard.app import App

handle = App().handle
__export__ = ["handle"]

# What boot made lives for good, so the collector (held back by site/standins/boot.py) can ignore it.
gc.freeze()
gc.enable()
