"""The Spaghetti Monster: working code that nobody dares to change."""
