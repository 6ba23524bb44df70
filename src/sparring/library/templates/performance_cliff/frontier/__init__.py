"""Tier 4: the least database work, for handlers that have a few bytes of memory."""
