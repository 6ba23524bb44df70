"""The Incident: production is down, and there are 200 lines of its log."""
