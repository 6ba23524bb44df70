"""The tiny instance as a template. A worker in another process needs `tests` on its PYTHONPATH."""

from support.tiny import tiny_instance

TIERS = (1,)


def generate(plan):
    return tiny_instance(plan.seed)
