"""Schemathesis against a server that the caller has started."""

import subprocess
import sys
from pathlib import Path

_CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def fuzz(url, token, folder, *options, match_id=None):
    """With `match_id`, every route that takes a match gets that one."""
    config = folder / "schemathesis.toml"
    config.write_text(f'[parameters]\n"path.match_id" = "{match_id}"\n' if match_id else "")
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "--no-color", "run"]
    command += [
        f"{url}/api/v1/openapi.json",
        "--header",
        f"Authorization: Bearer {token}",
        "--checks",
        _CHECKS,
    ]
    command += ["--max-redirects", "0", "--request-timeout", "600", "--suppress-health-check", "all"]
    command += ["--warnings", "off", "--generation-database", "none", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)
