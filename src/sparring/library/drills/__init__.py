"""Live drills: a folder for each principle, and one generator for them all."""
