"""The PR: a branch to review, with one grave bug and one security hole among lesser matters."""
