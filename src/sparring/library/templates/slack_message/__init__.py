"""The Slack Message: a feature that is asked for in two casual lines."""
