"""The command line's settings. Their reader is lower down, where `adk web` reaches it too."""

from studyfiles.environment import ENV_FILE, BadSetting, environment, read

__all__ = ["ENV_FILE", "BadSetting", "environment", "read"]
