"""A split quotation, then a cut number, then a confusion of units, then a skipped item."""
