"""The sentences of `init` and `doctor`."""

from agents.sentences import Sentences

say = Sentences("hearout.setup")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {say(f'nouns.{noun}' if number == 1 else f'plurals.{noun}')}"
