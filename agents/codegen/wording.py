"""This package's sentences."""

from agents.sentences import Sentences

say = Sentences("agents.codegen")


def count(number: int, thing: str) -> str:
    return say(f"{'one' if number == 1 else 'many'}.{thing}", number=number)
