"""Tier 4: a schema for the fewest pages read, written and stored."""
