from pydantic import BaseModel, Field


class DatabaseSettings(BaseModel, frozen=True):
    url: str = Field(
        "sqlite:///.hearout/hearout.db",
        alias="HEAROUT_DATABASE_URL",
        description=(
            "Where everything is stored, as sqlite:///PATH or "
            "postgresql://USER:PASSWORD@HOST/DATABASE."
        ),
        repr=False,
    )
