import pytest

from flowcharts import picture, renderer
from flowcharts.mermaid import parse


def graph(body):
    return parse(f"flowchart TD\n{body}").study


def test_a_path_changes_the_picture():
    chart = graph("A{Ready?} -->|Yes| B\nA -->|No| C")
    plain = picture.draw(chart)
    assert plain.startswith(b"\x89PNG")
    assert picture.draw(chart, path=["A", "B"]) != plain


def test_the_renderer_is_given_no_file_address_or_markup():
    chart = graph('A@{ img: "logo.png" } --> B["#lt;img#gt;"]\nclick B "https://e.test"')
    source = picture.source(chart)
    assert not any(text in source for text in ("logo.png", "e.test", "<img"))


def test_a_large_chart_is_refused():
    with pytest.raises(picture.CannotDraw, match="too large"):
        picture.draw(graph("-->".join(f"n{n}" for n in range(201))))


@pytest.mark.parametrize(
    ("program", "seconds", "said"),
    [("import os; os._exit(139)", 15, "failed"), ("while True: pass", 0.2, "not drawn in")],
)
def test_a_renderer_that_dies_or_hangs_costs_one_picture(
    monkeypatch, tmp_path, program, seconds, said
):
    (tmp_path / "broken.py").write_text(program)
    monkeypatch.setattr(renderer, "__file__", str(tmp_path / "broken.py"))
    monkeypatch.setattr(picture, "MAX_SECONDS", seconds)
    with pytest.raises(picture.CannotDraw, match=said):
        picture.draw(graph("A --> B"))
