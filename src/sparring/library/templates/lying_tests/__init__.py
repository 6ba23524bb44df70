"""The Lying Tests: a green suite over a service that is broken against its provider."""
