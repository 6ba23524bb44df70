import pytest

from sparring.challenge.seeds import Stream
from sparring.library.kit.catalogue import faults_for
from sparring.library.kit.domain import load_domain
from sparring.library.kit.domains.guards import guards
from sparring.library.kit.service import Service
from sparring.library.kit.writing import Writer


@pytest.mark.parametrize("domain", ["payments", "inventory", "notifications", "user-auth", "billing"])
def test_a_guard_is_left_out_only_when_the_fault_that_breaks_it_is_planted(domain):
    service = Service(load_domain(domain), "express", "postgresql", 12, Stream("service"))
    writer = Writer(service, Stream("checks"))
    every = {check.name for check in guards(writer, ())}
    kept = {check.name for check in guards(writer, faults_for(service))}
    assert every - kept == set(service.domain.module("guards").BROKEN_BY)
