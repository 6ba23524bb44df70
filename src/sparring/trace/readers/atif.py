"""ATIF, the Agent Trajectory Interchange Format, versions 1.0 to 1.8."""

from collections.abc import Iterator

from sparring.trace.events import ModelCall, Submitted
from sparring.trace.readers.base import UNKNOWN_MODEL, Reader, UnreadableError
from sparring.trace.readers.fields import amount, flag, moment, string, table, whole
from sparring.trace.wire import code_mode
from sparring.trace.wire.outcomes import outcome
from sparring.trace.wire.parts import Call, Json, arguments_of, objects, text_of, texts


class Atif(Reader):
    def __init__(self, model: str) -> None:
        super().__init__()
        self._model = model or UNKNOWN_MODEL
        self._unpacked: set[str] = set()
        """Scripts whose calls are listed already, as they are in our own exports."""
        self.metered = False
        """Whether any step has said what it used."""

    def totals(self, final: Json) -> Iterator[ModelCall]:
        """From `final_metrics`, which is the only place where some agents give their usage."""
        call = self._call_using({name.removeprefix("total_"): value for name, value in final.items()})
        if _has_usage(call):
            yield call.model_copy(update={"total": True})

    def feed(self, record: Json) -> None:
        if record.get("source") not in ("system", "user", "agent"):
            raise UnreadableError("has no source of system, user or agent")
        at = moment(record.get("timestamp"))
        submission = table(table(record.get("extra")).get("submission"))
        iteration, objective = whole(submission.get("iteration")), amount(submission.get("objective"))
        if iteration is not None and objective is not None:
            self.add(Submitted(at=at, iteration=iteration, objective=objective))
        elif record.get("source") == "user":
            self.say("user", text_of(record.get("message")), at)
        # A continued trajectory repeats steps that the file before it has already counted.
        elif record.get("source") == "agent" and not record.get("is_copied_context"):
            self._usage(record, at)
            self.say("reasoning", string(record.get("reasoning_content")), at)
            self.say("agent", text_of(record.get("message")), at)
            self._calls_of(record, at)

    def _usage(self, step: Json, at: float | None) -> None:
        metrics, extra = table(step.get("metrics")), table(step.get("extra"))
        if extra.get("model_call_observed") is not False and step.get("llm_call_count") != 0:
            model, total = string(step.get("model_name")) or self._model, extra.get("metrics_are_totals")
            call = self._call_using(metrics)
            self.metered = self.metered or _has_usage(call)
            self.add(call.model_copy(update={"at": at, "model": model, "total": total is True}))

    def _call_using(self, metrics: Json) -> ModelCall:
        return ModelCall(
            model=self._model,
            input_tokens=whole(metrics.get("prompt_tokens")),
            cached_tokens=whole(metrics.get("cached_tokens")),
            output_tokens=whole(metrics.get("completion_tokens")),
            cost=amount(metrics.get("cost_usd")),
        )

    def _calls_of(self, step: Json, at: float | None) -> None:
        keys: list[str] = []
        scripts: dict[str, list[Call]] = {}
        for given in objects(step.get("tool_calls")):
            began = moment(table(given.get("extra")).get("started_at")) or at
            call_id, tool = string(given.get("tool_call_id")), string(given.get("function_name"))
            call = Call(call_id, tool, arguments_of(given.get("arguments")))
            if nested := self._nested(call):
                scripts[call.id] = nested
            keys += [self.call(each.id, each.tool, each.arguments, began) for each in nested or [call]]
        # Terminus gives a batch of commands one screen, and may end the batch with a call that has no output.
        commands = [key for key in keys if (waiting := self.unanswered(key)) and waiting.command is not None]
        for result in objects(table(step.get("observation")).get("results")):
            source = string(result.get("source_call_id"))
            if not keys:
                # With no call to answer, this is what the model was shown next.
                self.say("user", text_of(result.get("content")), at)
            elif source in scripts:
                self._share_out(scripts[source], texts(result.get("content")))
            else:
                self._result(result, source or (commands or keys)[-1])
        self.abandon_calls()

    def _nested(self, call: Call) -> list[Call]:
        """A script of Codex's stands for the calls that it makes."""
        if call.id.endswith(".1"):
            self._unpacked.add(call.id.removesuffix(".1"))
        return (
            code_mode.nested_calls(call)
            if code_mode.is_script(call) and call.id not in self._unpacked
            else []
        )

    def _share_out(self, calls: list[Call], pieces: list[str]) -> None:
        progress = code_mode.progress(pieces, strip=True)
        if not (progress.cell or progress.failed):
            printed = list(filter(None, progress.printed))
            for key, text in (code_mode.share_out(calls, printed) or {}).items():
                self._result({"content": text}, key)

    def _result(self, result: Json, key: object) -> None:
        call, extra = self.unanswered(key), table(result.get("extra"))
        if call is None:
            return
        output = None if result.get("content") is None else text_of(result["content"])
        # The second name is Harbor's, for Claude Code.
        failed = flag(extra.get("is_error", extra.get("tool_result_is_error")))
        code = whole(extra.get("exit_code"))
        if code is None and call.command is not None and output:
            ended = outcome(output, failed)
            output, code = ended.output, ended.exit_code
        seconds = amount(extra.get("seconds"))
        end = None if call.at is None or seconds is None else call.at + seconds
        self.answer(key, output, exit_code=code, failed=failed, at=end)


def _has_usage(call: ModelCall) -> bool:
    return any(figure is not None for figure in (call.input_tokens, call.output_tokens, call.cost))
