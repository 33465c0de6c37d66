"""The examples in a request, such as `add(2, 3) == 5`. They become tests no model can change."""

import ast
import re
from dataclasses import dataclass

EXAMPLE_TEST = "test_your_example_"
_MOST_EXAMPLES = 10
_GIVES = r"(?:={1,3}>?|-+>|➞|→|#?\s*(?:should (?:return|be|give)|must (?:return|be|give)))"
_FORMS = (
    re.compile(r"^\s*>>> (\w+\(.*\))[ \t]*\n\s*(\S.*)$", re.M),
    re.compile(rf"^[\s>*-]*(?:assert )?(\w+\(.*?\))[ \t]*{_GIVES}[ \t]*(\S.*)$", re.M),
)


@dataclass(frozen=True)
class Example:
    function: str
    call: str
    expected: str

    def as_test(self, number: int) -> str:
        return f"def {EXAMPLE_TEST}{number}():\n    assert {self.call} == {self.expected}"


def examples_in(request: str, interface: str) -> list[Example]:
    """Only calls of a declared function with literal arguments and a literal result count."""
    declared = set(re.findall(r"\bdef (\w+)", request)) | set(re.findall(r"(\w+)\(", interface))
    found = (_example(*match.groups()) for form in _FORMS for match in form.finditer(request))
    examples = dict.fromkeys(each for each in found if each and each.function in declared)
    return list(examples)[:_MOST_EXAMPLES]


def _example(call: str, result: str) -> Example | None:
    function, _, arguments = call.partition("(")
    try:
        ast.literal_eval(f"[{arguments[:-1]}]")
        value = ast.literal_eval(result.strip())
        expected = f"pytest.approx({value!r})" if isinstance(value, float) else repr(value)
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None
    return Example(function, call, expected)
