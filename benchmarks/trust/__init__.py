"""What the benchmarks of trust in the grader share."""
