"""Which model each agent uses, and what it may spend."""

from enum import StrEnum
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, model_validator
from pydantic_core import PydanticCustomError

DEFAULT_GEMINI = "gemini-3.8-flash"
USUAL_DEADLINE = 60


class Agent(StrEnum):
    PERSONA = "persona"
    ROUTER = "router"
    DRAFTER = "drafter"
    THEMES = "themes"
    BRAIN = "brain"
    PLANNER = "planner"
    CONVERSATIONALIST = "conversationalist"
    RESEARCHER = "researcher"
    PROGRAMMER = "programmer"
    INTERPRETER = "interpreter"
    QA = "qa"

    @property
    def variable(self) -> str:
        return f"HEAROUT_MODEL_{self.name}"


class Provider(StrEnum):
    GEMINI = "gemini"
    OLLAMA = "ollama"
    OPENAI = "openai"


_PREFIXES = {
    "gemini": Provider.GEMINI,
    "ollama": Provider.OLLAMA,
    "ollama_chat": Provider.OLLAMA,
    "openai": Provider.OPENAI,
}


def split_model(model: str) -> tuple[Provider, str]:
    """The provider, and its own name for the model. Any other name is an OpenAI-style server's."""
    prefix, slash, name = model.partition("/")
    if slash and prefix in _PREFIXES:
        return _PREFIXES[prefix], name
    return Provider.GEMINI if model.startswith("gemini-") else Provider.OPENAI, model


def _model_of(agent: Agent, job: str) -> Any:
    description = f"The model that {job}, in place of HEAROUT_MODEL."
    return Field(None, alias=agent.variable, description=description)


