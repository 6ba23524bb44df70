"""A missing value, then a NaN, then an overflow, then a cap that the total ignores."""
