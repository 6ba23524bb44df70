"""Reads the public surface off the running program, as one line for each thing. See docs/interface.md."""

import inspect
import json
import re
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

import anyio
import pytest
import typer
from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter, create_model
from support import kept
from support.arena import TEMPLATES, TINY
from support.kept import spar_json
from support.key_paths import in_schema, in_value
from typer.testing import CliRunner

from sparring import authoring, paths
from sparring.agents.agent_file import AgentFile
from sparring.assessments.checks import Defect
from sparring.assessments.question import Question
from sparring.authoring.notes import Notes
from sparring.breakdown.insights.records import Insights
from sparring.breakdown.records import Breakdown, CostDetail, IssueLine, Summary
from sparring.challenge.leaks.scan import Leak
from sparring.challenge.report import CoreReport, Severity
from sparring.challenge.seeds import Stream
from sparring.challenge.template import Template
from sparring.cli.main import app as cli
from sparring.drills.pack import Pack
from sparring.jobs import summary
from sparring.jobs.suite_file import SuiteFile
from sparring.library.versions import Version
from sparring.match.reply import Reply
from sparring.match.seat import Reason
from sparring.ranking import leaderboard
from sparring.ranking.calibration import Calibration
from sparring.ranking.compare import Comparison
from sparring.scoring.score import Detection
from sparring.store.db import Store
from sparring.store.rows import Status
from sparring.trace.events import Event
from sparring.web.api.live import Step
from sparring.web.app import create_app
from sparring.web.mcp.tools import tool_server
from sparring.web.views import MatchLine, MatchView

RECORD = Path(__file__).parents[1] / "release" / "surface.txt"

SHARED = {
    "breakdown": Breakdown,
    "summary": Summary,
    "cost": CostDetail,
    "insights": Insights,
    "match view": MatchView,
}
FILES = {
    "template.yaml": create_model("TemplateFile", template=Template),
    "key.yaml": Notes,
    "report.yaml": CoreReport,
    "agent": AgentFile,
    "question": Question,
    "pack": Pack,
    "suite": SuiteFile,
}
# Parts of a command's JSON that one run cannot show whole, and maps whose keys are data.
# None is a part that is read as it was printed, whatever the record around it says.
MATCH = {".breakdown": Breakdown, ".variables": dict, ".status": Status, ".ending": Reason}
TYPES = {
    "run": MATCH,
    "finish": MATCH,
    "regrade": MATCH,
    "show": MATCH | {".events": list[Event]},
    "matches": {f"[]{path}": kind for path, kind in MATCH.items()},
    "submit": {"": Reply},
    "suite": {"": summary.Summary, ".components": None},
    "compare": {"": Comparison},
    "insights": {"": Insights},
    "leaderboard": {"[]": leaderboard.Row},
    "calibrate": {"[]": Calibration},
    "trace": {".findings": list[Detection], ".actions": dict, ".warnings": list[str]},
    "templates": {"[].variables": dict},
    "versions": {".history": list[Version]},
    "grade": {
        ".checks[].severity": Severity,
        ".lint": list[IssueLine],
        ".scan": list[IssueLine],
        ".cost": CostDetail,
        ".crashes": list[str],
        ".unjudged": list[str],
    },
    "verify": {".instances[].variables": dict, ".instances[].defects": list[str]},
    "leaks": {".leaks[]": Leak},
}
# An event is shown as it is stored, with this piece of a live drill's bookkeeping.
NOT_PUBLIC = (".world_call",)
_NAMED = {model.__name__: name for name, model in SHARED.items()}


def recorded():
    return set(RECORD.read_text("utf-8").splitlines())


