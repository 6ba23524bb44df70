"""The Fortress: build one endpoint, and an attacker that has read the code tries to break it."""
