import pytest

from sparring.errors import HostError
from sparring.sandbox import chromium, doctor
from sparring.sandbox.box import Box


def browser_line():
    [probe] = [probe for probe in doctor.examine() if probe.name == "browser"]
    return probe


def test_the_setting_chooses_the_program_wherever_it_is(tmp_path, monkeypatch):
    program = tmp_path / "browser"
    program.write_text("#!/bin/sh\necho Other 1.0\n")
    program.chmod(0o755)
    tmp_path.chmod(0o755)
    monkeypatch.setenv(chromium.SETTING, str(program))
    probe = browser_line()
    assert probe.ok and probe.detail.endswith("Other 1.0")


def test_a_missing_browser_names_the_cure(tmp_path, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "none"))
    with pytest.raises(HostError, match="apt-get install chromium"):
        Box(parts=[chromium.PART])
    assert browser_line().cure == chromium.CURE
