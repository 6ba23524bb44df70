"""A multi-tenant service with signed tokens, whose records are held in memory."""
