"""The scripts of checks: one module for each driver in `grading.drivers`."""
