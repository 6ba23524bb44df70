"""Feeds of records with known corruption. A sample and a check's input come from the same process."""
