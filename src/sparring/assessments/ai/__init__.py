"""The tutor and the coding agent. Nothing here is handed a solution or a hidden test."""
