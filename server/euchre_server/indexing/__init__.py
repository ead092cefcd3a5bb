"""Finds where each player is named, from the stored data alone."""

from euchre_server.indexing.indexer import Indexer

__all__ = ["Indexer"]
