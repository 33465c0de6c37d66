import json

import pytest

from flowcharts.chartfile import read_chart


@pytest.mark.parametrize("name", ["syntax", "wild", "pitfalls"])
def test_public_charts_are_read_as_mermaid_reads_them(corpora, name):
    records = (corpora / "mermaid" / f"{name}.jsonl").read_bytes().splitlines()
    assert records
    for record in map(json.loads, records):
        chart, expected = read_chart(record["text"].encode()), record["expected"]
        if not expected["valid"]:
            assert chart.problems, record["name"]
            continue
        assert chart.graph, record["name"]
        assert [(node.id, node.text) for node in chart.graph.nodes] == [
            (node["id"], node["text"]) for node in expected["nodes"]
        ]
        assert [(e.source, e.target, e.label, e.stroke, e.arrow) for e in chart.graph.edges] == [
            (e["from"], e["to"], e["label"], e["stroke"], e["arrow"]) for e in expected["edges"]
        ]
