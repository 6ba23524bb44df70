"""The Prioritizer: five things are wanted at once, and the workspace holds what decides their order."""
