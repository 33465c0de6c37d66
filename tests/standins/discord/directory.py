"""The REST routes that tell who is in the server."""

from tests.standins.discord import rules
from tests.standins.discord.rules import Refusal
from tests.standins.discord.wire import respond


class Directory:
    def __init__(self, world, gateway, faults):
        self.pages_until_limit = None
        self._world, self._gateway, self._faults = world, gateway, faults

    def routes(self):
        return [
            ("GET", "/guilds/{guild}", self._guild),
            ("GET", "/guilds/{guild}/members", self._members),
            ("GET", "/guilds/{guild}/members/{user}", self._member),
            ("GET", "/channels/{channel}/thread-members", self._thread_members),
        ]

    def _check_guild(self, request):
        if request.match_info["guild"] != self._world.guild:
            raise Refusal(404, 10004, "Unknown Guild")

    def _need_intent(self):
        if not self._gateway.server_members:
            raise Refusal(403, 50001, "Missing Access")

    async def _guild(self, request):
        self._check_guild(request)
        whole = self._world.guild_json()
        return respond({key: whole[key] for key in ("id", "name", "roles")})

    async def _members(self, request):
        self._check_guild(request)
        self._need_intent()
        limit, after = int(request.query.get("limit", 1)), int(request.query.get("after", 0))
        rules.require(1 <= limit <= 1000, "limit must be 1 to 1000")
        if self.pages_until_limit is not None:
            self.pages_until_limit -= 1
            if self.pages_until_limit == -1:
                return self._faults.too_many(self._faults.retry_after)
        later = [user for user in self._world.members() if int(user) > after]
        return respond([self._world.member_json(user) for user in later[:limit]])

    async def _member(self, request):
        self._check_guild(request)
        user = request.match_info["user"]
        rules.require(user.isdigit() and int(user) < 2**63, "user_id is not a snowflake")
        if user not in self._world.names:
            raise Refusal(404, 10013, "Unknown User")
        if user in self._world.gone:
            raise Refusal(404, 10007, "Unknown Member")
        return respond(self._world.member_json(user))

    async def _thread_members(self, request):
        thread = self._world.channel(request.match_info["channel"])
        self._need_intent()
        joined = {"id": thread.id, "join_timestamp": "2026-01-01T00:00:00+00:00", "flags": 0}
        return respond([joined | {"user_id": user} for user in (self._world.bot, *thread.members)])
