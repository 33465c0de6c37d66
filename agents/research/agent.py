"""The entry point for `adk web agents` and `adk run agents/research`."""

from agents.models import from_environment
from agents.research.workflow import build

root_agent = build(from_environment())
