"""Connects the models that the settings name."""

from agents.model_settings import ModelSettings
from agents.model_tools import BadTools
from agents.models import Models
from studyfiles.environment import BadSetting, read


def configured_models() -> Models:
    try:
        return Models(read(ModelSettings))
    except BadTools as error:
        raise BadSetting(str(error)) from None
