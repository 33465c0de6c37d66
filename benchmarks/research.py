"""Interviews simulated respondents with the research workflow, and with a single prompt.

    HEAROUT_MODEL=ollama_chat/qwen3:8b python -m benchmarks.research

Both interviewers have the same model, topics and number of questions. Prints every transcript,
then the figures.
"""

import argparse
import asyncio
import re
from collections import Counter

from google.adk import Runner
from google.adk.sessions import InMemorySessionService

from agents.models import Agent, ModelFailed, Models, from_environment
from agents.pipeline import Act, Meter, Move, Turn
from agents.research.questions import repeats
from agents.research.replies import Wording
from agents.research.state import findings
from agents.research.workflow import build
from agents.turns import run_turn
from benchmarks.research_respondents import GOALS, PEOPLE, Respondent

SINGLE_PROMPT = """\
You are a research interviewer. Cover each of these topics in {questions} questions in all:
{topics}
Ask one short, open, neutral question at a time. Follow up on what the person says and ask for a \
concrete example, then move to the next topic. Never repeat a question.
Reply with your next question as JSON: {{"question": "..."}}"""
_TWO_IN_ONE = re.compile(r"\?.*\?|\b(?:and|or) (?:how|what|why|which|who)\b", re.I | re.S)


async def with_workflow(models: Models, respondent: Respondent, meter: Meter) -> Counter[str]:
    sessions = InMemorySessionService()
    runner = Runner(app_name="research", node=build(models), session_service=sessions)
    ids = {"app_name": "research", "user_id": "person", "session_id": "run"}
    await sessions.create_session(**ids)
    move = Move(Act.START)
    while True:
        step = await run_turn(runner, "person", "run", Turn(move, GOALS, debug=True, meter=meter))
        for line in step.debug[:-1]:
            print("    " + line.text.replace("\n", "\n    "))
        if step.completed or step.question is None:
            break
        move = Move(Act.SAY, _exchange(respondent, step.question.text))
    found = findings((await sessions.get_session(**ids)).state)
    asked = [question for question in found.questions if question.topic]
    quotes = [insight.quote for insight in found.insights]
    return _count([question.text for question in asked]) + Counter(
        {
            "planned questions": sum(question.planned for question in asked),
            "facts logged": sum(any(q in fact for q in quotes) for fact in respondent.found),
        }
    )


async def with_single_prompt(models: Models, respondent: Respondent, meter: Meter) -> Counter[str]:
    topics = "\n".join(f"- {goal.topic}: {goal.covered_when}" for goal in GOALS.goals)
    instruction = SINGLE_PROMPT.format(questions=GOALS.most_questions, topics=topics)
    questions, transcript = [], ""
    for number in range(1, GOALS.most_questions + 1):
        prompt = f"{transcript}Ask question {number}."
        try:
            reply = await models.ask(
                Agent.CONVERSATIONALIST, instruction, prompt, Wording, meter=meter
            )
        except ModelFailed as failure:
            print(f"    {failure}")
            continue
        questions.append(reply.question)
        answer = _exchange(respondent, reply.question)
        transcript += f"Interviewer: {reply.question}\nPerson: {answer}\n\n"
    return _count(questions)


def _exchange(respondent: Respondent, question: str) -> str:
    answer = respondent.answer(question)
    print(f"Q: {question}\nA: {answer}", flush=True)
    return answer


def _count(questions: list[str]) -> Counter[str]:
    return Counter(
        {
            "questions": len(questions),
            "repeated questions": sum(repeats(q, questions[:n]) for n, q in enumerate(questions)),
            "double questions": sum(bool(_TWO_IN_ONE.search(q)) for q in questions),
        }
    )


INTERVIEWERS = {"workflow": with_workflow, "single prompt": with_single_prompt}
ROWS = (
    "topics covered",
    "facts found",
    "facts logged",
    "questions",
    "planned questions",
    "repeated questions",
    "double questions",
    "model calls",
    "tokens",
)


async def main(people: list[str]) -> None:
    if (models := from_environment()) is None:
        raise SystemExit("Set GOOGLE_API_KEY or HEAROUT_MODEL.")
    totals = {name: Counter[str]() for name in INTERVIEWERS}
    for person in people:
        for name, interview in INTERVIEWERS.items():
            print(f"\n## {person}, {name}")
            respondent, meter = Respondent(PEOPLE[person]), Meter()
            figures = await interview(models, respondent, meter)
            figures["topics covered"] = len(respondent.covered)
            figures["facts found"] = len(respondent.found)
            figures["model calls"], figures["tokens"] = meter.calls, meter.tokens
            print(dict(figures), flush=True)
            totals[name] += figures
    await models.close()
    print(f"\n{len(people)} respondents, with {len(people) * len(GOALS.goals)} topics and facts")
    print(f"{'':20}", *(f"{name:>14}" for name in totals))
    for row in ROWS:
        print(f"{row:20}", *(f"{figures[row]:14,}" for figures in totals.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--person", action="append", choices=PEOPLE, help="default: all of them")
    asyncio.run(main(parser.parse_args().person or list(PEOPLE)))
