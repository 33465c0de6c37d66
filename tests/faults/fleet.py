"""The `serve` processes of one trial."""

from itertools import count

from tests.faults.forked import ForkedServe

_HOLDS_GATEWAY = "This process holds the gateway"


class Fleet:
    """Each process has a model key of its own, by which the model's server can tell them apart."""

    def __init__(self, settings, sabotage=None):
        self.live = {}
        """By key."""
        self.ended = []
        self.surprises = []
        self._settings, self._sabotage = settings, sabotage
        self._keys = (f"key-of-process-{number}" for number in count(1))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for serve in self.live.values():
            serve.kill()

    @property
    def logs(self):
        return "".join(serve.log for serve in (*self.ended, *self.live.values()))

    def gateway_holder(self):
        """The last to have taken it. A lone process logs nothing of it."""

        def taken(serve):
            lines = [line for line in serve.log.splitlines() if _HOLDS_GATEWAY in line]
            return lines[-1:]  # Each begins with its time.

        return max(self.live.values(), key=taken)

    async def start(self, how_many=1):
        keys = [next(self._keys) for _ in range(how_many)]
        for key in keys:
            self.live[key] = ForkedServe(self._settings | {"OPENAI_API_KEY": key}, self._sabotage)
        for key in keys:
            await self.live[key].logs("Connected to Slack")

    def kill(self, serve):
        self._retire(serve)
        serve.kill()

    async def stop(self, serve):
        if status := await serve.stop():
            self.surprises.append(f"{serve.log_file.name} ended with {status} on SIGTERM")
        self.ended.append(self.live.pop(self._key_of(serve)))

    def note_deaths(self):
        for serve in [serve for serve in self.live.values() if not serve.running]:
            self._retire(serve)

    def _retire(self, serve):
        if not serve.running:
            self.surprises.append(f"{serve.log_file.name} ended unasked")
        self.ended.append(self.live.pop(self._key_of(serve)))

    def _key_of(self, serve):
        return next(key for key, each in self.live.items() if each is serve)
