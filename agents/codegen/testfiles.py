"""Reads test files without running them."""

import ast
import warnings
from collections.abc import Iterator
from typing import TypeAlias

_Function: TypeAlias = ast.FunctionDef | ast.AsyncFunctionDef


def parse(source: str | bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def is_test_file(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name.endswith("_test.py") or (name.startswith("test_") and name.endswith(".py"))


def declared_tests(source: str | bytes) -> dict[str, str]:
    """Each test by pytest's name for it, with its code in a form that ignores layout.

    That code includes the fixtures, tables and functions of the file that the test draws on.
    """
    module = parse(source)
    body = module.body if module else []
    defined = {name: node for node in body for name in names_defined(node)}
    return {name: _with_all_it_uses(test, defined) for name, test in tests_in(body)}


def asserts_something(source: str) -> bool:
    for node in ast.walk(parse(source) or ast.Pass()):
        if isinstance(node, ast.Assert) and not isinstance(node.test, ast.Constant):
            return True
        if isinstance(node, ast.Attribute) and node.attr.startswith(("assert", "raises")):
            return True
    return False


def names_defined(node: ast.stmt) -> list[str]:
    if isinstance(node, _Function | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.AnnAssign):
        return sorted(names_used(node.target))
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [name for target in targets for name in sorted(names_used(target))]


def names_used(tree: ast.AST) -> set[str]:
    """Arguments count, since that is how a test names a fixture."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.arg)]
    return {node.id if isinstance(node, ast.Name) else node.arg for node in nodes}


def _with_all_it_uses(test: ast.stmt, defined: dict[str, ast.stmt]) -> str:
    parts, seen = [test], set[str]()
    for part in parts:
        new = sorted((names_used(part) & defined.keys()) - seen)
        seen.update(new)
        parts.extend(defined[name] for name in new)
    return "\n".join(" ".join(_outline(part)) for part in parts)


def _outline(tree: ast.AST) -> Iterator[str]:
    """Like `ast.dump`, but a long chain of operators cannot exhaust the stack."""
    for node in ast.walk(tree):
        yield type(node).__name__
        for _, value in ast.iter_fields(node):
            if isinstance(value, list):
                yield str(len(value))
            elif not isinstance(value, ast.AST):
                yield hex(value) if type(value) is int else repr(value)


def tests_in(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, _Function]]:
    for node in body:
        if isinstance(node, _Function) and node.name.startswith("test") and not _is_fixture(node):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef) and _holds_tests(node):
            yield from tests_in(node.body, f"{prefix}{node.name}::")


def _is_fixture(function: _Function) -> bool:
    return any("fixture" in ast.unparse(decorator) for decorator in function.decorator_list)


def _holds_tests(group: ast.ClassDef) -> bool:
    is_case = any(ast.unparse(base).endswith("TestCase") for base in group.bases)
    return is_case or group.name.startswith("Test")
