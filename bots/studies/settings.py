"""Where the studies are."""

from pathlib import Path

from pydantic import BaseModel, Field


class StudyFolderSettings(BaseModel, frozen=True):
    folder: Path = Field(
        Path("studies"),
        alias="HEAROUT_STUDIES",
        description="The folder of charts (.md, .mmd) and goal files (.json, .yaml).",
    )
    default_chart: Path | None = Field(
        None,
        alias="FLOWCHART_PATH",
        description="The chart that chat, web and adk web start by default.",
    )
