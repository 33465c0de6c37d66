"""How an operator watches `serve`."""

from enum import StrEnum

from pydantic import BaseModel, Field

DEFAULT_PORT = 9464


class LogFormat(StrEnum):
    AUTO = "auto"
    JSON = "json"
    TEXT = "text"


class MonitoringSettings(BaseModel, frozen=True):
    host: str = Field(
        "127.0.0.1",
        alias="HEAROUT_METRICS_HOST",
        description="The address on which serve answers /healthz, /readyz and /metrics.",
    )
    port: int | None = Field(
        None,
        ge=0,
        le=65535,
        alias="HEAROUT_METRICS_PORT",
        description=f"Their port, or 0 for any. Default: {DEFAULT_PORT}, or any if that is busy.",
    )
    log_format: LogFormat = Field(
        LogFormat.AUTO,
        alias="HEAROUT_LOG_FORMAT",
        description="How serve logs: json, text, or auto, which is text only on a terminal.",
    )
