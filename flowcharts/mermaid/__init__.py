"""Mermaid's flowchart language, read into a `Graph` and written back from one.

The parser reads a chart as Mermaid 11 does, oddities included, so that the interview follows the
picture that its author sees. Where Mermaid would surprise the author, it warns. Where Mermaid
would refuse a chart whose meaning is plain, it reads the chart and warns that it will not draw.
"""

from flowcharts.mermaid.statements import is_flowchart, parse
from flowcharts.mermaid.writer import write

__all__ = ["is_flowchart", "parse", "write"]
