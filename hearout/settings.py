"""Fills each layer's settings from the environment and `.env`."""

import io
import os
from pathlib import Path
from typing import TypeVar

from dotenv import dotenv_values
from pydantic import BaseModel, ValidationError

SettingsT = TypeVar("SettingsT", bound=BaseModel)


class BadSetting(Exception):
    """The message names the setting, the cause and the fix."""


def read(model: type[SettingsT]) -> SettingsT:
    """Each field's alias is the name of its variable, and its description says what it takes."""
    try:
        return model.model_validate(environment())
    except ValidationError as error:
        raise BadSetting("\n".join(e["msg"] for e in error.errors())) from None


def environment() -> dict[str, str]:
    file = Path(".env")
    saved = dotenv_values(stream=io.StringIO(file.read_text())) if file.is_file() else {}
    return {name: value for name, value in {**saved, **os.environ}.items() if value}
