"""The Model Context Protocol, so that the agent in an editor can play."""
