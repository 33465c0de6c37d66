"""What the agents hand one another, and what a code run keeps between turns."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from agents.codegen.verdict import Verdict
from agents.model_replies import at_most

_Point = Annotated[str, *at_most(200)]


class Research(BaseModel):
    """The specification of a request's first reading."""

    readings: Annotated[list[Annotated[str, *at_most(120)]], *at_most(4)]
    ambiguous: bool
    interface: Annotated[str, *at_most(600)]
    requirements: Annotated[list[_Point], *at_most(8)]
    edge_cases: Annotated[list[_Point], *at_most(6)]


class Fault(StrEnum):
    CODE = "code"
    TESTS = "tests"


class Fix(BaseModel):
    advice: Annotated[str, *at_most(600)]
    fault: Fault


class Attempt(BaseModel):
    code: str
    tests: str
    verdict: Verdict


class Result(BaseModel):
    attempt: Attempt
    passes: int
    stopped: str = ""
    """Why the loop ended without a pass."""
    changed: list[str] = []
    dropped: list[str] = []
    same_code: bool = False
    """A change was asked for, and the code came back as it was."""


class Stage(StrEnum):
    ASKING = "asking"
    """For the request itself."""
    CHOOSING = "choosing"
    WORKING = "working"
    DONE = "done"


class Job(BaseModel):
    format: Literal[1] = 1
    stage: Stage
    request: str = ""
    readings: list[str] = []
    """Those on offer while the person chooses."""
    chosen: str = ""
    """What the person picked, or said in their own words."""
    research: Research | None = None
    sources: list[str] = []
    changes: list[str] = []
    """Those that the result already includes."""
    change: str = ""
    """The one being made."""
    result: Result | None = None

    @property
    def reading(self) -> str:
        return self.chosen or next(iter(self.research.readings if self.research else ()), "")


class Work(BaseModel):
    """One go at a job, passed from node to node. It is not stored: a restart begins it again."""

    job: Job
    ends: float
    """By the monotonic clock."""
    tokens: int = 0
    passes: int = 0
    code: str = ""
    tests: str = ""
    fixes: dict[Fault, str] = Field(default_factory=dict)
    """Advice that has yet to be acted on."""
    attempts: list[Attempt] = []
    stopped: str = ""
    """Why no more can be done, once that is so."""
    failure: str = ""
    """The last model call that failed, in words."""
