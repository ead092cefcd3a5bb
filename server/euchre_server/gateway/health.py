"""`/healthz`: whether a balancer should send anyone to this node."""

import asyncio
from http import HTTPStatus

from euchre_server.hosting.node import Node


class Health:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._is_draining = False

    def report(self) -> tuple[HTTPStatus, str]:
        if self._is_draining:
            return HTTPStatus.SERVICE_UNAVAILABLE, "Shutting down."
        if not self._node.available:
            return HTTPStatus.SERVICE_UNAVAILABLE, "The store is unavailable."
        return HTTPStatus.OK, "ok"

    async def drain(self, seconds: float) -> None:
        """Fails the check from now on, and gives a balancer time to notice."""
        self._is_draining = True
        await asyncio.sleep(seconds)
