"""An error stops a Run All, also where its later cells reach the kernel late."""

import time

import pytest
from jupyter_client.manager import run_kernel

from lib._support.paths import BOOK_ROOT


@pytest.mark.slow
def test_a_cell_that_arrives_just_after_an_error_is_cancelled():
    with run_kernel(cwd=BOOK_ROOT) as kernel:
        kernel.execute_interactive("from lib.course import setup; setup()", timeout=90)
        kernel.execute("1 / 0")
        while kernel.get_iopub_msg(timeout=90)["msg_type"] != "execute_input":
            pass
        time.sleep(0.3)
        kernel.execute("stale = True")
        replies = [kernel.get_shell_msg(timeout=90)["content"] for _ in range(2)]
    assert [reply["status"] for reply in replies] == ["error", "aborted"]
    assert "ZeroDivisionError" in replies[0]["traceback"][-1]
