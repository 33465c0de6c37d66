"""Loads the function tools that an operator gives to the research agents."""

import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from google.adk.tools.base_tool import BaseTool

from agents.model_settings import Agent

TAKE_TOOLS = (Agent.BRAIN, Agent.PLANNER, Agent.CONVERSATIONALIST)


class BadTools(Exception):
    """The message names the file, the cause and the fix."""


def load_tools(file: Path | None) -> Mapping[str, list[Any]]:
    if file is None:
        return {}
    try:
        tools = runpy.run_path(str(file)).get("TOOLS")
    except Exception as error:
        raise BadTools(f"HEAROUT_TOOLS: {file} failed with {error!r}. Fix or unset it.") from error
    if not isinstance(tools, dict) or not all(map(_is_tool_list, tools.values())):
        raise BadTools(
            f"HEAROUT_TOOLS: {file} must list each agent's functions, "
            'like TOOLS = {"conversationalist": [look_up]}.'
        )
    for name in tools.keys() - set(TAKE_TOOLS):
        raise BadTools(
            f'HEAROUT_TOOLS: {file} gives tools to "{name}". Use one of: {", ".join(TAKE_TOOLS)}.'
        )
    return tools


def _is_tool_list(tools: object) -> bool:
    return isinstance(tools, list | tuple) and all(
        callable(tool) or isinstance(tool, BaseTool) for tool in tools
    )