def present(scratch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARRING_HOME", str(scratch / "home"))
        patch.setenv("SPARRING_TEMPLATES", TEMPLATES)
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        patch.delenv("SPARRING_SERVER", raising=False)
        # `spar run` takes over the signals that stop a process.
        patch.setattr("signal.signal", lambda *_: None)
        facts = kept.unpack(kept.VERSIONS[-1], scratch / "home")
        with Store() as store:
            app = create_app(store)
            lines = {*_routes(app), *_tools(app), *_authoring(), *_records(), *_variables()}
        top = typer.main.get_command(cli)
        commands = {"spar": top, **dict(_commands(top))}
        printed = dict(_printed(facts, scratch, patch))
    for name, command in commands.items():
        lines |= set(_usage(name, command))
        if f"command {name}: --json" in lines:
            assert name in printed, f"Add a run of `spar {name} --json` to {Path(__file__).name}."
            schemas = {path: _schema(kind) if kind else {} for path, kind in TYPES.get(name, {}).items()}
            lines |= {f"json {name}: {path}" for path in in_value(printed[name], schemas, _NAMED)}
    return {line for line in lines if not line.endswith(NOT_PUBLIC)}


def _commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def _usage(name, command):
    yield f"command {name}"
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        spellings = [*one.opts, *one.secondary_opts]
        for spelling in [f"argument {arguments.index(one) + 1}"] if one in arguments else spellings:
            yield f"command {name}: {spelling}"
            kind = one.type_descriptor.annotation
            for choice in kind if inspect.isclass(kind) and issubclass(kind, Enum) else ():
                yield f"command {name}: {spelling} = {choice.value}"


def _printed(facts, scratch, patch):
    """What each command really prints with --json."""
    judged, work, seed = facts["ended"]["judged"]["id"], scratch / "work", ("--seed", 1)
    (scratch / "prose").mkdir()
    (scratch / "prose" / "a.js").write_text("// BUG: the loop stops too early\n")
    # Checking a question takes seconds, and has no say in the keys.
    checked = SimpleNamespace(defects=[Defect(line=1, where="title", message="It points at the bug.")])
    patch.setattr("sparring.assessments.checks.check_question", lambda *_: checked)
    passing = {
        "run": (TINY, *seed, "--agent", "cmd:true"),
        "start": (TINY, *seed),
        "submit": (),
        "finish": (),
        "show": (judged, "--diff", "--log"),
        "regrade": (facts["ended"]["suite 1"]["id"],),
        "suite": (TINY, "--seeds", 2, "--name", "before", "--agent", facts["suites"]["before"]),
        "compare": ("before", "after"),
        "insights": ("before",),
        "trace": (judged,),
        "versions": (TINY,),
        "generate": (TINY, *seed, "--out", work),
        "grade": (TINY, work, *seed),
        "verify": (TINY, "--only", "starter"),
        "new": (scratch / "mine",),
        "backup": (scratch / "backup.db",),
    }
    bare = ("matches", "leaderboard", "calibrate", "templates", "prune", "accounts list", "assess trust")
    for name, arguments in (passing | dict.fromkeys(bare, ())).items():
        yield name, spar_json(*name.split(), *arguments)
    yield "drill", spar_json("drill", "list")
    yield "doctor", json.loads(CliRunner().invoke(cli, ["doctor", "--json"]).stdout)
    yield "leaks", spar_json("leaks", scratch / "prose", "--rules-only", status=1)
    yield "assess check", spar_json("assess", "check", scratch / "prose" / "a.js", status=1)
    patch.setenv("SPARRING_HOME", str(scratch / "empty"))
    yield "restore", spar_json("restore", scratch / "backup.db")


def _routes(app):
    for route in iter_route_contexts(app.routes):
        if route.path_format.startswith(("/api/", "/mcp", "/health")):
            yield from (f"route {method} {route.path_format}" for method in route.methods)
    document = app.openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield f"{route}: operation {operation['operationId']}"
            for one in operation.get("parameters", ()):
                yield f"{route}: {(place := one['in'] + ' ' + one['name'])}"
                yield from (f"{route}: {key}" for key in in_schema(one["schema"], document, place))
            for part, body in {"body": operation.get("requestBody", {}), **operation["responses"]}.items():
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from (f"{route}: {key}" for key in in_schema(schema, document, part, _NAMED))
    for event, model in (("match", MatchLine), ("step", Step)):
        yield from (f"event {event}: {key}" for key in _keys(_schema(model)))


def _tools(app):
    for tool in anyio.run(tool_server(app.state.site).list_tools):
        yield f"tool {tool.name}"
        for part, schema in (("input", tool.input_schema), ("output", tool.output_schema or {})):
            yield from (f"tool {tool.name}: {key}" for key in in_schema(schema, schema, part))


def _authoring():
    functions = {name: getattr(authoring, name) for name in authoring.__all__}
    functions["plan.stream"] = authoring.Plan.stream
    for name in ("between", "choice", "sample", "coin", "token"):
        functions[f"plan.stream().{name}"] = getattr(Stream, name)
    for name, function in functions.items():
        yield f"author {name}"
        parameters = inspect.signature(function).parameters if inspect.isfunction(function) else {}
        for position, one in enumerate((one for one in parameters.values() if one.name != "self"), 1):
            place = "by name" if one.kind is one.KEYWORD_ONLY else f"argument {position}"
            default = "" if one.default is one.empty else f" = {one.default!r}"
            yield f"author {name}: {one.name}{default}, {place}"
    yield from (
        f"author plan.{name}" for name in {"variables", "tier"} & authoring.Plan.__annotations__.keys()
    )


def _records():
    for name, model in SHARED.items():
        yield from (f"record {name}: {key}" for key in _keys(_schema(model)))
    for name, model in FILES.items():
        yield from (f"file {name}: {key}" for key in _keys(model.model_json_schema()))


def _variables():
    for file in paths.PACKAGE.rglob("*.py"):
        yield from (
            f"variable {name}" for name in re.findall(r'"(SPARRING_[A-Z_]+)"', file.read_text("utf-8"))
        )


def _schema(kind):
    return TypeAdapter(kind).json_schema(mode="serialization")


def _keys(schema):
    return in_schema(schema, schema, "", _NAMED)
