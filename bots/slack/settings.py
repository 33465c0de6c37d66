"""The settings that connect Hearout to Slack."""

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr


class SlackSettings(BaseModel):
    model_config = ConfigDict(frozen=True, populate_by_name=True, str_strip_whitespace=True)

    bot_token: SecretStr | None = Field(
        default=None,
        alias="SLACK_BOT_TOKEN",
        description="The Slack app's Bot User OAuth Token, which starts with xoxb-.",
    )
    app_token: SecretStr | None = Field(
        default=None,
        alias="SLACK_APP_TOKEN",
        description="An app-level token for Socket Mode, which starts with xapp-.",
    )
    signing_secret: SecretStr | None = Field(
        default=None,
        alias="SLACK_SIGNING_SECRET",
        description="The Slack app's Signing Secret, for HTTP mode when there is no app token.",
    )
    api_url: HttpUrl = Field(
        default=HttpUrl("https://slack.com/api/"),
        alias="SLACK_API_URL",
        description="The address of Slack's Web API, such as https://slack-gov.com/api/.",
    )
    http_host: str = Field(
        default="127.0.0.1",
        alias="SLACK_HTTP_HOST",
        description="The address that HTTP mode listens on, such as 0.0.0.0 in a container.",
    )
    http_port: int = Field(
        default=3000,
        ge=1,
        le=65535,
        alias="SLACK_HTTP_PORT",
        description="The port that HTTP mode listens on, from 1 to 65535.",
    )

    @property
    def configured(self) -> bool:
        """Half a setup counts, so that starting says what is missing."""
        return any((self.bot_token, self.app_token, self.signing_secret))


def revealed(secret: SecretStr | None) -> str:
    return secret.get_secret_value().strip() if secret else ""
