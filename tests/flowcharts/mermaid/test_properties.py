from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from flowcharts.chartfile import read_chart
from flowcharts.graph import Edge, Graph, Node, Stroke, Subgraph
from flowcharts.mermaid import parse, write
from flowcharts.mermaid.shapes import BRACKETS

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
PIECES = [
    *'AoxB \n"`[](){}|<>&;:#@-=.~/\\“”*_', "-->", "%%", "@{", "\nend\n", "\nsubgraph ", "fa:fa-a",
    "<br>", "#35;", "&lt;", "\\n", "```mermaid\n", "---\n",
]  # fmt: skip
soup = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
texts = soup.map(
    lambda text: "\n".join(" ".join(it.split()) for it in text.split("\n") if it.strip())
)
IDS = ["A", "b-1", "o", "x", "7", "é", "call"]
ends = st.sampled_from([*IDS, "outer"])
heads = st.sampled_from(["arrow_open", "arrow_point", "arrow_cross", "double_arrow_circle"])
strokes = st.sampled_from([Stroke.NORMAL, Stroke.THICK, Stroke.DOTTED])


@st.composite
def graphs(draw):
    shapes, links = st.sampled_from([*BRACKETS, "doc"]), st.sampled_from([None, "http://e.test/;"])
    nodes = tuple(Node(name, draw(texts), 0, draw(shapes), draw(links)) for name in IDS)
    edges = draw(
        st.lists(st.builds(Edge, ends, ends, texts, st.just(0), strokes, heads), max_size=4)
    )
    inner = Subgraph("inner", draw(texts), ("o", "call"), 0)
    return Graph(nodes, tuple(edges), (inner, Subgraph("outer", "", ("A", "inner"), 0)), "LR")


def without_lines(graph):
    parts = (graph.nodes, graph.edges, graph.subgraphs)
    return Graph(*(tuple(replace(it, line=0) for it in part) for part in parts), graph.direction)


@settings(seeded, max_examples=60)
@given(graphs())
def test_a_written_graph_reads_back_the_same(graph):
    assert without_lines(parse(write(graph)).study) == graph


@seeded
@given(st.sampled_from(["", "A[", "A -->|", "A --", "subgraph ", "A@{"]), soup | st.text())
def test_any_text_gives_a_graph_or_an_error(start, rest):
    loaded = parse(f"flowchart TD\n{start}{rest}")
    assert (loaded.study is None) == bool(loaded.errors)


@seeded
@given(st.binary() | soup.map(str.encode))
def test_any_file_gives_a_graph_or_an_error(data):
    chart = read_chart(data)
    assert (chart.graph is None) == any(problem.level == "error" for problem in chart.problems)
