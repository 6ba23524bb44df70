"""Assessments for people: questions, invitations, the AIs that may help, and results."""
