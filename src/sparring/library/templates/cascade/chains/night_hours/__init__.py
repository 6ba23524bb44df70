"""A negative length, then a lost day, then a running sum, then a total that relied on it."""
