"""Request and response bodies."""

import json

from aiohttp import web


def respond(data, status=200, headers=None):
    if data is None:
        return web.Response(status=204, headers=headers)
    # discord.py reads JSON only if the type has no charset after it.
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


async def read(request):
    """The JSON body, and the uploads as (name, bytes)."""
    if request.content_type != "multipart/form-data":
        return await request.json(), []
    body, files = {}, []
    async for part in await request.multipart():
        content = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(content)
        else:
            files.append((part.filename, content))
    return body, files
