"""For `sitecustomize`, the first code of ours that Python runs."""

import gc
import sys

# Boot makes many objects and next to no garbage. main.py turns the collector back on.
gc.disable()
sys.path.insert(1, "/lib/crossguard.zip")
