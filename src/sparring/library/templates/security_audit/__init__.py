"""The Security Audit: five flaws to find, classify and fix, among safe look-alikes."""
