"""The Migration: move a working codebase to another technology, and leave none of the old behind."""
