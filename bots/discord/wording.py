"""This package's sentences."""

from agents.sentences import Sentences

say = Sentences("bots.discord")
