"""A questionnaire as JSON. A version keeps this form for ever, whatever later rules would say."""

import json

from pydantic import TypeAdapter

from flowcharts.questionnaire import Questionnaire

FORMAT = 1

_ADAPTER = TypeAdapter(Questionnaire)


def write(questionnaire: Questionnaire) -> str:
    fields = _ADAPTER.dump_python(questionnaire, mode="json")
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":"), allow_nan=False)


def read(text: str) -> Questionnaire:
    fields = json.loads(text)
    if (found := fields.pop("format", None)) != FORMAT:
        raise ValueError(
            f"This chart is stored in format {found}, and this Hearout reads format {FORMAT}. "
            "Upgrade Hearout."
        )
    return _ADAPTER.validate_python(fields)
