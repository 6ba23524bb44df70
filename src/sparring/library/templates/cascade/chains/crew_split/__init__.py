"""A Map read as an object, then a fraction in a BigInt, then a cap in the wrong unit, then a lost excess."""
