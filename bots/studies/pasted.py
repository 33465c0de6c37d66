"""Recognises a chart or a set of goals in a message."""

import re

from agents.pipeline import File

_CHART = re.compile(
    r"^[ \t]*(```|~~~)?(mermaid\s+)?(flowchart|graph)[ \t]+(TD|TB|BT|LR|RL)\b",
    re.IGNORECASE | re.MULTILINE,
)
_FENCED = re.compile(r"```(?:mermaid|json|ya?ml|md|markdown)?\s*\n?(.*?)\s*```", re.DOTALL)
_GOALS = re.compile(r'"topics?"\s*:|^(topics|goals):', re.MULTILINE)


def file_in(text: str) -> File | None:
    """Chat clients put pasted text in a code block, with its frontmatter inside or above it."""
    whole = _FENCED.fullmatch(text.strip())
    body = whole[1] if whole and "```" not in whole[1] else text
    if _CHART.search(body):
        labelled = _FENCED.sub(lambda block: f"\n```mermaid\n{block[1]}\n```\n", body, count=1)
        return File("pasted.md", labelled.lstrip("\n").encode())
    if _GOALS.search(body):
        return File(
            "pasted.json" if body.lstrip().startswith(("{", "[")) else "pasted.yaml", body.encode()
        )
    return None
