"""One deadline over a whole request, wherever it stalls.

The request runs as a task on a thread of its own. The caller can then leave on time even during a DNS
lookup, and cancelling the task hangs up, which tells the server to stop generating.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator
from queue import Empty, SimpleQueue
from threading import Event, Thread

from game.voice.errors import Skipped

GLANCE = 0.02  # Seconds between looks at whether to give up.

Job = Callable[[Callable[[str], None]], Coroutine[None, None, None]]


def within(
    seconds: float, job: Job, cancelled: Callable[[], bool] | None = None
) -> Generator[str, None, None]:
    """Yield what the job tells. Raises what it raises, TimeoutError or Skipped."""
    ends = time.monotonic() + seconds
    told: SimpleQueue[str | Exception | None] = SimpleQueue()
    abandoned = Event()

    async def watch() -> None:
        try:
            task = asyncio.create_task(job(told.put))
            while not task.done():
                if abandoned.is_set():
                    return  # asyncio.run cancels the task.
                await asyncio.wait([task], timeout=GLANCE)
            task.result()
            told.put(None)
        except Exception as error:
            told.put(error)

    Thread(target=lambda: asyncio.run(watch()), name="voice", daemon=True).start()
    try:
        while time.monotonic() < ends:
            if cancelled and cancelled():
                raise Skipped
            try:
                news = told.get(timeout=GLANCE)
            except Empty:
                continue
            if news is None:
                return
            if isinstance(news, Exception):
                raise news
            yield news
        raise TimeoutError
    finally:
        abandoned.set()
