"""The Integration: connect two services through a broker that delivers at least once."""
