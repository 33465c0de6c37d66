"""For `adk web agents` and `adk run agents/codegen`."""

from agents.codegen.workflow import build_from_environment

root_agent = build_from_environment()
