import pytest

from flowcharts.mermaid import parse


def read(body):
    return parse(f"flowchart TD\n{body}\n")


def clean(body):
    loaded = read(body)
    assert loaded.problems == ()
    return loaded.study


def arrows(graph):
    return " ".join(f"{edge.source}>{edge.label}>{edge.target}" for edge in graph.edges)


SHAPES = {
    "[t]": "square", "(t)": "round", "{t}": "diamond", "((t))": "circle", "([t])": "stadium",
    "[[t]]": "subroutine", "[(t)]": "cylinder", ">t]": "odd", "{{t}}": "hexagon",
    "[/t/]": "lean_right", "[\\t\\]": "lean_left", "[/t\\]": "trapezoid", "(-t-)": "ellipse",
    "[\\t/]": "inv_trapezoid", "(((t)))": "doublecircle", "[t]:::red": "square",
    '@{ shape: decision, label: "t" }': "diamond", "@{\n shape: doc\n label: t\n}": "doc",
}  # fmt: skip


@pytest.mark.parametrize(("written", "shape"), SHAPES.items())
def test_shapes(written, shape):
    (node,) = clean(f"A{written}").nodes
    assert (node.text, node.shape, node.line) == ("t", shape, 2)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('"a (b) [c]"', "a (b) [c]"),
        ("a<br/>b\\nc", "a\nb\nc"),
        ("#quot;a#quot; &amp; #9829;", '"a" & ♥'),
        ("fa:fa-car <b>Go</b>   now", "Go now"),
        ('"`**a** _b_ c_d_e`"', "a b c_d_e"),
        ('"""a\nb"""', "a\nb"),
        ("a<br / >b<BR clear=all>c", "a\nb\nc"),
        ("&lt 5", "< 5"),
        ("< 5; 50%", "< 5; 50%"),
    ],
)
def test_text_is_what_a_reader_sees(written, text):
    assert clean(f"A[{written}]").nodes[0].text == text


@pytest.mark.parametrize(
    ("written", "label", "stroke", "arrow"),
    [
        ("---->", "", "normal", "arrow_point"),
        ("---|a|", "a", "normal", "arrow_open"),
        ("-- 1-2 -->", "1-2", "normal", "arrow_point"),
        ('== "a=b" ==>', "a=b", "thick", "arrow_point"),
        ("-. a .->", "a", "dotted", "arrow_point"),
        ("<-->", "", "normal", "double_arrow_point"),
        ("e1@--x", "", "normal", "arrow_cross"),
        ("~~~", "", "invisible", "arrow_open"),
    ],
)
def test_links(written, label, stroke, arrow):
    (edge,) = clean(f"A {written} B").edges
    assert (edge.label, edge.stroke, edge.arrow) == (label, stroke, arrow)


def test_chains_and_groups_expand_and_styling_is_passed_over():
    graph = clean("A & B --> C-->D;\n%% a\nstyle A fill:#f00;\nclass A x\naccTitle: t")
    assert arrows(graph) == "A>>C B>>C C>>D"


def test_only_web_addresses_are_kept():
    graph = clean(
        'A --> B --> C["<a href="https://e.test/c">c</a>"]\n'
        'click A href "https://e.test/a" _blank\nclick B "javascript:go()"'
    )
    assert [node.link for node in graph.nodes] == ["https://e.test/a", None, "https://e.test/c"]


def test_subgraphs_nest_and_are_not_nodes():
    graph = clean("A --> s\nsubgraph s [Outer]\nB\nsubgraph Two words\nC --> s\nend\nend")
    assert [node.id for node in graph.nodes] == ["A", "B", "C"]
    assert [(it.id, it.title, it.members) for it in graph.subgraphs] == [
        ("subGraph0", "Two words", ("C",)),
        ("s", "Outer", ("B", "subGraph0")),
    ]


