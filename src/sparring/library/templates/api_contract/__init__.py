"""The API Contract: build a service to an OpenAPI document that leaves some things unsaid."""
