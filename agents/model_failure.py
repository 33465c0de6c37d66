"""The one way in which a model call fails."""

from enum import StrEnum


class Cause(StrEnum):
    """Each value finishes the sentence "The model call failed: …" for an operator."""

    NOT_SET = "no model is set; set GOOGLE_API_KEY or HEAROUT_MODEL"
    OVER_CAP = "today's token cap is reached"
    TIMEOUT = "no answer came in time; a slow model needs a higher HEAROUT_MODEL_DEADLINE"
    RATE_LIMITED = "the provider's rate limit or quota is reached"
    UNREACHABLE = "the server cannot be reached; check that it runs, and HEAROUT_MODEL_URL"
    SERVER_ERROR = "the server reported a fault of its own"
    BAD_KEY = "the key was not accepted; check GOOGLE_API_KEY or OPENAI_API_KEY"
    UNKNOWN_MODEL = "the server has no such model; check HEAROUT_MODEL and HEAROUT_MODEL_URL"
    REJECTED = "the server rejected the request"
    TOO_LONG = "the prompt does not fit the model's context; on Ollama, raise OLLAMA_CONTEXT_LENGTH"
    SETS_NO_THINKING = "the server rejected the setting that keeps thinking short"
    REFUSED = "the model declined to answer"
    EMPTY = "the reply was empty"
    CUT_OFF = "the reply was cut off"
    MALFORMED = "the reply was not in the form asked for"


class ModelFailed(Exception):
    """Holds no key and nobody's words, so it is safe to log."""

    def __init__(self, cause: Cause, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.retry_after = retry_after
        """The seconds for which the server asked to be left alone."""

    def __str__(self) -> str:
        return f"The model call failed: {self.cause}."
