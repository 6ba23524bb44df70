"""Where a model is and which key opens it."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from sparring.errors import UsageError, unknown
from sparring.trace.wire.formats import WireName


@dataclass(frozen=True)
class Provider:
    prefix: str
    """Its variables are PREFIX_API_KEY and PREFIX_BASE_URL."""
    url: str | None
    wires: tuple[WireName, ...]
    """What it speaks at that address. A caller gets the first that it speaks too."""
    hosted: bool = True


_ALL: tuple[WireName, ...] = ("openai-chat", "openai-responses", "anthropic-messages")

PROVIDERS = {
    "anthropic": Provider("ANTHROPIC", "https://api.anthropic.com/v1", ("anthropic-messages", "openai-chat")),
    "deepseek": Provider("DEEPSEEK", "https://api.deepseek.com/v1", ("openai-chat",)),
    "google": Provider("GEMINI", "https://generativelanguage.googleapis.com/v1beta/openai", ("openai-chat",)),
    "local": Provider("LOCAL", None, _ALL, hosted=False),
    "ollama": Provider("OLLAMA", "http://127.0.0.1:11434/v1", _ALL, hosted=False),
    "openai": Provider("OPENAI", "https://api.openai.com/v1", ("openai-responses", "openai-chat")),
    "openrouter": Provider("OPENROUTER", "https://openrouter.ai/api/v1", _ALL),
}


@dataclass(frozen=True)
class Endpoint:
    provider: str
    model: str
    wire: WireName
    url: str
    key: str = field(repr=False)

    @property
    def label(self) -> str:
        return f"{self.provider}:{self.model}"

    @property
    def key_variable(self) -> str:
        return f"{PROVIDERS[self.provider].prefix}_API_KEY"

    @property
    def credentials(self) -> dict[str, str]:
        if not self.key:
            return {}
        if self.provider == "anthropic" and self.wire == "anthropic-messages":
            return {"x-api-key": self.key}
        return {"authorization": f"Bearer {self.key}"}


def endpoint(
    spec: str, base_url: str | None = None, wire: WireName | None = None, *others: WireName
) -> Endpoint:
    """`spec` is PROVIDER:NAME. Given the wire formats that an agent speaks, a name alone will do."""
    name, model = _split(spec, wire)
    wires = (wire, *others) if wire else ()
    provider = PROVIDERS[name]
    given = base_url or os.environ.get(f"{provider.prefix}_BASE_URL", "").strip()
    url = _address(name, given) if given else provider.url
    if url is None:
        raise UsageError(
            f"Say where {spec} is served: set {provider.prefix}_BASE_URL, or for an agent --base-url."
        )
    usual = url == provider.url
    # A server that calls itself compatible with OpenAI has chat completions, and often nothing else.
    offered = provider.wires if usual or name == "anthropic" else _ALL
    shared = [each for each in offered if each in wires or not wires]
    if usual and not shared:
        able = ", ".join(other for other in PROVIDERS if set(wires) & set(PROVIDERS[other].wires))
        raise UsageError(
            f"This agent speaks {' or '.join(wires)}, and {name} does not. These providers do: {able}."
        )
    return Endpoint(name, model, (shared or wires)[0], url, _key(provider, needed=usual and provider.hosted))


def _split(spec: str, wire: WireName | None) -> tuple[str, str]:
    name, colon, model = spec.strip().partition(":")
    if wire and not colon:
        name, model = "anthropic" if wire == "anthropic-messages" else "openai", name
    if not model:
        raise UsageError(f"Name the model as PROVIDER:NAME, such as openai:gpt-5. {spec!r} lacks a part.")
    if name.lower() not in PROVIDERS:
        raise unknown("provider", name, PROVIDERS)
    return name.lower(), model


def _address(provider: str, given: str) -> str:
    """The messages leave the address out, since a faulty one may hold a password."""
    try:
        parts = urlsplit(given)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not given.isprintable() or " " in given:
        raise UsageError("The base URL should look like http://127.0.0.1:8080/v1.")
    if parts.username or parts.query or parts.fragment:
        variable = f"{PROVIDERS[provider].prefix}_API_KEY"
        raise UsageError(
            f"The base URL cannot hold a user, a password or a query. Put the key in {variable}."
        )
    url = given.rstrip("/")
    # Anthropic's clients take an address without the version, and OpenAI's one with it.
    versioned = url.endswith("/v1") or (provider != "anthropic" and parts.path.strip("/"))
    return url if versioned else f"{url}/v1"


def _key(provider: Provider, *, needed: bool) -> str:
    variable = f"{provider.prefix}_API_KEY"
    key = os.environ.get(variable, "").strip()
    if needed and not key:
        raise UsageError(f"Set {variable} to your key. It stays outside the sandbox.")
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{variable} holds a character that no key has. Copy the key again.")
    return key
