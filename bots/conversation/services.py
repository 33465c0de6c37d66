"""What a turn may call on."""

from collections.abc import Mapping
from dataclasses import dataclass

from agents.codegen.settings import CodeSettings
from agents.models import Models
from bots.conversation.adapter import Adapter
from bots.conversation.pipelines import Pipelines
from bots.conversation.settings import ConversationSettings
from bots.studies.catalogue import Catalogue
from persistence.database import Database


@dataclass(frozen=True)
class Services:
    database: Database
    catalogue: Catalogue
    pipelines: Pipelines
    adapters: Mapping[str, Adapter]
    """By station."""
    models: Models
    settings: ConversationSettings
    code: CodeSettings
