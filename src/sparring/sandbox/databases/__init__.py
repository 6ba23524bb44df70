"""Real database servers, each in a sandbox of its own and reached only through a Unix socket."""

from sparring.sandbox.databases.engine import Refused
from sparring.sandbox.databases.server import KINDS, Access, Server

__all__ = ["KINDS", "Access", "Refused", "Server"]
