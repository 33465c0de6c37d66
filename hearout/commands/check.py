"""`hearout check`: what is wrong with a chart, and how Hearout reads it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from flowcharts.graph import Graph
    from flowcharts.outline import Reading
    from flowcharts.questionnaire import Questionnaire
    from studyfiles.problems import Loaded

_WIDEST_ID = 24
_WIDEST_TEXT = 60
_MOST_OPTIONS = 8
_READ_AT_MOST = 16 * 2**20
"""Far past the limit on a chart, which is refused with its own message."""


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Charts: .md or .mmd.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a file.")] = False,
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw the chart to this file.")
    ] = None,
) -> None:
    """Finds the problems in charts, and shows how each node is read."""
    if picture and len(files) > 1:
        raise typer.BadParameter("It draws one chart. Give one file.", param_hint="--picture")
    failed = False
    for position, file in enumerate(files):
        graph, loaded = _read(file)
        if as_json:
            typer.echo(json.dumps(_as_json(file, graph, loaded)))
        else:
            typer.echo("\n" * bool(position) + "\n".join(map(_printable, _as_text(file, loaded))))
        failed |= bool(loaded.errors)
        if picture and graph:
            failed |= not _draw(graph, picture)
    if failed:
        raise typer.Exit(1)


def _read(file: str) -> "tuple[Graph | None, Loaded[Questionnaire]]":
    from flowcharts.chartfile import read_chart
    from flowcharts.load import load_chart
    from studyfiles.problems import Level, Loaded, Problem

    try:
        with Path(file).open("rb") as stream:
            chart = read_chart(stream.read(_READ_AT_MOST))
    except OSError as error:
        message = f"This cannot be read: {error.strerror}. Give the path of a .md or .mmd file."
        return None, Loaded(None, (Problem(Level.ERROR, 1, message),))
    return chart.graph, load_chart(chart)


def _draw(graph: "Graph", out: Path) -> bool:
    from flowcharts.picture import CannotDraw, draw

    try:
        out.write_bytes(draw(graph))
    except CannotDraw as error:
        typer.echo(f"{out}: error: {error}", err=True)
    except OSError as error:
        typer.echo(f"{out}: error: This cannot be written: {error.strerror}.", err=True)
    else:
        typer.echo(f"Drew {out}.", err=True)
        return True
    return False


def _as_json(file: str, graph: "Graph | None", loaded: "Loaded[Questionnaire]") -> dict[str, Any]:
    from flowcharts.graph import Stroke
    from flowcharts.outline import outline

    chart = loaded.study
    length = chart.lengths[chart.start] if chart else None
    return {
        "file": file,
        "parsed": graph is not None,
        "nodes": [{"id": node.id, "text": node.text} for node in (graph.nodes if graph else ())],
        "edges": [
            {"from": edge.source, "to": edge.target, "label": edge.label}
            for edge in (graph.edges if graph else ())
            if edge.stroke is not Stroke.INVISIBLE
        ],
        "problems": [
            {"level": problem.level, "line": problem.line, "message": problem.message}
            for problem in loaded.problems
        ],
        "readings": [
            {"id": each.node, "role": each.role, "type": each.type, "options": each.options}
            for each in (outline(chart) if chart else ())
        ],
        "path": length
        and {"shortest": length.shortest, "longest": length.longest, "loops": length.loops},
    }


def _as_text(file: str, loaded: "Loaded[Questionnaire]") -> list[str]:
    from flowcharts.outline import outline

    problems = [problem.describe(file) for problem in loaded.problems]
    if (chart := loaded.study) is None:
        return problems
    readings = outline(chart)
    width = min(_WIDEST_ID, max(len(reading.node) for reading in readings))
    rows = [row for reading in readings for row in _rows(chart, reading, width)]
    verdict = problems or ["No problems."]
    return [f"{file}: {chart.title}", "", *rows, "", _lengths(chart), *verdict]


def _rows(chart: "Questionnaire", reading: "Reading", width: int) -> list[str]:
    text = " ".join(chart.stops[reading.node].text.split())
    text = text if len(text) <= _WIDEST_TEXT else f"{text[: _WIDEST_TEXT - 1]}…"
    marks = (reading.type, reading.optional and "optional", reading.is_end and "end")
    how = ", ".join([reading.role, *(mark for mark in marks if mark)])
    rows = [f"  {reading.node:<{width}}  {how:<21}  {text}".rstrip()]
    if options := reading.options:
        more = f" | and {len(options) - _MOST_OPTIONS} more" if options[_MOST_OPTIONS:] else ""
        rows.append(f"  {'':<{width}}  {'':<21}    {' | '.join(options[:_MOST_OPTIONS])}{more}")
    return rows


def _lengths(chart: "Questionnaire") -> str:
    length = chart.lengths[chart.start]
    if length.shortest is None:
        return "No path reaches an end."
    unit = "question" if length.shortest == 1 else "questions"
    repeats = ", not counting repeats" if length.loops else ""
    return f"Shortest path: {length.shortest} {unit}. Longest path: {length.longest}{repeats}."


def _printable(line: str) -> str:
    """A chart's text must not steer the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
