"""The Cascade: faults that stand behind one another, so that each fix brings the next to light."""
