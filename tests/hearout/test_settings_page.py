"""The list of settings, held against the source and against docs/settings.md."""

import re
from pathlib import Path

from hearout.setup.variables import SECTIONS, VARIABLES

CHECKOUT = Path(__file__).resolve().parents[2]
MODELS = [model for models in SECTIONS.values() for model in models]


def rows_by_section():
    page = (CHECKOUT / "docs/settings.md").read_text("utf-8")
    return [
        (section.partition("\n")[0], row)
        for section in page.split("\n## ")
        for row in re.findall(r"(?m)^\| `.*", section)
    ]


def test_the_page_has_a_true_row_for_each_setting_and_no_other():
    assert rows_by_section() == [
        (v.section, f"| `{v.name}` | {v.default and f'`{v.default}`'} | {v.description} |")
        for v in VARIABLES.values()
    ]


def test_every_model_that_names_a_variable_is_listed():
    packages = {marker.parent for marker in CHECKOUT.glob("*/__init__.py")}
    sources = [file for p in packages - {CHECKOUT / "tests"} for file in p.rglob("*.py")]
    declared = {
        (".".join(source.relative_to(CHECKOUT).with_suffix("").parts), block.partition("(")[0])
        for source in sources
        for block in source.read_text("utf-8").split("\nclass ")[1:]
        if re.search(r'alias="[A-Z]+_[A-Z_]+"', block)
    }
    assert declared == {(model.__module__, model.__name__) for model in MODELS}


def test_each_setting_is_declared_once_and_described():
    assert len(VARIABLES) == sum(len(model.model_fields) for model in MODELS)
    assert all(name and each.description.endswith(".") for name, each in VARIABLES.items())


def test_each_default_reads_back_as_itself():
    written = {name: each.default for name, each in VARIABLES.items() if each.default}
    for model in MODELS:
        assert model.model_validate(written).model_dump() == model().model_dump()
