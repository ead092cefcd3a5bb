"""How long a test waits for something that is bound to happen.

A wait ends as soon as the thing happens, so this costs time only in a test that fails. It is far
longer than anything takes on quiet cores, because the cores may be busy.
"""

import os

PATIENCE = float(os.environ.get("TEST_PATIENCE", "120"))  # Seconds.
PATIENCE_MS = PATIENCE * 1000  # For Playwright.