class ModelSettings(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, hide_input_in_errors=True)

    model: str | None = Field(
        None,
        alias="HEAROUT_MODEL",
        description="The model of every agent: gemini-…, ollama_chat/NAME or openai/NAME.",
    )
    url: str | None = Field(
        None,
        alias="HEAROUT_MODEL_URL",
        description="The base URL of an OpenAI-style server, such as http://localhost:8000/v1.",
    )
    google_key: SecretStr | None = Field(
        None,
        alias="GOOGLE_API_KEY",
        description="A Gemini API key, which makes Gemini the default model.",
    )
    gemini_url: str | None = Field(
        None, alias="GOOGLE_GEMINI_BASE_URL", description="The base URL of a proxy for Gemini."
    )
    openai_key: SecretStr | None = Field(
        None,
        alias="OPENAI_API_KEY",
        description="The key of the OpenAI-style server, if it wants one.",
    )

    persona: str | None = _model_of(Agent.PERSONA, "speaks for a flowchart")
    router: str | None = _model_of(Agent.ROUTER, "guesses which study a message asks for")
    drafter: str | None = _model_of(Agent.DRAFTER, "drafts goals, charts and translations")
    themes: str | None = _model_of(Agent.THEMES, "finds a report's themes")
    brain: str | None = _model_of(Agent.BRAIN, "logs an interview's insights")
    planner: str | None = _model_of(Agent.PLANNER, "steers an interview")
    conversationalist: str | None = _model_of(
        Agent.CONVERSATIONALIST, "words an interview's questions"
    )
    researcher: str | None = _model_of(Agent.RESEARCHER, "works out what a code request means")
    programmer: str | None = _model_of(Agent.PROGRAMMER, "writes code")
    interpreter: str | None = _model_of(Agent.INTERPRETER, "judges a test that the code fails")
    qa: str | None = _model_of(Agent.QA, "writes tests")

    deadline: float = Field(
        USUAL_DEADLINE,
        gt=0,
        allow_inf_nan=False,
        alias="HEAROUT_MODEL_DEADLINE",
        description="The seconds that a model call may take, with its waiting and retries.",
    )
    retries: int = Field(
        2,
        ge=0,
        le=10,
        alias="HEAROUT_MODEL_RETRIES",
        description="How often a failed model call is tried again, from 0 to 10.",
    )
    calls_at_once: int = Field(
        32,
        ge=0,
        alias="HEAROUT_MODEL_CALLS_AT_ONCE",
        description="How many model calls one process makes at a time; 0 lifts the cap.",
    )
    tokens_per_person_day: int = Field(
        300_000,
        ge=0,
        alias="HEAROUT_TOKENS_PER_PERSON_DAY",
        description="The model tokens that one person may use in a day; 0 lifts the cap.",
    )
    tokens_per_day: int = Field(
        10_000_000,
        ge=0,
        alias="HEAROUT_TOKENS_PER_DAY",
        description="The model tokens that everyone together may use in a day; 0 lifts the cap.",
    )
    transcript_tokens: int = Field(
        6000,
        ge=500,
        alias="HEAROUT_TRANSCRIPT_TOKENS",
        description="How much of an interview its agents read in full. Notes stand for the rest.",
    )
    google_search: bool = Field(
        False,
        alias="HEAROUT_GOOGLE_SEARCH",
        description="Lets Gemini search the web for a code request. See Google's terms first.",
    )
    prompts: Path | None = Field(
        None,
        alias="HEAROUT_PROMPTS",
        description="A folder whose files, such as brain.md, replace the built-in prompts.",
    )
    tools: Path | None = Field(
        None,
        alias="HEAROUT_TOOLS",
        description="A Python file whose TOOLS gives research agents functions of your own.",
    )

    @property
    def configured(self) -> bool:
        """Some agent has a model."""
        return any(self.model_for(agent) for agent in Agent)

    @property
    def can_interview(self) -> bool:
        return all(map(self.model_for, (Agent.BRAIN, Agent.PLANNER, Agent.CONVERSATIONALIST)))

    def stretched(self, seconds: float) -> float:
        """One of our own short deadlines, which grows with the operator's and never passes it."""
        return min(seconds * max(self.deadline / USUAL_DEADLINE, 1), self.deadline)

    def model_for(self, agent: Agent) -> str | None:
        own: str | None = getattr(self, agent)
        return own or self.model or (DEFAULT_GEMINI if self.google_key else None)

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        models = {"HEAROUT_MODEL": self.model} | {a.variable: getattr(self, a) for a in Agent}
        faults = [
            *(self._model_fault(variable, model) for variable, model in models.items() if model),
            _url_fault("HEAROUT_MODEL_URL", self.url),
            _url_fault("GOOGLE_GEMINI_BASE_URL", self.gemini_url),
        ]
        if self.url and not any(models.values()):
            faults.append("HEAROUT_MODEL_URL is set, but no model. Set HEAROUT_MODEL=openai/NAME.")
        if self.prompts and not self.prompts.is_dir():
            faults.append(
                f"HEAROUT_PROMPTS: {self.prompts} is not a folder. Create it or unset it."
            )
        if self.tools and not self.tools.is_file():
            faults.append(f"HEAROUT_TOOLS: {self.tools} is not a file. Create it or unset it.")
        if message := "\n".join(filter(None, faults)):
            raise PydanticCustomError("model_settings", "{message}", {"message": message})
        return self

    def _model_fault(self, variable: str, model: str) -> str | None:
        provider, name = split_model(model)
        if not name:
            return f'{variable}: "{model}" names no model. Put its name after the slash.'
        if provider is Provider.GEMINI and not self.google_key:
            return f"{variable} names a Gemini model, which needs a key. Set GOOGLE_API_KEY."
        if provider is not Provider.OPENAI or self.url:
            return None
        if name == model:
            return (
                f'{variable}: "{model}" does not say who serves it. '
                f"Write ollama_chat/{model} or openai/{model}."
            )
        if not self.openai_key:
            return (
                f"{variable} names an OpenAI-style model. Set OPENAI_API_KEY for OpenAI itself, "
                "or HEAROUT_MODEL_URL for another server."
            )
        return None


def _url_fault(variable: str, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return None
    except ValueError:
        pass
    return f"{variable} is not a web address. Write it like http://localhost:8000/v1."
