import pytest

from tests.conversation.charts import add_lunch, add_signup
from tests.conversation.harness import conversation


@pytest.fixture
async def chat():
    add_signup()
    add_lunch()
    async with conversation() as chat:
        yield chat


@pytest.fixture
def ann(chat):
    return chat.user("ann")
