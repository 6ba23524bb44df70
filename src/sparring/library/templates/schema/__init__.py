"""The Schema: design tables, constraints and indexes, and migrate a legacy table into them."""
