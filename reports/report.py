"""Findings across people."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from agents.model_settings import Agent
from agents.models import Models
from agents.pipeline import Meter
from persistence.database import Database
from persistence.records import StudyRow
from reports.blocks import Report
from reports.counts import summary
from reports.evidence import Evidence, gather
from reports.findings import by_kind, interview_findings
from reports.notes import notes_on
from reports.results import Results, opened
from reports.tallies import chart_findings
from reports.text import counted, say
from reports.themes import Analyst


async def compose_report(
    database: Database,
    study: StudyRow,
    models: Models | None = None,
    *,
    meter: Meter | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Await it on the loop that `models` belongs to. It reads the database in a thread."""
    report, evidence = await asyncio.to_thread(_read, database, study)
    if evidence is None or not evidence.people:
        return report
    notes = list(report.notes)
    if models and models.has(Agent.THEMES):
        analyst = Analyst(models, meter, progress)
        themed = await analyst.themes_of(evidence.topics)
        has_themes = any(found.themes for found in themed)
        if analyst.failure:
            extent = "note.model_faltered" if has_themes else "note.model_failed"
            notes.append(say(extent, cause=analyst.failure))
        if has_themes or not analyst.failure:
            notes.append(say("note.method" if has_themes else "note.no_themes"))
    else:
        themed = by_kind(evidence)
        notes.append(say("note.no_model"))
    if evidence.unanalysed:
        notes.append(say("note.unanalysed", answers=counted(evidence.unanalysed, "answer")))
    if evidence.unfounded:
        notes.append(say("note.unfounded", quotes=counted(evidence.unfounded, "quote")))
    return replace(report, notes=notes, blocks=list(interview_findings(evidence, themed)))


def outline(results: Results) -> Report:
    notes = notes_on(results.totals, anonymous=results.anonymous)
    return Report(results.title, summary(results.totals), notes)


def _read(database: Database, study: StudyRow) -> tuple[Report, Evidence | None]:
    with opened(database, study) as results:
        if results.interviews:
            return outline(results), gather(results)
        return replace(outline(results), blocks=chart_findings(results)), None
