"""The Discord adapter."""

PLATFORM = "discord"