@pytest.mark.parametrize(
    ("body", "read_as", "cause"),
    [
        ("Q--no-->B", "Q>n>B", "-->|no|"),
        ("Q--other-->D", "Q>>ther ther>>D", 'node "ther"'),
        ("o{Pets?}\no-->cat", "o>>cat", 'called "o"'),
        ("Q -->|a (b)| B", "Q>a (b)>B", "will not draw"),
        ("Q -->|“a”| B", "Q>a>B", "curly"),
        ("Q --> B %% note", "Q>>B", "line of its own"),
        ("x-->B", "x>>B", "touches an arrow"),
        ("style A fill:rgb(1,2,3)", "", "bracket"),
        ("Q [text] --> B", "Q>>B", "space"),
        ("Q -->|<limit| B", "Q>>B", "HTML"),
        ("Q -->\nA --> B", "Q>>A A>>B", "no node after it"),
    ],
)
def test_a_trap_or_a_plain_intent_runs_with_a_warning(body, read_as, cause):
    loaded = read(body)
    assert (arrows(loaded.study), loaded.problems[0].line) == (read_as, 2)
    assert cause in loaded.problems[0].message


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("class A, B urgent", "a space or a sign too many"),
        ("class A urgent ", "ends in a space"),
        ("class A end", "own words"),
        ("classDef end fill:#fff", "own words"),
        ("A:::end", "own words"),
        ("classDef k fill:#f96;;", "after a colour"),
        ("linkStyle 0 stroke:#f96;", "after a colour"),
        ('classDef k font-family:"Arial"', 'has " in it'),
        ("style A fill=#fff", "has = in it"),
        ("linkStyle 1 stroke:red", "no arrow 1"),
        ("linkStyle 0, 0 stroke:red", "no list of arrows"),
        ('click A "https://e.test" ', "ends in a space"),
        ('click A "https://e.test" blank', "out of place"),
        ("subgraph s [One] A\nend", "goes on after the title"),
        ("subgraph s direction TB\nend", "line of its own"),
    ],
)
def test_styling_that_mermaid_refuses_runs_with_a_warning(statement, cause):
    loaded = read(f"A --> B\n{statement}")
    (problem,) = loaded.problems
    assert (arrows(loaded.study), problem.line) == ("A>>B", 3)
    assert cause in problem.message
    assert "will not draw" in problem.message


@pytest.mark.parametrize(
    "statement",
    [
        "linkStyle 0 interpolate basis stroke:red",
        "linkStyle default stroke:red;",
        "classDef endNode font-style:italic, fill: #fff;",
        'click A call go(1) "Tip"',
        'click A href "https://e.test" "Tip" _top;',
    ],
)
def test_sound_styling_passes_in_silence(statement):
    assert arrows(clean(f"A --> B\n{statement}")) == "A>>B"


@pytest.mark.parametrize("address", ["https://e.test", "'https://e.test'", "“https://e.test”"])
def test_an_address_without_its_double_quotes_is_kept_with_a_warning(address):
    loaded = read(f"A\nclick A {address}")
    assert loaded.study.nodes[0].link == "https://e.test"
    assert 'click A "https://example.com"' in loaded.problems[0].message


ERRORS = {
    "not an arrow": "A -> B",
    "A web page": "A --&gt; B",
    "own words": "A --> end",
    "not closed": "A[Hi --> B[There]",
    "a quote": 'A["Hi] --> B["There"]',
    "leads nowhere": "A -->|Yes|",
    "no arrow between": "Say hello --> B",
    "closes no subgraph": "end",
    'line "end"': "subgraph s\nA",
    '"diamond"': "A@{ shape: diamnod }",
    "5,000 nodes": ";".join(f"n{n}" for n in range(5001)),
    "20,000 arrows": " --> ".join([" & ".join(f"n{n}" for n in range(142))] * 2),
    "50 deep": "subgraph s;" * 51,
}


@pytest.mark.parametrize("cause", ERRORS)
def test_an_error_names_the_real_line_and_the_cause(cause):
    loaded = parse(f"%%{{init: {{}}}}%%\ngraph LR\n%% note\n{ERRORS[cause]}\n", first_line=10)
    assert (loaded.study, loaded.errors[0].line) == (None, 13)
    assert cause in loaded.errors[0].message


def test_one_long_chain_at_the_limit_is_read():
    assert len(clean("-->".join(f"n{n}" for n in range(5000))).edges) == 4999
