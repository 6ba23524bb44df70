"""Tier 4 of The Integration: a payouts worker that must be safe first, and then cheap."""
