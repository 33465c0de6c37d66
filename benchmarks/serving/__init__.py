"""Whole `hearout serve` processes, measured through a loopback Slack."""
