import os
from pathlib import Path

import pytest

SETTING_PREFIXES = ("SLACK_", "DISCORD_", "GOOGLE_", "GEMINI_", "OPENAI_", "HEAROUT_", "FLOWCHART_")
# These steer the tests, not the product.
KEPT_PREFIXES = ("HEAROUT_CORPORA", "HEAROUT_TEST_")
CORPORA = Path(os.environ["HEAROUT_CORPORA"]).resolve() if os.getenv("HEAROUT_CORPORA") else None


@pytest.fixture(autouse=True)
def _no_real_services(monkeypatch, tmp_path):
    """No test sees the developer's tokens, keys, `.env` or database."""
    for name in list(os.environ):
        if name.startswith(SETTING_PREFIXES) and not name.startswith(KEPT_PREFIXES):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def corpora():
    if CORPORA is None:
        pytest.skip("Set HEAROUT_CORPORA to the folder of public charts and problems.")
    return CORPORA
