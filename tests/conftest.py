import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("EUCHRE_REFERENCE_DATA")
    if not folder:
        pytest.skip("EUCHRE_REFERENCE_DATA does not name the folder of reference games")
    return Path(folder)
