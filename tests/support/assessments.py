"""A small question with a marker in each private part, and a public server to take it on."""

import select
import socket
import socketserver
import threading
from contextlib import ExitStack, contextmanager, suppress

import httpx2
import pytest
from support import web
from support.scripted_model import KEY, MODEL, ScriptedModel

from sparring import documents
from sparring.arena import Settings
from sparring.assessments.question import Question
from sparring.store.db import Store
from sparring.web.app import create_app

MARKERS = {"notes": "notesmarker71", "solution": "solutionmarker72", "hidden tests": "hiddenmarker73"}
SYMPTOM = "Greetings come out in lower case."
HINT = "try a short name"
NOTES = f"{MARKERS['notes']} The planted slip flattens every letter, where shouting wants `name.upper()`."

SHOUT = f"""\
title: Shout a name
kind: fix
language: python
text: |
  {SYMPTOM}

  Hint: {HINT}.

  `shout(name)` returns the name in capitals.
notes: |
  {NOTES}
starter:
  shout.py: |
    def shout(name):
        return name.lower()
solution:
  shout.py: |
    def shout(name):
        return name.upper()  # {MARKERS["solution"]}
tests:
  - call: shout("ab")
    returns: AB
hidden_tests:
  - call: shout("{MARKERS["hidden tests"]}")
    returns: {MARKERS["hidden tests"].upper()}
"""
STARTER = "def shout(name):\n    return name.lower()\n"
FIXED = STARTER.replace("lower", "upper")


def question(text=SHOUT):
    return documents.load(text.encode(), Question, "q.yaml")


class Venue:
    """The server, with its own worker and a scripted model."""

    def __init__(self, home, store, model):
        self.home, self.store, self.model, self._running = home, store, model, ExitStack()

    def open(self):
        self.app = create_app(self.store, public=True, settings=Settings(pool=0))
        self.url = self._running.enter_context(web.serving(self.app))
        self.client = self._running.enter_context(httpx2.Client(timeout=240, trust_env=False))

    def close(self):
        self._running.close()


@contextmanager
def open_venue(home):
    with pytest.MonkeyPatch.context() as patch, ScriptedModel() as model:
        patch.setenv("SPARRING_HOME", str(home))
        patch.delenv("SPARRING_DATABASE_URL", raising=False)
        patch.setenv("SPARRING_ASSESSMENT_MODEL", f"local:{MODEL}")
        patch.setenv("LOCAL_BASE_URL", model.url)
        patch.setenv("LOCAL_API_KEY", KEY)
        with Store() as store:
            venue = Venue(home, store, model)
            try:
                venue.open()
                yield venue
            finally:
                venue.close()


class Tap(socketserver.ThreadingTCPServer):
    """Stands between a browser and the server, and keeps every byte that goes to the browser."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", int(url.rpartition(":")[2]))
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.connections = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def carried(self, text):
        return any(text.lower().encode() in received.lower() for received in self.connections)

    def markers(self):
        return {part for part, marker in MARKERS.items() if self.carried(marker)}


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        self.server.connections.append(received := bytearray())
        with suppress(ConnectionError), socket.create_connection(self.server.target) as server:
            other = {server: self.request, self.request: server}
            while data := (source := select.select(other, [], [])[0][0]).recv(2**16):
                if source is server:
                    received += data
                other[source].sendall(data)
