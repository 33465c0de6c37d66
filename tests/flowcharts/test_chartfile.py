import pytest

from flowcharts.chartfile import read_chart
from flowcharts.front import Front, QuestionSettings

CHART = 'flowchart TD\n  Q["Café?"] --> D\n'
FENCED = f"```mermaid\n{CHART}```\n"


def read(text):
    return read_chart(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        CHART,
        f"# Flowchart\n\n```python\nx\n```\n{FENCED}More prose.",
        f"Flowchart for new staff\n\n{CHART}",
        FENCED.replace("```", "~~~"),
        FENCED.replace("```", ":::"),
        FENCED.replace("mermaid", ""),
        FENCED.removesuffix("```\n"),
        "".join(f"> {line}\n" for line in FENCED.splitlines()),
        "".join(f"\t{line}\r\n" for line in FENCED.splitlines()),
        FENCED.replace(" ", "\xa0"),
        FENCED.replace("flowchart TD", "Flowchart td"),
        FENCED.replace('"Café?"', "“Café?”"),
        f"```mermaid\npie\n```\n{FENCED}",
    ],
)
def test_a_chart_is_found_however_it_was_saved(text):
    chart = read(text)
    line = text[: text.index("Q[")].count("\n") + 1
    assert [(node.text, node.line) for node in chart.graph.nodes] == [("Café?", line), ("D", line)]
    assert chart.front == Front()


def test_the_first_of_several_charts_is_used_unless_another_is_picked():
    both = FENCED + FENCED.replace("Q[", "R[")
    assert "2 flowcharts" in read(both).problems[0].message
    assert read(both).graph.nodes[0].id == "Q"
    assert read(f"---\nchart: 2\n---\n{both}").graph.nodes[0].id == "R"


def test_the_outer_frontmatter_wins():
    chart = read(
        "---\ntitle: No\nquestions:\n  Q: {type: date, min: 2026-01-31, probe: 2}\n---\n"
        f"```mermaid\n---\ntitle: Inner\nstart: Q\nconfig:\n  theme: dark\n---\n{CHART}```"
    )
    front = chart.front
    assert (front.title, front.start, front.start_line, chart.problems) == ("No", "Q", 9, ())
    assert front.questions == {"Q": QuestionSettings("date", min="2026-01-31", probe=2, line=4)}


def test_frontmatter_below_a_heading_still_counts():
    assert read(f"# Intake\n---\nprivate: true\n---\n{FENCED}").front.settings.private


@pytest.mark.parametrize(
    ("top", "line", "cause"),
    [
        ("---\nchart: 2\n---", 2, "from 1 to 1"),
        ("---\nprivate: true", 1, "not closed"),
        ("private: true", 1, "no effect here"),
        ("---\nquestions:\n  Q: {type: nubmer}\n---", 3, '"number"'),
        ("---\nquestions:\n  Q: {min: 5, max: 1}\n---", 3, "Swap"),
        ("---\nquestions:\n  Q: {min: 03/04/2026}\n---", 3, "2026-03-31"),
        pytest.param("x" * 2**20, 1, "1 MB", id="too large"),
    ],
)
def test_a_bad_file_is_refused_with_the_line_and_cause(top, line, cause):
    chart = read(f"{top}\n{FENCED}")
    assert (chart.graph, chart.problems[0].line) == (None, line)
    assert cause in chart.problems[0].message


@pytest.mark.parametrize(
    "text", ['<pre class="mermaid">\ngraph TD\nA --> B\n</pre>\nMore.', "graph TD\n\u200eA --> B"]
)
def test_a_chart_copied_from_a_web_page(text):
    assert [node.id for node in read_chart(text.encode()).graph.nodes] == ["A", "B"]
