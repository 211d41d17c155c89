"""The link to a child process that thinks, so that the table never waits."""

import asyncio
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from aces_up.core.position import Position
from aces_up.core.record import Record

if TYPE_CHECKING:
    from aces_up.analysis.advice import Advice
    from aces_up.analysis.review import Review
    from aces_up.analysis.solver import Solution


class EngineStopped(Exception):
    """The process died or would not start. The next question starts another."""


class Engine:
    """One process, started by the first question. A new question cancels the one before it."""

    def __init__(self) -> None:
        self._starting = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._listener: asyncio.Task[None] | None = None
        self._serial = 0
        self._answer: asyncio.Future[object] | None = None

    async def solve(self, position: Position, *, best: bool) -> "Solution":
        return cast("Solution", await self._ask("solve", position, best))

    async def advise(self, position: Position) -> "Advice | None":
        from aces_up.analysis.player_view import PlayerView

        return cast("Advice | None", await self._ask("advise", PlayerView.of(position)))

    async def review(self, record: Record) -> "Review":
        return cast("Review", await self._ask("review", record))

    async def find_deal(self, level: str) -> int:
        return cast(int, await self._ask("find_deal", level))

    async def close(self) -> None:
        async with self._starting:
            if self._process and self._listener:
                with suppress(ProcessLookupError):
                    self._process.kill()
                await self._listener

    async def _ask(self, *question: object) -> object:
        await asyncio.shield(self._start())  # A question that is dropped meanwhile must not undo the start.
        if not self._process:
            raise EngineStopped
        if self._answer:
            self._answer.cancel()
        answer = self._answer = asyncio.get_running_loop().create_future()
        self._send(question)
        try:
            return await answer
        except asyncio.CancelledError:
            if self._answer is answer:
                self._send(())
            raise

    def _send(self, question: tuple[object, ...]) -> None:
        self._serial += 1
        if self._process and self._process.stdin:
            self._process.stdin.write(pickle.dumps((self._serial, question)))

    async def _start(self) -> None:
        async with self._starting:
            if self._process:
                return
            with suppress(OSError):
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "aces_up.analysis.worker"),
                    stdin=asyncio.subprocess.PIPE,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=asyncio.subprocess.DEVNULL,
                    cwd=Path(__file__).parents[2],  # so that it finds this very package, and no other
                    start_new_session=True,
                )
                self._listener = asyncio.create_task(self._listen(self._process))

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(4))
                serial, reply = pickle.loads(await process.stdout.readexactly(size))
                if serial == self._serial and self._answer and not self._answer.done():
                    self._answer.set_result(reply)
        self._process = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(EngineStopped())
        process.stdin.close()
        await process.wait()
