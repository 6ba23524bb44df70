"""A multi-user service with accounts, roles, tokens and owned records, dressed for each domain."""
