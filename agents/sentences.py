"""The bot's own sentences, kept in TOML files that someone who does not program can edit."""

import tomllib
from importlib.resources import files


class Sentences:
    """The sentences of one package's `sentences.toml`, by "table.name"."""

    def __init__(self, package: str) -> None:
        tables = tomllib.loads(files(package).joinpath("sentences.toml").read_text("utf-8"))
        self._templates: dict[str, str] = {
            f"{table}.{name}": template
            for table, templates in tables.items()
            for name, template in templates.items()
        }

    def __call__(self, sentence: str, /, **blanks: object) -> str:
        """Fills the `{blanks}`. Braces in the values stay as they are."""
        return self._templates[sentence].format(**blanks)

    def counted(self, number: int, noun: str) -> str:
        """Such as "1 person" and "1,200 people", from the tables `one` and `many`."""
        return self(f"{'one' if number == 1 else 'many'}.{noun}", number=f"{number:,}")
