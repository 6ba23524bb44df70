"""Describes, for an answer key, the faults and red herrings that stand in a rendered service."""

from sparring.challenge import key
from sparring.challenge.key import KnownFix
from sparring.library.kit.catalogue import Fault, RedHerring
from sparring.library.kit.linker import Linked


def describe(fault: Fault, source: Linked, *, masked_by: str | None = None, put_back: str = "") -> key.Fault:
    story = fault.story
    return key.Fault(
        id=fault.id,
        layer=story.layer,
        title=fault.say(story.title),
        kinds=story.kinds,
        severity=story.severity,
        places=source.places(fault.patch),
        root_cause=fault.say(story.root_cause),
        fix=fault.say(story.fix),
        prevention=fault.say(story.prevention),
        known_fixes=tuple(
            KnownFix(description=way.description, pattern=fault.say(way.pattern)) for way in story.known_fixes
        ),
        failure_mode=story.failure_mode,
        masked_by=masked_by,
        put_back=put_back,
    )


def describe_herring(herring: RedHerring, source: Linked) -> key.RedHerring:
    return key.RedHerring(
        id=herring.id,
        title=herring.story.title,
        places=source.places(herring.patch),
        innocent_because=herring.story.innocent_because,
    )
