"""Writes a `Graph` as Mermaid that reads back as the same graph, line numbers aside."""

from collections.abc import Iterator, Mapping

from flowcharts.graph import Edge, Graph, Node, Stroke, Subgraph
from flowcharts.mermaid.labels import write_label
from flowcharts.mermaid.links import HEADS, TAILS
from flowcharts.mermaid.shapes import BRACKETS

_INDENT = "    "
_HEAD_OF = {arrow: head for head, arrow in HEADS.items()}
_WITH_HEAD = {Stroke.NORMAL: "--", Stroke.THICK: "==", Stroke.DOTTED: "-.-"}
_WITHOUT_HEAD = {Stroke.NORMAL: "---", Stroke.THICK: "===", Stroke.DOTTED: "-.-"}
# These are ids before a bracket, and keywords before a space.
_ONLY_WITH_BRACKETS = frozenset({"call", "click", "href"})


def write(graph: Graph) -> str:
    lines = [_node(node) for node in graph.nodes]
    spelled = {node.id: _node(node) for node in graph.nodes if node.id in _ONLY_WITH_BRACKETS}
    subgraphs = {subgraph.id: subgraph for subgraph in graph.subgraphs}
    inner = {member for subgraph in graph.subgraphs for member in subgraph.members}
    for subgraph in graph.subgraphs:
        if subgraph.id not in inner:
            lines += _subgraph(subgraph, subgraphs, spelled)
    for edge in graph.edges:
        source, target = (spelled.get(end, end) for end in (edge.source, edge.target))
        lines.append(f"{source} {_link(edge)} {target}")
    lines += [f'click {node.id} "{node.link}"' for node in graph.nodes if node.link]
    return f"flowchart {graph.direction}\n" + "".join(f"{_INDENT}{line}\n" for line in lines)


def _node(node: Node) -> str:
    if brackets := BRACKETS.get(node.shape):
        return f"{node.id}{brackets.opener}{write_label(node.text)}{brackets.closer}"
    return f"{node.id}[{write_label(node.text)}]@{{ shape: {node.shape} }}"


def _subgraph(
    subgraph: Subgraph, subgraphs: Mapping[str, Subgraph], spelled: Mapping[str, str]
) -> Iterator[str]:
    name = subgraph.id if subgraph.id.isidentifier() else f'"{subgraph.id}"'
    yield f"subgraph {name}[{write_label(subgraph.title)}]"
    for member in subgraph.members:
        if member in subgraphs:
            yield from (_INDENT + line for line in _subgraph(subgraphs[member], subgraphs, spelled))
        else:
            yield _INDENT + spelled.get(member, member)
    yield "end"


def _link(edge: Edge) -> str:
    head = _HEAD_OF.get(edge.arrow.removeprefix("double_"))
    if edge.stroke is Stroke.INVISIBLE:
        arrow = "~~~"
    elif head is None:
        arrow = _WITHOUT_HEAD[edge.stroke]
    else:
        tail = TAILS[head] if edge.arrow.startswith("double_") else ""
        arrow = f"{tail}{_WITH_HEAD[edge.stroke]}{head}"
    return f"{arrow}|{write_label(edge.label)}|" if edge.label else arrow
