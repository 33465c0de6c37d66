import pytest
from typer.testing import CliRunner

from hearout.cli import app
from tests.conversation.conftest import ann, chat

__all__ = ["ann", "chat"]


@pytest.fixture
def hearout():
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)
