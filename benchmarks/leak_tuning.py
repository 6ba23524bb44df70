"""Tunes the leak scan's model, and rewrites its tuning file. It needs PyTorch, which Sparring does not.

Usage: python benchmarks/leak_tuning.py
"""

import random

import torch
from leaks import samples, template_sentences
from safetensors.torch import load_file, save_file
from torch.nn import functional

from sparring.challenge.leaks.model import (
    EPSILON,
    FIRST_POSITION,
    HEADS,
    LAYERS,
    TUNING,
    base_file,
    batches,
    distance_buckets,
    tokens_of,
)

RANK, EPOCHS, RATE, DROPOUT, FROZEN_LAYERS = 8, 2, 1.5e-3, 0.05, 3
FALSE_ALARMS = 0.008
"""The share of the innocent threshold samples that the model may flag. The rules add their own."""
FROM_TEMPLATES, HARD_ABOVE = 400, -2.0

Example = tuple[list[int], bool]


class Model:
    def __init__(self) -> None:
        self.base = load_file(base_file("model.safetensors"))
        width = len(self.base["embeddings.LayerNorm.bias"])
        self.tuning = {"verdict.weight": torch.zeros(1, width), "verdict.bias": torch.zeros(1)}
        tuned = tuple(f"encoder.layer.{number}." for number in range(FROZEN_LAYERS, LAYERS))
        for name, weight in self.base.items():
            if name.startswith(tuned) and weight.dim() == 2:
                stem, (rows, columns) = name.removesuffix(".weight"), weight.shape
                self.tuning[f"{stem}.down"] = torch.randn(RANK, columns) / columns**0.5
                self.tuning[f"{stem}.up"] = torch.zeros(rows, RANK)
        for values in self.tuning.values():
            values.requires_grad_()

    def scores(self, batch: list[Example], dropout: float = 0) -> torch.Tensor:
        tokens = torch.tensor([tokens for tokens, _ in batch])
        length = tokens.shape[1]
        words, positions = (
            self.base[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position")
        )
        nearness = self.base["encoder.relative_attention_bias.weight"].T[:, distance_buckets(length)]
        state = self._normed(words[tokens] + positions[FIRST_POSITION:][:length], "embeddings")
        state = functional.dropout(state, dropout)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (
                self._linear(state, f"{layer}.attention.attn.{role}")
                .unflatten(2, (HEADS, -1))
                .transpose(1, 2)
                for role in "qkv"
            )
            heads = functional.scaled_dot_product_attention(query, key, value, nearness[None])
            attended = self._linear(heads.transpose(1, 2).flatten(2), f"{layer}.attention.attn.o")
            state = self._normed(state + attended, f"{layer}.attention")
            wide = functional.gelu(self._linear(state, f"{layer}.intermediate.dense"))
            state = self._normed(state + self._linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return functional.linear(state.mean(1), self.tuning["verdict.weight"], self.tuning["verdict.bias"])[
            :, 0
        ]

    @torch.no_grad()
    def judge(self, examples: list[Example]) -> torch.Tensor:
        scores = torch.zeros(len(examples))
        for batch in batches([tokens for tokens, _ in examples]):
            scores[batch] = self.scores([examples[index] for index in batch])
        return scores

    def _linear(self, state: torch.Tensor, name: str) -> torch.Tensor:
        result = functional.linear(state, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        if f"{name}.up" not in self.tuning:
            return result
        return result + state @ self.tuning[f"{name}.down"].T @ self.tuning[f"{name}.up"].T

    def _normed(self, state: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self.base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, weight.shape, weight, bias, EPSILON)


def examples(sentences: list[tuple[str, bool]], leak: bool) -> list[Example]:
    return [(tokens_of(*sentence), leak) for sentence in sentences]


def train(model: Model, optimizer: torch.optim.Optimizer, data: list[Example], epoch: int) -> None:
    random.shuffle(data)
    groups = [[data[index] for index in batch] for batch in batches([tokens for tokens, _ in data])]
    random.shuffle(groups)
    optimizer.zero_grad()
    seen = waiting = 0
    for batch in groups:
        wanted = torch.tensor([0.98 if leak else 0.02 for _, leak in batch])
        scores = model.scores(batch, DROPOUT)
        (functional.binary_cross_entropy_with_logits(scores, wanted, reduction="sum") / 32).backward()
        seen, waiting = seen + len(batch), waiting + len(batch)
        # A length that few sentences have makes too small a batch for a step of its own.
        if waiting >= 24:
            done = (epoch + seen / len(data)) / EPOCHS
            optimizer.param_groups[0]["lr"] = RATE * min(done / 0.05, (1 - done) / 0.95)
            torch.nn.utils.clip_grad_norm_(model.tuning.values(), 1)
            optimizer.step()
            optimizer.zero_grad()
            waiting = 0


def main() -> None:
    random.seed(0)
    torch.manual_seed(0)
    model = Model()
    optimizer = torch.optim.AdamW(model.tuning.values())
    data = examples(samples("training_leaking") + samples("leaking"), leak=True)
    data += examples(samples("training_innocent") + samples("innocent"), leak=False)
    leaking, innocent = (examples(samples(f"threshold_{kind}"), False) for kind in ("leaking", "innocent"))
    ours = examples(template_sentences(seeds=[101]), leak=False)
    data += random.sample(ours, FROM_TEMPLATES)
    for epoch in range(EPOCHS):
        if epoch == EPOCHS - 1:
            data += 2 * [
                one for one, score in zip(ours, model.judge(ours), strict=True) if score > HARD_ABOVE
            ]
        train(model, optimizer, data, epoch)
        threshold = model.judge(innocent).quantile(1 - FALSE_ALARMS)
        caught = (model.judge(leaking) > threshold).float().mean()
        print(f"Epoch {epoch + 1}: {caught:.1%} caught above {threshold:.2f}", flush=True)
    model.tuning["verdict.bias"] = model.tuning["verdict.bias"] - threshold
    save_file({name: values.detach().half() for name, values in model.tuning.items()}, TUNING)


if __name__ == "__main__":
    main()
