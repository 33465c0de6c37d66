"""The Web API methods that tell who is where, and the files that people have sent."""

from aiohttp import web

from tests.standins.slack_blocks import Refusal
from tests.standins.slack_workspace import BOT, TEAM

SLACKBOT = "USLACKBOT"
SIGN_IN_PAGE = "<!DOCTYPE html><title>Slack</title><h1>Sign in to Example</h1>"
_READ = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}


class DirectoryMethods:
    """A part of `WebApi`."""

    async def _users_info(self, arguments):
        if arguments["user"] not in (*self.workspace.names, BOT, SLACKBOT):
            raise Refusal("user_not_found", by_rule=False)
        return {"user": self._user(arguments["user"])}

    async def _users_list(self, arguments):
        ours = [user for user, team in self.workspace.teams.items() if team == TEAM]
        users, metadata = _paged([SLACKBOT, BOT, *ours], arguments)
        return {"members": [self._user(user) for user in users], "response_metadata": metadata}

    async def _conversations_members(self, arguments):
        channel = self._visible(arguments["channel"])
        users, metadata = _paged([*channel.members, *[BOT] * channel.has_bot], arguments)
        return {"members": users, "response_metadata": metadata}

    async def _conversations_info(self, arguments):
        channel = self._visible(arguments["channel"])
        flags = {"is_member": channel.has_bot, "is_archived": channel.archived}
        return {"channel": {"id": channel.id, f"is_{channel.kind}": True, **flags}}

    async def _usergroups_list(self, arguments):
        hidden = () if arguments.get("include_users") in ("1", "true") else ("users",)
        groups = self.workspace.groups.values()
        return {"usergroups": [{k: v for k, v in g.items() if k not in hidden} for g in groups]}

    async def _files_info(self, arguments):
        if arguments["file"] not in self.workspace.files.stored:
            raise Refusal("file_not_found", by_rule=False)
        return {"file": self.file_json(arguments["file"])}

    def file_json(self, file):
        name, content = self.workspace.files.stored[file]
        address = f"{self.url}/files/{file}"
        return {"id": file, "name": name, "size": len(content), "url_private_download": address}

    async def _download(self, request):
        """Without the right, Slack does not refuse: it shows its sign-in page."""
        bearer = request.headers.get("Authorization") == f"Bearer {self.tokens['bot']}"
        if not (bearer and "files:read" in self.scopes):
            return web.Response(text=SIGN_IN_PAGE, content_type="text/html")
        return self.workspace.files.serve(request.match_info["file"])

    def _visible(self, channel_id):
        channel = self.workspace.channels.get(channel_id)
        if channel is None or not (channel.has_bot or channel.kind == "channel"):
            raise Refusal("channel_not_found", by_rule=False)
        self._need_scope(f"{_READ[channel.kind]}:read")
        return channel

    def _user(self, user):
        workspace = self.workspace
        name = workspace.names.get(user, "Bot")
        return {
            "id": user,
            "team_id": workspace.teams.get(user, TEAM),
            "name": name.lower(),
            "deleted": user in workspace.deactivated,
            "is_bot": user in workspace.bots,
            "tz": workspace.timezones.get(user, "America/Los_Angeles"),
            "profile": {"real_name": name, "display_name": ""},
        }


def _paged(things, arguments):
    """A page may be shorter than was asked for, even before the end."""
    limit, cursor = int(arguments.get("limit", 100)), arguments.get("cursor", "after:0")
    if not 0 < limit < 1000:
        raise Refusal("invalid_limit")
    if not cursor.startswith("after:"):
        raise Refusal("invalid_cursor")
    start = int(cursor.removeprefix("after:"))
    end = start + max(limit - 10, 1)
    return things[start:end], {"next_cursor": f"after:{end}" if end < len(things) else ""}
