"""What a node counts about itself, for Prometheus."""

import sys
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from euchre_server.bots import BotPool

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, bots: BotPool) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_BotChoices(bots))
        self.connections = Gauge("euchre_connections", "Open sockets.", registry=registry)
        self.rooms = Gauge("euchre_rooms", "Rooms in this node's memory.", registry=registry)
        self.store_up = Gauge("euchre_store_up", "1 while writes succeed.", registry=registry)
        self.lag = Gauge("euchre_loop_lag_seconds", "How late timers run.", registry=registry)
        blocks = Gauge("euchre_heap_blocks", "Python objects in use, roughly.", registry=registry)
        blocks.set_function(sys.getallocatedblocks)
        self.commands = Histogram(
            "euchre_command_seconds", "From frame to ack.", buckets=_SECONDS, registry=registry
        )
        self.refusals = Counter("euchre_refusals", "Errors sent.", ["code"], registry=registry)
        self.conflicts = Counter(
            "euchre_conflicts", "Appends that another node got in ahead of.", registry=registry
        )
        self.store_failures = Counter(
            "euchre_store_failures", "Store calls that failed.", registry=registry
        )


class _BotChoices(Collector):
    def __init__(self, bots: BotPool) -> None:
        self._bots = bots

    def collect(self) -> Iterator[CounterMetricFamily]:
        choices = CounterMetricFamily(
            "euchre_bot_choices", "Bots' moves and hints.", labels=["asked", "answered"]
        )
        for levels, count in list(self._bots.answered.items()):
            choices.add_metric(levels, count)
        yield choices
