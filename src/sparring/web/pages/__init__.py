"""The HTML pages, and the layout that every page of the server is set in."""
