"""The drills on the web."""
