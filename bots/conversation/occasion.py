"""One turn in the making: its scene, its draft, and what it may call on."""

from dataclasses import dataclass

from agents.pipeline import Study
from bots.conversation.draft import Draft
from bots.conversation.scene import Scene, find_run
from bots.conversation.services import Services
from persistence.records import Run


@dataclass(frozen=True)
class Occasion:
    scene: Scene
    draft: Draft
    services: Services

    @property
    def by_admin(self) -> bool:
        identity = self.scene.identity
        listed = f"{identity.platform}:{identity.user_id}" in self.services.settings.admins
        return listed or self.scene.place.local

    async def run(self, run_id: str) -> Run | None:
        if self.scene.run and self.scene.run.id == run_id:
            return self.scene.run
        return await self.services.database.read(find_run, self.scene, run_id)

    async def study_of(self, run: Run) -> Study | None:
        return await self.services.catalogue.version_of(run)

    async def title_of(self, run: Run) -> str:
        return await self.services.catalogue.title_of(run)
