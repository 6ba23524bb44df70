"""One calendar-heavy service, written about tenants, postings, routines and leases. See `trades.yaml`."""
