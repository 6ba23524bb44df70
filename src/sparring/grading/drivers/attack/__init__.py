"""The `attack` driver: reads the submitted code, and tries to make its service break the contract.

It reaches only the service that the stage started in the sandbox. One attack serves all of a tree's checks.
"""

from pydantic import JsonValue

from sparring.challenge.scripts.attack import Attack, Repelled
from sparring.grading.drivers.attack.campaign import Campaign
from sparring.grading.drivers.attack.reading import read
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.tree import from_texts


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    check = Repelled.model_validate(script)
    campaign = stage.own.once(_begin, check.attack, stage)
    if found := campaign.confirmed(check.family):
        raise Failure(found)
    if campaign.abandoned:
        raise Failure(f"Not shown: the service went down so often that the attack ended at {campaign.spent}.")
    return f"The attacker sent {campaign.spent}."


def _begin(attack: Attack, stage: Stage) -> Campaign:
    return Campaign(stage.service(), attack, read(stage.tree, from_texts(stage.challenge.files)))
