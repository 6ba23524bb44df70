"""The Architecture Review: a design document whose flaws are computed from a model of the system."""
