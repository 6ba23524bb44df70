"""The data folders that each version has left for later ones to open. See docs/interface.md."""

import json
import shutil
from pathlib import Path

from typer.testing import CliRunner

from sparring.cli.main import app

FOLDER = Path(__file__).parents[1] / "release" / "data"
VERSIONS = sorted(
    (file.stem for file in FOLDER.glob("*.json")), key=lambda version: [int(n) for n in version.split(".")]
)

# Made up, and good for nothing but these folders.
PASSWORD = "made-up password"
SESSION = "made-up-session"
TOKEN = "spar_made-up-token"
INVITATION = "made-up-invitation"


def unpack(version, home):
    """The answer is what that version itself read from the folder."""
    shutil.unpack_archive(FOLDER / f"{version}.tar.gz", home)
    return json.loads((FOLDER / f"{version}.json").read_text("utf-8"))


def spar(*arguments, status=0):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.stdout


def spar_json(*arguments, status=0):
    return json.loads(spar(*arguments, "--json", status=status))
