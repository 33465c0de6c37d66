"""What a reader must be told about the runs that they do not see."""

from persistence.results import Totals
from reports.text import counted, say


def notes_on(totals: Totals, *, anonymous: bool) -> list[str]:
    if not totals.started:
        return [say("note.nobody")]
    notes = [say("note.anonymous")] if anonymous else []
    if totals.waiting:
        notes.append(say("note.waiting", runs=counted(totals.waiting, "finished_run")))
    if totals.withheld:
        notes.append(say("note.withheld", runs=counted(totals.withheld, "run")))
    return notes
