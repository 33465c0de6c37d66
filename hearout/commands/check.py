"""`hearout check`: what is wrong with a chart or a file of goals, and how Hearout reads it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from flowcharts.graph import Graph
    from flowcharts.outline import Reading
    from flowcharts.questionnaire import Questionnaire
    from goals.goal_set import GoalSet
    from studyfiles.problems import Loaded

    Study = Questionnaire | tuple[GoalSet, ...]

_WIDEST_ID = 24
_WIDEST_TEXT = 60
_MOST_OPTIONS = 8
_READ_AT_MOST = 16 * 2**20
"""Far past the limit on a chart, which is refused with its own message."""


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Charts (.md, .mmd) or goals (.json, .yaml)."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a file.")] = False,
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw the chart to this file.")
    ] = None,
) -> None:
    """Finds the problems in charts and goal files, and shows how each is read."""
    if picture and len(files) > 1:
        raise typer.BadParameter("It draws one chart. Give one file.", param_hint="--picture")
    if picture and _holds_goals(files[0]):
        raise typer.BadParameter(
            "It draws a chart, and this file holds goals.", param_hint="--picture"
        )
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


def _holds_goals(file: str) -> bool:
    if (suffix := Path(file).suffix.lower()) in (".md", ".mmd"):  # Spares a chart the import.
        return False
    from goals.load import SUFFIXES

    return suffix in SUFFIXES


def _read(file: str) -> "tuple[Graph | None, Loaded[Study]]":
    from studyfiles.problems import Level, Loaded, Problem

    try:
        with Path(file).open("rb") as stream:
            data = stream.read(_READ_AT_MOST)
    except OSError as error:
        message = f"This cannot be read: {error.strerror}. Give the path of a study's file."
        return None, Loaded(None, (Problem(Level.ERROR, 1, message),))
    if _holds_goals(file):
        from goals.load import load

        return None, load(data, Path(file).name)
    from flowcharts.chartfile import read_chart
    from flowcharts.load import load_chart

    chart = read_chart(data)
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


def _as_json(file: str, graph: "Graph | None", loaded: "Loaded[Study]") -> dict[str, Any]:
    from flowcharts.graph import Stroke
    from flowcharts.outline import outline

    study = loaded.study
    chart, sets = (None, study) if isinstance(study, tuple) else (study, ())
    length = chart.lengths[chart.start] if chart else None
    return {
        "file": file,
        "parsed": graph is not None or bool(sets),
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
        "goals": [{"key": each.key, "title": each.title, "topics": each.topics} for each in sets],
    }


def _as_text(file: str, loaded: "Loaded[Study]") -> list[str]:
    problems = [problem.describe(file) for problem in loaded.problems]
    if (study := loaded.study) is None:
        return problems
    lines = _goal_lines(file, study) if isinstance(study, tuple) else _chart_lines(file, study)
    return [*lines, *(problems or ["No problems."])]


def _goal_lines(file: str, sets: "tuple[GoalSet, ...]") -> list[str]:
    lines = []
    for each in sets:
        topics = [f"  {number}. {topic}" for number, topic in enumerate(each.topics, 1)]
        keywords = [f"Keywords: {', '.join(each.keywords)}"] if each.keywords else []
        longest = f"Longest interview: {_questions(each.most_questions)}."
        lines += [f"{file}: {each.title}", "", *topics, "", *keywords, longest, ""]
    return lines if len(sets) > 1 else lines[:-1]


def _chart_lines(file: str, chart: "Questionnaire") -> list[str]:
    from flowcharts.outline import outline

    readings = outline(chart)
    width = min(_WIDEST_ID, max(len(reading.node) for reading in readings))
    rows = [row for reading in readings for row in _rows(chart, reading, width)]
    return [f"{file}: {chart.title}", "", *rows, "", _lengths(chart)]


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
    repeats = ", not counting repeats" if length.loops else ""
    return f"Shortest path: {_questions(length.shortest)}. Longest path: {length.longest}{repeats}."


def _questions(count: int) -> str:
    return "1 question" if count == 1 else f"{count} questions"


def _printable(line: str) -> str:
    """A chart's text must not steer the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
