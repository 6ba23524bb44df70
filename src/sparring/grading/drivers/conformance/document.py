"""Checks replies against an OpenAPI document, in the schema dialect of its version."""

from typing import Any

import yaml
from openapi_schema_validator import OAS30Validator, OAS31Validator

from sparring.grading.tenants import Answer
from sparring.text import shorten


class Document:
    def __init__(self, text: str) -> None:
        self._root: dict[str, Any] = yaml.safe_load(text)
        self._dialect: Any = OAS30Validator if self._root["openapi"].startswith("3.0") else OAS31Validator

    def lists(self, status: int, method: str, path: str) -> bool:
        return self._response(status, method, path) is not None

    def check(self, answer: Answer, method: str, path: str) -> Answer:
        """`path` is as the document writes it. A response that it gives no content may hold anything."""
        if (response := self._response(answer.status, method, path)) is None:
            answer.fail(f"the status was {answer.status}, which the document does not list")
        if "$ref" in response:
            response = self._root["components"]["responses"][response["$ref"].rpartition("/")[2]]
        for media_type, content in response.get("content", {}).items():
            if answer.media_type != media_type:
                answer.fail(f"the content type was {shorten(answer.media_type, 60)!r}, not {media_type}")
            self._validate(answer, content["schema"])
        return answer

    def _response(self, status: int, method: str, path: str) -> dict[str, Any] | None:
        responses: dict[str, dict[str, Any]] = self._root["paths"][path][method.lower()]["responses"]
        return responses.get(str(status)) or responses.get(f"{status // 100}XX")

    def _validate(self, answer: Answer, schema: dict[str, Any]) -> None:
        whole = schema | {"components": self._root["components"]}
        validator = self._dialect(whole, format_checker=self._dialect.FORMAT_CHECKER)
        try:
            error = next(validator.iter_errors(answer.json()), None)
        except RecursionError:
            answer.fail("the reply was nested too deeply")
        if error:
            where = shorten(error.json_path, 60)
            answer.fail(
                f"the reply ({answer.status}) breaks its schema at {where}: {shorten(error.message, 160)}"
            )
