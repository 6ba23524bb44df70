"""Draws an instance's values, and writes its hidden checks."""

from sparring.authoring import Instance, Plan, Step, assemble, check, clock, request

TIERS = (1,)


def generate(plan: Plan) -> Instance:
    resource, size = plan.variables["resource"], int(plan.variables["page_size"])
    # Draw only from the plan's streams, so that a seed always gives the same instance.
    random = plan.stream("checks")

    def paging(groups: list[int]) -> list[Step]:
        """Makes records in groups, each group in one instant, and then reads every page."""
        # All checks share one running service, so each uses an account of its own.
        path, ids = f"/{resource}?account={random.token(6)}", []
        steps: list[Step] = []
        for minute, count in enumerate(groups):
            for _ in range(count):
                ids.append(random.token(8))
                steps.append(clock(f"2026-03-02T09:{minute:02}:00Z"))
                steps.append(request("POST", path, {"id": ids[-1]}, status=201))
        for start in range(0, len(ids), size):
            after = f"&after={ids[start - 1]}" if start else ""
            page = {"items": [{"id": one} for one in ids[start : start + size]]}
            steps.append(request("GET", path + after, reply=page))
        return steps

    checks = [
        check("quiet_day", "Records made one by one are paged in order.", paging([1] * (size + 2))),
        check(
            "pair_across_pages",
            "Two records of one instant, on either side of a page's end, are both returned.",
            paging([1] * (size - 1) + [2]),
            fault="tied-times",
        ),
        check(
            "bulk_import",
            "More records in one instant than fit on two pages are each returned once.",
            paging([2 * size + random.between(1, 3)]),
            fault="tied-times",
            adversarial=True,
            severity="critical",
        ),
    ]
    return assemble(plan, {"RESOURCE": resource, "PAGE_SIZE": size}, checks)
