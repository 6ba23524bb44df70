"""The pages of organizers and participants."""
