"""The Time Traveler: a service that is right in UTC and wrong elsewhere."""
