"""The changes to Python's library: sleeps are skipped, and the hits of a cache are noted."""

from __future__ import annotations

import functools
import time
from types import FunctionType
from typing import Any, Container

from depth import Limit
from probes import CACHE_HIT, note


def skip_sleeps() -> None:
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        # A sleep of no time still lets other threads run, and a bad argument is still an error.
        real_sleep(0 if isinstance(seconds, (int, float)) and seconds > 0 else seconds)

    vars(time)["sleep"] = sleep


def skip_asyncio_sleeps() -> None:
    import asyncio  # Slow, so only for a program that uses it.

    real_sleep = asyncio.sleep

    async def sleep(delay: float, result: Any = None) -> Any:
        return await real_sleep(min(delay, 0), result)

    vars(asyncio)["sleep"] = sleep


def watch_caches(own_codes: Container[int], limit: Limit) -> None:
    make_cache = vars(functools)["_lru_cache_wrapper"]

    def make_watched_cache(function: Any, *settings: Any) -> Any:
        cache = make_cache(function, *settings)
        if type(function) is not FunctionType or id(function.__code__) not in own_codes:
            return cache
        limit.has_caches = True

        def watched(*arguments: Any, **keywords: Any) -> Any:
            limit.depth.own_levels += 1
            try:
                before = cache.cache_info()
                result = cache(*arguments, **keywords)
                after = cache.cache_info()
                if after.hits > before.hits and after.misses == before.misses:
                    note(CACHE_HIT, (function, arguments, keywords, result))
                return result
            finally:
                limit.depth.own_levels -= 1

        vars(watched).update(cache_info=cache.cache_info, cache_clear=cache.cache_clear)
        return watched

    vars(functools)["_lru_cache_wrapper"] = make_watched_cache
