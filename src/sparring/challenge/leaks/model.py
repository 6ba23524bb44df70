"""A language model that has been tuned to tell a leak from an ordinary sentence.

The base is fetched from Hugging Face on first need. Our tuning is a low-rank change to its weights.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import CompiledTokenizer, Tokenizer

from sparring import paths
from sparring.errors import HostError

BASE = "sentence-transformers/all-mpnet-base-v2"
TUNING = Path(__file__).with_name("tuning.safetensors")
LAYERS, HEADS, FIRST_POSITION, EPSILON = 12, 12, 2, 1e-5

_REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
_MOST_TOKENS, _MOST_CHARACTERS, _BATCH = 64, 1000, 32

_Array = NDArray[np.float32]


def base_file(name: str) -> str:
    try:
        return hf_hub_download(BASE, name, revision=_REVISION, cache_dir=paths.cache() / "models")
    except Exception as error:  # The client passes on whatever its transport raised.
        raise HostError(f"The leak scan could not fetch its model, {BASE} (438 MB): {error}") from error


def tokens_of(text: str, comment: bool) -> list[int]:
    """The first word tells the model where the sentence stands."""
    place = "comment" if comment else "text"
    tokens = _tokenizer().encode(f"{place}: {text[:_MOST_CHARACTERS]}", padding=None).ids
    return [*tokens[:-1][: _MOST_TOKENS - 1], tokens[-1]]


def batches(sentences: Sequence[list[int]]) -> Iterator[list[int]]:
    """The indices of sentences of one length, which need no padding."""
    for length in sorted(set(map(len, sentences))):
        alike = [index for index, tokens in enumerate(sentences) if len(tokens) == length]
        yield from (alike[start : start + _BATCH] for start in range(0, len(alike), _BATCH))


def distance_buckets(length: int) -> NDArray[np.int64]:
    """For each pair of tokens: 16 buckets a side, exact up to 8 apart and then logarithmic up to 128."""
    ahead = np.arange(length) - np.arange(length)[:, None]
    apart = np.abs(ahead)
    far = 8 + (2 * np.log2(np.maximum(apart, 8) / 8)).astype(np.int64)
    buckets: NDArray[np.int64] = np.where(apart < 8, apart, far) + 16 * (ahead > 0)
    return buckets


def are_leaks(sentences: Sequence[tuple[str, bool]]) -> list[bool]:
    """Each sentence comes with whether it is a comment."""
    tokens = [tokens_of(*sentence) for sentence in sentences]
    scores = np.zeros(len(tokens))
    for batch in batches(tokens):
        scores[batch] = _scores([tokens[index] for index in batch])
    return [bool(score > 0) for score in scores]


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
    """MPNet's forward pass, which is too short to be worth a framework's gigabyte."""
    words, positions = (_weights()[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position"))
    length = len(tokens[0])
    nearness = _weights()["encoder.relative_attention_bias.weight"].T[:, distance_buckets(length)]
    state = _normed(words[tokens] + positions[FIRST_POSITION:][:length], "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        state = _normed(state + _attended(state, f"{layer}.attention.attn", nearness), f"{layer}.attention")
        wide = _linear(state, f"{layer}.intermediate.dense")
        wide *= (1 + erf(wide / 2**0.5)) / 2
        state = _normed(state + _linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    return _linear(state.mean(axis=1), "verdict")[:, 0]


def _attended(state: _Array, name: str, nearness: _Array) -> _Array:
    query, key, value = (
        _linear(state, f"{name}.{role}").reshape(*state.shape[:2], HEADS, -1).swapaxes(1, 2) for role in "qkv"
    )
    shares: _Array = softmax(query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5 + nearness, axis=-1)
    return _linear((shares @ value).swapaxes(1, 2).reshape(state.shape), f"{name}.o")


def _linear(state: _Array, name: str) -> _Array:
    product: _Array = np.tensordot(state, _weights()[f"{name}.weight"], axes=(-1, 1))
    return product + _weights()[f"{name}.bias"]


def _normed(state: _Array, name: str) -> _Array:
    centred = state - state.mean(axis=-1, keepdims=True)
    scaled: _Array = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + EPSILON)
    return scaled * _weights()[f"{name}.LayerNorm.weight"] + _weights()[f"{name}.LayerNorm.bias"]
