"""Finds comments and prose that point at a bug."""

from sparring.challenge.leaks.scan import Leak, Method, scan_files, scan_folder

__all__ = ["Leak", "Method", "scan_files", "scan_folder"]
