"""Where Discord is, and who the bot is there."""

from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator
from pydantic_core import PydanticCustomError

API_URL = "https://discord.com/api/v10"
GATEWAY_URL = "wss://gateway.discord.gg/"


class DiscordSettings(BaseModel):
    model_config = ConfigDict(frozen=True, populate_by_name=True)

    token: SecretStr | None = Field(
        default=None,
        alias="DISCORD_TOKEN",
        description="The bot's token, from its Bot page in Discord's developer portal.",
    )
    api_url: str = Field(
        default=API_URL,
        alias="DISCORD_API_URL",
        description="Another address for Discord's REST API, such as a proxy's, ending in /v10.",
    )
    gateway_url: str = Field(
        default=GATEWAY_URL,
        alias="DISCORD_GATEWAY_URL",
        description="Another ws:// or wss:// address for Discord's gateway.",
    )

    @property
    def configured(self) -> bool:
        return self.token is not None

    @field_validator("api_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        return _checked("DISCORD_API_URL", url, ("http", "https"), API_URL).rstrip("/")

    @field_validator("gateway_url")
    @classmethod
    def _is_a_socket_address(cls, url: str) -> str:
        return _checked("DISCORD_GATEWAY_URL", url, ("ws", "wss"), GATEWAY_URL)


def _checked(variable: str, url: str, schemes: tuple[str, ...], example: str) -> str:
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in schemes and parts.hostname:
            return url.strip()
    except ValueError:
        pass
    raise PydanticCustomError(
        "address",
        "{variable} is not an address like {example}. Correct it, or remove it to use that one.",
        {"variable": variable, "example": example},
    )
