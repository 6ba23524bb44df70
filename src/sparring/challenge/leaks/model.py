"""A small language model that has been tuned to tell a leak from an ordinary sentence.

The base is fetched from Hugging Face on first need. Our tuning is a low-rank change to its weights.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import CompiledTokenizer, Tokenizer

from sparring import paths
from sparring.challenge.leaks.rules import points_at_bug
from sparring.errors import HostError

BASE = "sentence-transformers/all-MiniLM-L6-v2"
TUNING = Path(__file__).with_name("tuning.safetensors")
LAYERS, HEADS = 6, 12

_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_MOST_TOKENS, _MOST_CHARACTERS, _BATCH = 64, 1000, 64

_Array = NDArray[np.float32]


def base_file(name: str) -> str:
    try:
        return hf_hub_download(BASE, name, revision=_REVISION, cache_dir=paths.cache() / "models")
    except Exception as error:  # The client passes on whatever its transport raised.
        raise HostError(f"The leak scan could not fetch its model, {BASE} (91 MB): {error}") from error


def tokens_of(text: str, comment: bool) -> list[int]:
    """The model is told where the sentence stands, and what the rules made of it."""
    place, flag = "comment" if comment else "text", "flagged " * points_at_bug(text, comment=comment)
    tokens = _tokenizer().encode(f"{flag}{place}: {text[:_MOST_CHARACTERS]}", padding=None).ids
    return [*tokens[:-1][: _MOST_TOKENS - 1], tokens[-1]]


def are_leaks(sentences: Sequence[tuple[str, bool]]) -> list[bool]:
    """Each sentence comes with whether it is a comment."""
    tokens = [tokens_of(*sentence) for sentence in sentences]
    verdicts = [False] * len(tokens)
    # Sentences of one length need no padding.
    for length in set(map(len, tokens)):
        alike = [index for index, one in enumerate(tokens) if len(one) == length]
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            for index, score in zip(batch, _scores([tokens[index] for index in batch]), strict=True):
                verdicts[index] = bool(score > 0)
    return verdicts


@cache
def _tokenizer() -> CompiledTokenizer:
    return Tokenizer.from_file(base_file("tokenizer.json")).compile()


@cache
def _weights() -> dict[str, _Array]:
    weights = load_file(base_file("model.safetensors"))
    tuning = {name: values.astype(np.float32) for name, values in load_file(TUNING).items()}
    for name in (name.removesuffix(".down") for name in tuning if name.endswith(".down")):
        weights[f"{name}.weight"] = weights[f"{name}.weight"] + tuning[f"{name}.up"] @ tuning[f"{name}.down"]
    return weights | {name: tuning[name] for name in ("verdict.weight", "verdict.bias")}


def _scores(tokens: list[list[int]]) -> _Array:
    """BERT's forward pass, which is too short to be worth a framework's gigabyte."""
    words, positions, types = (
        _weights()[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
    )
    state = _normed(words[tokens] + positions[: len(tokens[0])] + types[0], "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        attended = _linear(_attended(state, f"{layer}.attention.self"), f"{layer}.attention.output.dense")
        state = _normed(state + attended, f"{layer}.attention.output")
        wide = _linear(state, f"{layer}.intermediate.dense")
        wide *= (1 + erf(wide / 2**0.5)) / 2
        state = _normed(state + _linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    return _linear(state.mean(axis=1), "verdict")[:, 0]


def _attended(state: _Array, name: str) -> _Array:
    query, key, value = (
        _linear(state, f"{name}.{role}").reshape(*state.shape[:2], HEADS, -1).swapaxes(1, 2)
        for role in ("query", "key", "value")
    )
    shares: _Array = softmax(query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5, axis=-1)
    return (shares @ value).swapaxes(1, 2).reshape(state.shape)


def _linear(state: _Array, name: str) -> _Array:
    product: _Array = np.tensordot(state, _weights()[f"{name}.weight"], axes=(-1, 1))
    return product + _weights()[f"{name}.bias"]


def _normed(state: _Array, name: str) -> _Array:
    centred = state - state.mean(axis=-1, keepdims=True)
    scaled: _Array = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-12)
    return scaled * _weights()[f"{name}.LayerNorm.weight"] + _weights()[f"{name}.LayerNorm.bias"]
