"""A counter that wraps, then a table that ends, then a wrong threshold, then units charged twice."""
