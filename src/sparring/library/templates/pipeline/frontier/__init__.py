"""Tier 4: linking and repairing dirty records, with a budget of paid look-ups."""
