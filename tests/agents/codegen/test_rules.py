"""The parts that decide, with no model and no sandbox."""

import pytest

from agents.codegen.decisions import changed_and_dropped
from agents.codegen.drafts import bound_to, source_in
from agents.codegen.examples import examples_in
from agents.codegen.limits import objection
from agents.codegen.smalltalk import is_small_talk


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("write fizzbuzz in JavaScript", "JavaScript"),
        ("a binary search in C++, please", "C++"),
        ("reverse a string in Go", "Go"),
        ("linked list in C", "C"),
        ("In Rust, sort a list", "Rust"),
        ("write a bash script that renames files", "bash"),
        ("a Java class for a bank account", "Java"),
        ("write me a SQL query to find duplicates", "SQL"),
        ("a rust function that reverses a string", "rust"),
        ("Rust hello world", "Rust"),
        ("fizzbuzz in typescript with tests", "typescript"),
        ("quicksort in Haskell using recursion", "Haskell"),
        ("port this to Kotlin", "Kotlin"),
        ("convert this Python function to JavaScript", "JavaScript"),
        ("fix this\n```js\nlet a = 1\n```", "js"),
        ("read a CSV with pandas", "pandas"),
        ("use requests to download a page", "requests"),
        ("a Flask app with one route", "Flask"),
        ("use the arrow library for dates", "arrow"),
        ("speed this up\n```python\nimport numpy as np\n```", "numpy"),
        ("a tkinter calculator in Python", "tkinter"),
    ],
)
def test_other_languages_and_libraries_are_named(text, named):
    assert f" {named}" in objection(text)


@pytest.mark.parametrize(
    "text",
    [
        "sum the even numbers in a list",
        "convert this JavaScript function to Python",
        "translate to Python:\n```js\nlet a = 1\n```",
        "count the lines in JavaScript files",
        "convert a temperature in C to F",
        "find the items of A that are in B but not in C",
        "score a game of Go",
        "multiply matrices without numpy",
        "a rate limiter with requests per second",
        "count the pandas in a zoo",
        "use the csv module to read a file",
        "a function that builds a SQL query from a dict",
        "import contacts from a vCard",
        "rewrite this without numpy\nimport numpy as np",
        "fix this\nimport re\nfrom collections import Counter",
    ],
)
def test_python_requests_are_not_turned_away(text):
    assert objection(text) is None


def test_a_request_that_is_too_long_is_refused_whole():
    assert "12,001 characters" in objection("x" * 12_001)


@pytest.mark.parametrize(
    "text",
    [
        "thanks!",
        "Thank you so much 🙏",
        ":+1:",
        "ok",
        "perfect, that's exactly what I needed",
        "lol",
    ],
)
def test_small_talk(text):
    assert is_small_talk(text)


@pytest.mark.parametrize(
    "text",
    [
        "also handle negative numbers",
        "thanks! now floats too",
        "great but it should return a list",
        "that doesn't work",
        "it never works",
        "try again",
        "nice, type hints?",
        "负数也要处理",
    ],
)
def test_requests_for_a_change(text):
    assert not is_small_talk(text)


def test_the_file_is_found_among_a_replys_blocks():
    code, tests = "def f():\n    return '```'\n", "def test_f():\n    assert f() and f() and f()\n"
    reply = f"Save as ../x.py:\n```python\n{code}```\nand\n```\n{tests}```\n```sh\npytest\n```"
    assert source_in(reply, tests=False) == code
    assert source_in(reply, tests=True) == tests
    assert source_in(code, tests=False) == code
    assert source_in(f"<test_main>\n{tests}</test_main>", tests=True) == tests


def test_tests_cannot_bring_their_own_copy_of_the_code():
    tests = "def f():\n    return 1\ndef test_f():\n    assert f() == 1\n"
    bound = bound_to(tests, "def f():\n    return 2\n", [])
    assert bound == "from main import f\n\n\ndef test_f():\n    assert f() == 1\n"


def test_the_persons_examples_are_put_back_as_they_gave_them():
    request = "def f(x):\n>>> f(1)\n0.5\nf('a') ➞ [1]\nf(n) == 2\nprint(1) == 1\nf(2) is big"
    examples = examples_in(request, "")
    assert [(e.call, e.expected) for e in examples] == [
        ("f(1)", "pytest.approx(0.5)"),
        ("f('a')", "[1]"),
    ]
    bound = bound_to("", "def f(x): pass", examples)
    assert bound_to(bound.replace("0.5", "9"), "def f(x): pass", examples) == bound


def test_a_change_to_a_tests_table_counts_and_one_to_its_layout_does_not():
    before = "CASES = [1]\ndef test_a(): assert CASES\ndef test_b(): assert f('x')"
    between = f"{before}\ndef test_c(): assert 0"
    after = 'CASES = [2]\ndef test_a(): assert CASES\ndef test_b():\n  assert f("x")  # same'
    assert changed_and_dropped([before, between, after]) == (["test_a"], ["test_c"])
