"""Simulated people. Each answer is unique, and says which question its writer was looking at."""

import asyncio
import re
from dataclasses import dataclass
from itertools import count, product
from random import Random

from tests.end_to_end.processes import until
from tests.faults.studies import RESEARCH

_QUESTION = re.compile(r"^(?:Question|Topic) \d+ of .*\n+(.+)", re.MULTILINE)
_AGREEMENTS = {"Looks right", "Nothing to add"}
# How often someone writes again, or taps again, without waiting for the reply.
_HASTE = 0.35
# Only what a platform may drop is ever done again: a first call on Discord, and a failed tap.
_AGAIN_SECONDS = 5


@dataclass(frozen=True)
class Sent:
    key: str
    """As in the inbox."""
    question: str
    """The node of the newest question on their screen."""
    text: str
    tapped: bool = False


class Respondent:
    def __init__(self, name, route, study, in_thread, chance):
        self.name, self.route, self.study = name, route, study
        self.platform = route.platform
        self.user = self.platform.user(name)
        self.sent = []
        self.questions = []
        """The text of each, in the order in which they first showed."""
        self.finished = False
        self._in_thread = in_thread
        self._chance = chance
        self._spot = self._node = self._post = self._tapped = None
        self._read = len(self.platform.posts)

    async def take_part(self):
        await self._call()
        while not self.finished:
            await asyncio.sleep(self._chance.uniform(0, 0.4))
            self._look()
            node = self._node
            if node == self.study.last_question:
                # Words that come after the end are no answer, and need not be kept.
                await self._sees(self._all_arrived)
            await self._answer()
            if self._chance.random() < _HASTE:
                await asyncio.sleep(self._chance.choice([0, 0, 0.02, 0.2]))
                if self._look() == node:
                    await self._answer()
            await self._await_the_next(node)

    async def _call(self):
        words, platform = f"start {self.study.name}", self.platform
        self._spot = platform.channel("general") if self._in_thread else platform.dm(self.user)
        call = await platform.say(self.user, self._spot, words, mention=self._in_thread)
        if self._in_thread:
            self._spot = platform.thread_under(call)
        while not await self._sees(lambda: self._node, within=_AGAIN_SECONDS):
            if platform.name == "discord" and platform.gateway.listening.is_set():
                await platform.say(self.user, self._spot, words, mention=self._in_thread)

    async def _answer(self):
        node = self._look()
        if self._is_a_choice():
            await self._tap()
            return
        text = f"{self.name}n{len(self.sent)}x looking at {node}"
        post = await self.platform.say(self.user, self._spot, text)
        self.sent.append(Sent(self.route.key(post.id), node, text))

    async def _tap(self):
        node, post = self._node, self._post
        if labels := [label for label in post.controls if label != "Skip"]:
            label = self._chance.choice(labels)
            key = await self.route.tap(self.user, post, label)
            self.sent.append(Sent(key, node, label, tapped=True))
            self._tapped = post

    async def _await_the_next(self, node):
        def moved_on():
            return self.finished or self._node != node

        while not await self._sees(moved_on, within=_AGAIN_SECONDS):
            if self._is_a_choice() and not self._tap_stands():
                await self._tap()

    def _tap_stands(self):
        """It does not if the platform showed it as failed, or the question was posted anew."""
        last = self.sent[-1]
        if not (last.tapped and last.question == self._node):
            return False
        return self._tapped is self._post and self.route.acknowledged(last.key)

    def _is_a_choice(self):
        return self._node in self.study.choices

    def _all_arrived(self):
        return all(self.route.arrived(sent.key) for sent in self.sent if not sent.tapped)

    async def _sees(self, holds, within=None):
        def looks():
            self._look()
            return holds()

        try:
            return await until(looks, within=within)
        except TimeoutError:
            return False

    def _look(self):
        """Gives the newest question. Like anyone, they pass over a repeat of an older one."""
        posts, self._read = self.platform.posts[self._read :], len(self.platform.posts)
        for post in posts:
            if post.spot != self._spot:
                continue
            self.finished |= self.study.farewell in post.text
            if _AGREEMENTS & set(post.controls):
                self._node, self._post = RESEARCH.last_question, post
            elif asked := _QUESTION.search(post.text):
                if asked[1] not in self.questions:
                    self.questions.append(asked[1])
                    self._node = f"Q{len(self.questions)}"
                if self._node == f"Q{self.questions.index(asked[1]) + 1}":
                    self._post = post
        return self._node


class Crowd:
    """For each platform, study and kind of place, one person after another."""

    def __init__(self, routes, studies, seed):
        self.respondents = []
        self.admitting = False
        self._kinds = list(product(routes, studies, (False, True)))
        self._seed = seed
        self._numbers = count(1)
        self._queues = []

    def admit(self):
        self.admitting = True
        self._queues = [asyncio.create_task(self._one_after_another(*kind)) for kind in self._kinds]

    @property
    def done(self):
        return all(queue.done() for queue in self._queues)

    async def leave(self):
        for queue in self._queues:
            queue.cancel()
        for ending in await asyncio.gather(*self._queues, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending

    async def _one_after_another(self, route, study, in_thread):
        chance = Random(f"{self._seed} {route.platform.name} {study.name} {in_thread}")
        while self.admitting:
            respondent = Respondent(f"r{next(self._numbers)}", route, study, in_thread, chance)
            self.respondents.append(respondent)
            await respondent.take_part()
