"""Tunes the leak scan's model, and rewrites its tuning file. It needs PyTorch, which Sparring does not.

Usage: python benchmarks/leak_tuning.py
"""

import random

import torch
from leaks import samples, template_sentences
from safetensors.torch import load_file, save_file
from torch.nn import functional

from sparring.challenge.leaks.model import HEADS, LAYERS, TUNING, base_file, tokens_of

RANK, EPOCHS, BATCH, RATE, DROPOUT = 16, 4, 32, 2.5e-3, 0.1
FALSE_ALARMS = 0.015
"""The share of the innocent threshold samples that may be flagged."""
FROM_TEMPLATES, HARD_ABOVE = 500, -2.5

Example = tuple[list[int], bool]


class Model:
    def __init__(self) -> None:
        self.base = load_file(base_file("model.safetensors"))
        width = len(self.base["embeddings.LayerNorm.bias"])
        self.tuning = {"verdict.weight": torch.zeros(1, width), "verdict.bias": torch.zeros(1)}
        for name, weight in self.base.items():
            if name.startswith("encoder") and weight.dim() == 2:
                stem, (rows, columns) = name.removesuffix(".weight"), weight.shape
                self.tuning[f"{stem}.down"] = torch.randn(RANK, columns) / columns**0.5
                self.tuning[f"{stem}.up"] = torch.zeros(rows, RANK)
        for values in self.tuning.values():
            values.requires_grad_()

    def scores(self, batch: list[Example], dropout: float = 0) -> torch.Tensor:
        length = max(len(tokens) for tokens, _ in batch)
        tokens = torch.tensor([tokens + [0] * (length - len(tokens)) for tokens, _ in batch])
        real = tokens != 0
        words, positions, types = (
            self.base[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        state = self._normed(words[tokens] + positions[:length] + types[0], "embeddings")
        state = functional.dropout(state, dropout)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (
                self._linear(state, f"{layer}.attention.self.{role}")
                .unflatten(2, (HEADS, -1))
                .transpose(1, 2)
                for role in ("query", "key", "value")
            )
            heads = functional.scaled_dot_product_attention(query, key, value, real[:, None, None, :])
            attended = self._linear(heads.transpose(1, 2).flatten(2), f"{layer}.attention.output.dense")
            state = self._normed(state + functional.dropout(attended, dropout), f"{layer}.attention.output")
            wide = functional.gelu(self._linear(state, f"{layer}.intermediate.dense"))
            state = self._normed(state + self._linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        mean = (state * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        return functional.linear(mean, self.tuning["verdict.weight"], self.tuning["verdict.bias"])[:, 0]

    @torch.no_grad()
    def judge(self, examples: list[Example]) -> torch.Tensor:
        return torch.cat([self.scores(examples[at : at + BATCH]) for at in range(0, len(examples), BATCH)])

    def _linear(self, state: torch.Tensor, name: str) -> torch.Tensor:
        change = state @ self.tuning[f"{name}.down"].T @ self.tuning[f"{name}.up"].T
        return functional.linear(state, self.base[f"{name}.weight"], self.base[f"{name}.bias"]) + change

    def _normed(self, state: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self.base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, weight.shape, weight, bias, 1e-12)


def examples(sentences: list[tuple[str, bool]], leak: bool) -> list[Example]:
    return sorted(((tokens_of(*sentence), leak) for sentence in sentences), key=lambda one: len(one[0]))


def train(model: Model, optimizer: torch.optim.Optimizer, data: list[Example], epoch: int) -> None:
    data = sorted(data, key=lambda one: len(one[0]) + 5 * random.random())
    batches = [data[at : at + BATCH] for at in range(0, len(data), BATCH)]
    random.shuffle(batches)
    for number, batch in enumerate(batches, 1):
        done = (epoch + number / len(batches)) / EPOCHS
        optimizer.param_groups[0]["lr"] = RATE * min(done / 0.08, (1 - done) / 0.92)
        wanted = torch.tensor([0.98 if leak else 0.02 for _, leak in batch])
        optimizer.zero_grad()
        functional.binary_cross_entropy_with_logits(model.scores(batch, DROPOUT), wanted).backward()
        torch.nn.utils.clip_grad_norm_(model.tuning.values(), 1)
        optimizer.step()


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
        train(model, optimizer, data, epoch)
        threshold = model.judge(innocent).quantile(1 - FALSE_ALARMS)
        caught = (model.judge(leaking) > threshold).float().mean()
        print(f"Epoch {epoch + 1}: {caught:.1%} caught above {threshold:.2f}", flush=True)
        if epoch == 1:
            data += [one for one, score in zip(ours, model.judge(ours), strict=True) if score > HARD_ABOVE]
    model.tuning["verdict.bias"] = model.tuning["verdict.bias"] - threshold
    save_file({name: values.detach().half() for name, values in model.tuning.items()}, TUNING)


if __name__ == "__main__":
    main()
