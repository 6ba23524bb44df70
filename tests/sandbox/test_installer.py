import pytest

from sparring.errors import HostError
from sparring.sandbox.installer import run_installer


def test_a_long_complaint_keeps_both_its_ends(tmp_path):
    script = "{ echo opening; seq 5000; echo closing; } >&2; exit 1"
    with pytest.raises(HostError, match=r"(?s)^It failed:\nopening\n.*…\n.*closing$") as failure:
        run_installer(["sh", "-c", script], tmp_path, "It failed")
    assert len(str(failure.value)) < 4100
