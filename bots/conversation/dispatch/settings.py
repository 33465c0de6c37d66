from pydantic import BaseModel, Field


class DispatchSettings(BaseModel, frozen=True):
    flood_limit: int = Field(
        30,
        ge=0,
        alias="HEAROUT_FLOOD_LIMIT",
        description="How many of one person's messages may await a reply, or 0 for no limit.",
    )
