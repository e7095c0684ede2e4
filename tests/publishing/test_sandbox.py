"""The guards around handed-in code, against a file and a server of the test's own."""

import json
import socket

import pytest

from lib.course.exercises.plain_values import from_plain
from unsupervised_book.exports.homework import sandbox as module

ASKED = {
    "name": "f",
    "forbidden": [],
    "data": [],
    "calls": {"list": [{"tuple": []}]},
    "names": {"dict": []},
    "objects": [],
}
FETCH = """import js
request = js.XMLHttpRequest.new()
request.open("GET", {!r}, False)
request.send()
return request.status, request.responseText"""
CHANCE = "import numpy, random\nreturn numpy.random.default_rng().random(), hash('a')"


def run(sandbox, body):
    code = "def f():\n    " + body.replace("\n", "\n    ")
    (answer,) = json.loads(sandbox.examine([code], ASKED, 0))["answers"]
    return answer["error"]["kind"] if answer["error"] else from_plain(answer["result"])


@pytest.fixture
def listener(browser_path):
    """The address of a socket on loopback, which nothing may connect to."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"127.0.0.1:{server.getsockname()[1]}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_code_reaches_no_file_no_server_and_no_other_student(listener, tmp_path):
    (secret := tmp_path / "solutions.txt").write_text("secret")
    boxes = module.sandboxes(2)
    first = next(boxes)
    chance = run(first, CHANCE)
    assert run(first, FETCH.format("/index.html"))[0] == 200
    assert run(first, FETCH.format(f"/../../..{secret}"))[0] == 404
    assert run(first, f"return open({str(secret)!r}).read()") == "FileNotFoundError"
    for address in (secret.as_uri(), f"http://{listener}/"):
        assert run(first, FETCH.format(address)) == "JsException"
    run(first, f"import js\njs.WebSocket.new('ws://{listener}')")
    run(first, f"import js\njs.fetch('http://{listener}', mode='no-cors')")
    run(first, "import js\nopen('/tmp/left', 'w').close()\njs.left = 1")

    second = next(boxes)
    assert run(second, CHANCE) == chance
    left = "import js, os\nreturn os.path.exists('/tmp/left'), hasattr(js, 'left')"
    assert run(second, left) == (False, False)
    boxes.close()


def test_without_the_policy_the_proxy_still_stops_it(listener, monkeypatch):
    monkeypatch.setattr(module, "POLICY", "img-src 'none'")
    for sandbox in module.sandboxes(1):
        assert run(sandbox, FETCH.format(f"http://{listener}/")) == "JsException"


def test_an_error_of_32_bits_is_not_the_students(browser_path):
    for sandbox in module.sandboxes(1):
        for call in ("ones((20000, 20000))", "array([2**40], int)"):
            record = sandbox.examine([f"import numpy\ndef f(): numpy.{call}"], ASKED, 0)
            assert json.loads(record)["answers"][0]["error"]["is_lacking"], record
