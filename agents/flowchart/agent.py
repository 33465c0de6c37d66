"""What `adk web agents` and `adk run agents/flowchart` load."""

from agents.flowchart.workflow import build
from agents.models import from_environment

root_agent = build(from_environment())
