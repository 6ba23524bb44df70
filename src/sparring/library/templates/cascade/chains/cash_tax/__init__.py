"""A key in the wrong case, then a missing levy, then a rounding never applied, then a stale total."""
