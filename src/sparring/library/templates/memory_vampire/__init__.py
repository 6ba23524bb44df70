"""The Memory Vampire: a service that answers correctly, and slowly runs out of memory."""
