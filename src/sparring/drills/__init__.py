"""Drills: small simulated worlds, the missions made by running policies on them, and the rules of play."""
