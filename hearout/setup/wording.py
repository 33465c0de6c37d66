"""The sentences of `init` and `doctor`."""

from agents.sentences import Sentences

say = Sentences("hearout.setup")
