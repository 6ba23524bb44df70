"""Each folder is a resource that any domain can have, with a chain of four faults in it."""
