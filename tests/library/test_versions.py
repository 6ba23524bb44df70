from types import SimpleNamespace

import pytest
from support.work import CHALLENGE, KEY

from sparring.challenge.instance import Instance
from sparring.errors import UsageError
from sparring.library import catalog, versions


@pytest.fixture
def draft(monkeypatch, tmp_path):
    """A template in a folder of its own, whose generator's output the test can change."""
    draft = SimpleNamespace(title="First", folder=tmp_path)
    draft.at = lambda version: catalog.find("haunted-service").model_copy(
        update={"version": version, "variables": {}, "unsupported": ()}
    )
    monkeypatch.setattr(catalog, "folder", lambda template: tmp_path)
    monkeypatch.setattr(catalog, "tiers", lambda template: (3,))
    monkeypatch.setattr(
        catalog,
        "build",
        lambda plan: Instance(challenge=CHALLENGE.model_copy(update={"title": draft.title}), key=KEY),
    )
    return draft


def test_changed_output_needs_a_new_version(draft):
    assert "--record" in versions.drift(draft.at("1.9"))
    versions.record(draft.at("1.9"), "Launched.")
    assert versions.drift(draft.at("1.9")) is None
    draft.title = "Second"
    assert "no longer generates" in versions.drift(draft.at("1.9"))
    for version in ("1.9", "1.2"):
        with pytest.raises(UsageError, match="Raise `version`"):
            versions.record(draft.at(version), "Quietly changed.")
    versions.record(draft.at("1.10"), "Retitled: again.")
    assert versions.drift(draft.at("1.10")) is None
    assert [one.version for one in versions.history(draft.at("1.10"))] == ["1.9", "1.10"]


def test_amending_replaces_only_the_latest_version(draft):
    versions.record(draft.at("1.0"), "Launched.")
    versions.record(draft.at("1.1"), "A draft.", amend=True)
    draft.title = "Second"
    versions.record(draft.at("1.1"), "Finished.", amend=True)
    assert [one.changes for one in versions.history(draft.at("1.1"))] == ["Launched.", "Finished."]
    assert versions.drift(draft.at("1.1")) is None


def test_a_history_with_a_mistyped_version_is_refused_at_its_line(draft):
    (draft.folder / "history.yaml").write_text("history:\n- {version: 1.x, changes: New., fingerprint: a}\n")
    with pytest.raises(UsageError, match=r"history\.yaml:2: .*version"):
        versions.record(draft.at("2.0"), "Launched.")


def test_a_retired_template_leaves_the_default_set_and_is_still_found_by_name():
    template = catalog.find("haunted-service")
    catalog.retire(template, "")
    assert template.id not in catalog.active()
    assert catalog.plan(template.id, 1).template is template
    catalog.bring_back(template)
    assert template.id in catalog.active()


def test_an_author_can_retire_a_template_for_everyone():
    template = catalog.find("haunted-service").model_copy(update={"retired": "Too well known."})
    assert catalog.retirement(template) == "Too well known."
    with pytest.raises(UsageError, match="Remove `retired`"):
        catalog.bring_back(template)
