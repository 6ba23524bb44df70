"""A book of bookings, with the right answer to every call on it. Both the library and the grader use it."""
