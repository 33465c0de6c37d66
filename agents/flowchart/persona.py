"""Asks a model for what a turn wished for. Whatever goes wrong, the turn goes on without it."""

import re
from datetime import date

from pydantic import BaseModel, Field

from agents.flowchart.advice import Acknowledge, Advice, Explain, Greet, Probe, Reread, Wish
from agents.models import Agent, ModelFailed, Models
from agents.prompts import clipped, quoted
from flowcharts.answers import AnswerType
from flowcharts.questionnaire import Questionnaire
from flowcharts.wording import has_question_mark, one_line

COURTESY_DEADLINE = 2.5
"""Seconds. The next question is ready, and a kind word is not worth a longer wait."""
HELP_DEADLINE = 8.0
"""Seconds. Here the person would otherwise have to write again."""
LONGEST_WORDS = 280
"""Characters. A model that writes more has ignored its task."""
MOST_OPTIONS = 60
"""A longer list makes a slow prompt, and a guess more likely than a reading."""

_FIELD = 600
_ADDRESS_OR_MARKUP = re.compile(r"://|www\.|[<>{}`]|\w@\w")


class Words(BaseModel):
    sentence: str = Field(max_length=2 * LONGEST_WORDS)


class Reading(BaseModel):
    reading: list[str] = Field(max_length=MOST_OPTIONS)
    ask_again: str = Field(max_length=2 * LONGEST_WORDS)


async def advise(models: Models, chart: Questionnaire, wish: Wish, today: date) -> Advice | None:
    try:
        match wish:
            case Greet():
                return await _words(models, chart, "greet", _outline(chart), COURTESY_DEADLINE)
            case Acknowledge(question, answer):
                facts = _exchange(question, answer)
                return await _words(models, chart, "acknowledge", facts, COURTESY_DEADLINE)
            case Explain():
                return await _words(models, chart, "explain", _reasons(wish), HELP_DEADLINE)
            case Reread():
                return await _reread(models, chart, wish, today)
            case Probe():
                return None
    except ModelFailed:
        return None


async def _words(
    models: Models, chart: Questionnaire, task: str, facts: str, deadline: float
) -> Advice | None:
    instruction = _instruction(models, chart, task)
    reply = await models.ask(Agent.PERSONA, instruction, facts, Words, deadline=deadline)
    words = _checked(reply.sentence)
    return Advice(words) if words else None


async def _reread(models: Models, chart: Questionnaire, wish: Reread, today: date) -> Advice | None:
    wanted = wish.expected
    if len(wanted.options) > MOST_OPTIONS:
        return None
    facts = [
        f"Kind of answer: {wanted.type}",
        "Several options are allowed." if wanted.type is AnswerType.CHOICES else "",
        f"Today is {today:%A} {today.isoformat()}." if wanted.type is AnswerType.DATE else "",
        *(f"Option: {clipped(option, _FIELD)}" for option in wanted.options),
        wish.help and f"The author's note: {clipped(wish.help, _FIELD)}",
        _exchange(wanted.question, wish.text),
    ]
    instruction, prompt = _instruction(models, chart, "reread"), "\n".join(filter(None, facts))
    reply = await models.ask(Agent.PERSONA, instruction, prompt, Reading, deadline=HELP_DEADLINE)
    return Advice(_checked(reply.ask_again), tuple(filter(None, map(str.strip, reply.reading))))


def _instruction(models: Models, chart: Questionnaire, task: str) -> str:
    prompts, front = models.prompts("agents.flowchart"), chart.front
    return prompts(
        "persona",
        persona=clipped(front.persona, _FIELD),
        title=clipped(front.title, _FIELD),
        domain=clipped(front.domain, _FIELD),
        tone_notes=clipped(front.tone_notes, _FIELD) or "plain and polite",
        task=prompts(f"persona_{task}"),
    )


def _outline(chart: Questionnaire) -> str:
    first = next(iter(chart.questions.values()))
    return f"The program will then ask: {clipped(first.text, _FIELD)}"


def _exchange(question: str, answer: str) -> str:
    return f"Question: {clipped(question, _FIELD)}\n{quoted('answer', answer)}"


def _reasons(wish: Explain) -> str:
    facts = [
        wish.ask.help and f"The author's note: {clipped(wish.ask.help, _FIELD)}",
        "The answer decides what comes next." if wish.decides else "",
        "The question may be skipped." if wish.ask.optional else "",
        _exchange(wish.ask.text, wish.text),
    ]
    return "\n".join(filter(None, facts))


def _checked(words: str) -> str:
    """A question of the model's own would be answered in place of the author's."""
    words = one_line(words)
    is_unfit = has_question_mark(words) or _ADDRESS_OR_MARKUP.search(words)
    return "" if is_unfit or len(words) > LONGEST_WORDS else words
