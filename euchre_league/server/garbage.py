"""Python's garbage collector is made to run seldom."""

import gc

# Python 3.11's is 700. A step of a rebuild holds far more objects than that, and few cycles.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def collect_seldom() -> None:
    """Call again once modules are loaded: a full collection would walk them, with all waiting."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
