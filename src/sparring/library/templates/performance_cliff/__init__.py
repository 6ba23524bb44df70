"""The Performance Cliff: an endpoint that is fine at 10 requests a second, and falls apart at 100."""
