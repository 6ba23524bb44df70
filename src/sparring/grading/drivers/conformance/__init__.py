"""The `conformance` driver: holds a service to an OpenAPI document, and to a declared reading of its gaps."""

from pydantic import JsonValue

from sparring.challenge.scripts.conformance import Conforms
from sparring.grading.decisions import judge
from sparring.grading.drivers.conformance import habits, probes
from sparring.grading.drivers.conformance.document import Document
from sparring.grading.drivers.conformance.session import Session
from sparring.grading.stage import Stage
from sparring.grading.tenants import new_tenant


def run(script: dict[str, JsonValue], stage: Stage) -> str | None:
    asked = Conforms.model_validate(script)
    api = asked.api
    document = stage.shared.once(Document, stage.challenge.files[api.document])
    if asked.question:
        observe = getattr(habits, asked.probe)
        return judge(
            asked.probe, asked.question, lambda _: observe(Session(api, document, new_tenant(stage))), stage
        )
    for resource in (api.parent, api.child):
        if asked.only in ("", resource.path):
            getattr(probes, asked.probe)(Session(api, document, new_tenant(stage)), resource)
    return None
