"""The server: pages, the JSON API and MCP, behind one access policy."""
