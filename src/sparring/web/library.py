"""What can be played here."""

from sparring.challenge.key import Value
from sparring.library import catalog
from sparring.records import Record
from sparring.web.policy import discloses
from sparring.web.readers import Reader


class TemplateCard(Record):
    id: str
    name: str
    summary: str
    category: str
    version: str
    tier: int
    tiers: tuple[int, ...]
    failure_modes: tuple[str, ...]
    variables: dict[str, tuple[Value, ...]]


def template_cards(reader: Reader, drills: bool = False) -> list[TemplateCard]:
    return [
        TemplateCard(
            id=template.id,
            name=template.name,
            summary=template.summary,
            category=template.category,
            version=template.version,
            tier=template.tier,
            tiers=catalog.tiers(template),
            failure_modes=template.failure_modes_targeted if discloses(reader, template) else (),
            variables=template.variables if discloses(reader, template) else {},
        )
        for template in (catalog.drills() if drills else catalog.active()).values()
    ]
