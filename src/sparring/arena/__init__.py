"""Hosted matches: played through the store, by contestants and workers that may be anywhere."""

from sparring.arena.errors import KeyReused, NameTaken, NoAnswerYet, NotFound, NotLive, QuotaExceeded
from sparring.arena.facade import Arena
from sparring.arena.records import Feed, FileInfo, Health, Ran, Settings, State
from sparring.match.reply import Reply

__all__ = [
    "Arena",
    "Feed",
    "FileInfo",
    "Health",
    "KeyReused",
    "NameTaken",
    "NoAnswerYet",
    "NotFound",
    "NotLive",
    "QuotaExceeded",
    "Ran",
    "Reply",
    "Settings",
    "State",
]
