"""Scenarios of reads and writes, made by one piece of code for the workspace and for the grader."""
