"""The Pipeline: a job to write from its happy path, and a feed that does not keep to it."""
