"""`template.yaml`: what a template is, which variables it draws, and which combinations it refuses."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from sparring import documents
from sparring.challenge.combinations import Combinations, Variables, escapes
from sparring.challenge.key import Value
from sparring.documents import Problem, Problems, choose_from
from sparring.records import Record

T = TypeVar("T")

DRILL = "drill"
"""The category of the live drills."""


def canonical_id(name: str) -> str:
    """`tmpl-haunted-service` and `haunted-service` name the same template."""
    return name.strip().lower().removeprefix("tmpl-")


def _slug(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", text.lower()):
        raise ValueError("should be letters and digits, with - or _ between words")
    return text.lower()


def _one_value(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("should be one word or whole number")
    if not str(value).strip():
        raise ValueError("is empty")
    return value


def _distinct(values: tuple[T, ...]) -> tuple[T, ...]:
    # Compared as text, which is how a value is named on the command line.
    counts = Counter(str(value).lower() for value in values)
    if repeated := [value for value, count in counts.items() if count > 1]:
        raise ValueError(f"repeats {', '.join(repeated[:10])}")
    return values


def _two_ends(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("should be the lowest and the highest score, such as [30, 55]")
    return value


def _ascending(ends: tuple[int, int]) -> tuple[int, int]:
    if ends[0] > ends[1]:
        raise ValueError(f"runs backwards: write [{ends[1]}, {ends[0]}]")
    return ends


def _raise(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise Problems(found)


Text = Annotated[str, Field(min_length=1)]
Slug = Annotated[str, AfterValidator(_slug)]
Level = Annotated[int, Field(ge=1, le=5)]
Points = Annotated[int, Field(ge=0, le=100)]
ScoreRange = Annotated[tuple[Points, Points], BeforeValidator(_two_ends), AfterValidator(_ascending)]
OneValue = Annotated[Value, BeforeValidator(_one_value)]
Values = Annotated[tuple[OneValue, ...], Field(min_length=1), AfterValidator(_distinct)]


class DifficultyProfile(Record):
    reasoning_depth: Level
    tool_dependence: Level
    ambiguity: Level
    deception: Level
    time_pressure: Level
    error_recovery_burden: Level
    non_local_dependency: Level
    evaluation_strictness: Level


class CalibrationTargets(Record):
    naive_score_range: ScoreRange
    standard_score_range: ScoreRange
    elite_score_range: ScoreRange


class Unsupported(Record):
    when: Annotated[dict[str, Values], Field(min_length=1)]
    """The rule applies when each of these variables has one of its listed values."""
    reason: Text


class Template(Record):
    id: Annotated[str, AfterValidator(canonical_id), AfterValidator(_slug)]
    name: Text
    version: str = "1.0"
    summary: Annotated[str, Field(max_length=300)] = ""
    category: Slug
    tier: Annotated[int, Field(ge=0, le=4)]
    format: Slug
    time_limit: Annotated[int, Field(ge=1)]
    """Minutes."""
    max_iterations: Annotated[int, Field(ge=1)]
    difficulty_profile: DifficultyProfile
    failure_modes_targeted: Annotated[tuple[Slug, ...], AfterValidator(_distinct)]
    variables: dict[str, Values]
    unsupported: tuple[Unsupported, ...] = ()
    recommended: tuple[Annotated[dict[str, OneValue], Field(min_length=1)], ...] = ()
    generation_notes: str = ""
    calibration_targets: CalibrationTargets
    retired: Text | None = None
    """Why the template is left out of default sets."""

    def combinations(self) -> int:
        """How many combinations of the variables' values are supported."""
        return self.space().count()

    def space(self) -> Combinations:
        return _space(self.variables, self.unsupported)

    def refusal(self, values: Mapping[str, Value]) -> str | None:
        """Why these settings cannot be generated. A rule applies only once all of its variables are set."""
        refused = _refused(values, self.unsupported)
        return f"{self.id} does not support {refused}" if refused else None

    @field_validator("version")
    @classmethod
    def _is_numbered(cls, version: str) -> str:
        if not (found := re.fullmatch(r"[vV]?([0-9]+(\.[0-9]+)*)", version)):
            raise ValueError("should be numbers with dots between them, such as 1.0")
        return found[1]

    @field_validator("failure_modes_targeted")
    @classmethod
    def _names_a_mode(cls, modes: tuple[str, ...]) -> tuple[str, ...]:
        if not modes:
            raise ValueError("should name at least one failure mode")
        return modes

    @field_validator("variables")
    @classmethod
    def _names_can_be_typed(cls, variables: Variables) -> Variables:
        _raise(
            Problem((name,), "a variable's name should be lower-case letters, digits and _")
            for name in variables
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name)
        )
        return variables

    @field_validator("unsupported")
    @classmethod
    def _rules_fit(cls, rules: tuple[Unsupported, ...], info: ValidationInfo) -> tuple[Unsupported, ...]:
        if (variables := info.data.get("variables")) is None:
            return rules
        _raise(
            Problem((index, "when", name), message)
            for index, rule in enumerate(rules)
            for name, values in rule.when.items()
            for message in _undeclared(name, values, variables)
        )
        if not _space(variables, rules).count():
            raise ValueError("leaves no combination supported")
        return rules

    @field_validator("recommended")
    @classmethod
    def _settings_fit(
        cls, settings: tuple[dict[str, Value], ...], info: ValidationInfo
    ) -> tuple[dict[str, Value], ...]:
        if (variables := info.data.get("variables")) is None:
            return settings
        problems = []
        for index, setting in enumerate(settings):
            for name, value in setting.items():
                problems += [Problem((index, name), text) for text in _undeclared(name, [value], variables)]
            if refused := _refused(setting, info.data.get("unsupported", ())):
                problems.append(Problem((index,), f"is unsupported: {refused}"))
        _raise(problems)
        return settings


class _TemplateFile(Record):
    template: Template


def load_template(path: Path) -> Template:
    return documents.read(path, _TemplateFile).template


def _undeclared(name: str, values: Iterable[Value], variables: Variables) -> Iterator[str]:
    if name not in variables:
        yield f"is not one of the variables. {choose_from(name, variables)}"
        return
    known = [str(value) for value in variables[name]]
    for value in map(str, values):
        if value not in known:
            yield f"{value!r} is not one of its values. {choose_from(value, known)}"


def _refused(values: Mapping[str, Value], rules: Iterable[Unsupported]) -> str | None:
    for rule in rules:
        if not any(escapes(rule.when, name, values.get(name)) for name in rule.when):
            return f"{' with '.join(f'{name}={values[name]}' for name in rule.when)}: {rule.reason}"
    return None


def _space(variables: Variables, rules: Iterable[Unsupported]) -> Combinations:
    return Combinations(variables, [rule.when for rule in rules])
