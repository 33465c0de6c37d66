"""Other tests rely on the stand-in to refuse what Discord refuses."""

import aiohttp
import pytest


def row(*controls):
    return {"type": 1, "components": list(controls)}


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def menu(count):
    options = [{"label": "A", "value": str(number)} for number in range(count)]
    return {"type": 3, "custom_id": "menu", "options": options}


async def post(scene, body):
    settings = scene.discord.environment
    url = f"{settings['DISCORD_API_URL']}/channels/{scene.general.channel}/messages"
    headers = {"Authorization": f"Bot {settings['DISCORD_TOKEN']}"}
    async with aiohttp.request("POST", url, json=body, headers=headers) as response:
        return response.status


@pytest.mark.parametrize(
    "body",
    [
        {"content": " "},
        {"content": "x" * 2001},
        {"content": "x", "nonce": "n" * 26},
        {"components": [row(button(str(number))) for number in range(6)]},
        {"components": [row(*(button(str(number)) for number in range(6)))]},
        {"components": [row(button(), button())]},
        {"components": [row(button(label="x" * 81))]},
        {"components": [row(button("x" * 101))]},
        {"components": [row(menu(26))]},
        {"components": [row(menu(2), button())]},
    ],
)
async def test_a_message_over_a_limit_is_refused(quiet, body):
    assert await post(quiet, body) == 400
    assert quiet.discord.refused.pop()
    assert quiet.discord.posts == []


async def test_a_careless_post_pings_and_an_unenforced_nonce_guards_nothing(quiet):
    for _ in range(2):
        await post(quiet, {"content": f"@everyone <@{quiet.ana}>", "nonce": "same"})
    assert [each.pings for each in quiet.discord.posts] == [["everyone", quiet.ana]] * 2
