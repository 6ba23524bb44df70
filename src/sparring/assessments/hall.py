"""What every assessment on a server shares: the tables, the arena and the model."""

import os
from dataclasses import dataclass

from sparring.agents.providers import Endpoint, endpoint
from sparring.arena import Arena
from sparring.errors import UsageError
from sparring.store.accounts import AccountTables
from sparring.store.assessments import AssessmentTables
from sparring.store.blobs import digest
from sparring.store.db import Store

MODEL_VARIABLE = "SPARRING_ASSESSMENT_MODEL"


@dataclass(frozen=True)
class Hall:
    store: Store
    arena: Arena
    model: Endpoint | None
    public: bool

    @property
    def tables(self) -> AssessmentTables:
        return AssessmentTables(self.store)

    def trusts(self, organizer: str) -> bool:
        """Sign-up may be open to anyone, so spending the operator's model key and sandboxes takes leave."""
        if not self.public or organizer in self.tables.trusted():
            return True
        account = AccountTables(self.store).named(organizer)
        return bool(account and account.operator)

    def model_for(self, organizer: str) -> Endpoint | None:
        return self.model if self.model and self.trusts(organizer) else None


def configured_model() -> Endpoint | None:
    spec = os.environ.get(MODEL_VARIABLE, "").strip()
    try:
        return endpoint(spec) if spec else None
    except UsageError as error:
        raise UsageError(f"{MODEL_VARIABLE}: {error}") from None


def token_hash(token: str) -> str:
    return digest(token.encode(errors="replace"))
