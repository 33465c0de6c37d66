"""Every move but the work itself. Each is instant and needs no model."""

from dataclasses import replace

from agents.codegen.job import Job, Stage
from agents.codegen.limits import LONGEST_REQUEST, objection
from agents.codegen.results import outcome_of, result_step
from agents.codegen.smalltalk import is_small_talk
from agents.codegen.wording import say
from agents.pipeline import Act, Line, Move, Question, QuestionKey, Step

_ORDINALS = ("first", "second", "third", "fourth")


def respond(job: Job | None, move: Move) -> tuple[Job | None, Step]:
    text = move.text.strip()
    if move.act is Act.START:
        return _start(text)
    if job is None:
        return _start(text) if move.act is Act.SAY else (None, Step(understood=False))
    if move.act in (Act.STATUS, Act.RESUME, Act.WORK):
        return job, standing(job, with_files=move.act is not Act.STATUS)
    if job.stage is Stage.ASKING and move.act is Act.SAY:
        return _start(text)
    if job.stage is Stage.CHOOSING and move.act in (Act.SAY, Act.PICK):
        return _choose(job, move.picks[0] if move.picks else text)
    if job.stage is Stage.DONE and move.act is Act.SAY and not is_small_talk(text):
        return _revise(job, text)
    return job, _unmoved(job, understood=False)


def standing(job: Job, *, with_files: bool = True) -> Step:
    if job.stage is Stage.ASKING:
        return Step(question=Question(QuestionKey("request"), say("request.empty"), free_text=True))
    if job.stage is Stage.CHOOSING:
        return Step(question=_which_reading(job))
    if job.stage is Stage.WORKING:
        return Step(lines=(Line(say("status.working")),))
    if job.result is None:
        return _unmoved(job, Line(say("status.nothing")))
    step = result_step(job, job.result)
    return step if with_files else replace(step, lines=step.lines[:1], files=())


def _start(request: str) -> tuple[Job, Step]:
    if not request:
        job = Job(stage=Stage.ASKING)
        return job, standing(job)
    if why := objection(request):
        job = Job(stage=Stage.DONE, request=request if len(request) <= LONGEST_REQUEST else "")
        return job, _unmoved(job, Line(why))
    return Job(stage=Stage.WORKING, request=request), Step(needs_work=True)


def _which_reading(job: Job) -> Question:
    return Question(
        QuestionKey("reading"),
        say("reading.question"),
        hint=say("reading.hint"),
        options=tuple(job.readings),
        markers=tuple(str(number) for number, _ in enumerate(job.readings, 1)),
        free_text=True,
    )


def _choose(job: Job, words: str) -> tuple[Job, Step]:
    plain = words.lower().strip(" .)(#").removeprefix("option ").removeprefix("the ")
    names = {
        name: reading
        for index, reading in enumerate(job.readings)
        for name in (str(index + 1), _ORDINALS[index], f"{_ORDINALS[index]} one")
    } | {reading.lower().strip(" ."): reading for reading in job.readings}
    chosen = names.get(plain, words)
    if chosen not in job.readings:
        why = say("reading.unknown") if plain.isdigit() or is_small_talk(words) else None
        if why := why or objection(words):
            return job, Step(lines=(Line(why),), question=_which_reading(job))
    # The research so far describes the first reading only.
    research = job.research if chosen == job.readings[0] else None
    job = Job(
        stage=Stage.WORKING,
        request=job.request,
        chosen=chosen,
        research=research,
        sources=job.sources,
    )
    return job, Step(needs_work=True)


def _revise(job: Job, change: str) -> tuple[Job, Step]:
    if not job.request:
        return _start(change)
    if why := objection(change):
        return job, _unmoved(job, Line(why))
    return job.model_copy(update={"stage": Stage.WORKING, "change": change}), Step(needs_work=True)


def _unmoved(job: Job, *lines: Line, understood: bool = True) -> Step:
    done = job.stage is Stage.DONE
    outcome = outcome_of(job) if done else None
    return Step(lines=lines, completed=done, outcome=outcome, understood=understood)
