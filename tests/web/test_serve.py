import os
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest

import cardkit as package
from tests.web.driving import running_server


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_ends_the_server_in_the_middle_of_a_request(capfd):
    with running_server() as (process, address):
        assert address.startswith("http://127.0.0.1:")
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as connection:
            connection.sendall(
                b"POST /api/rso/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
                b"Expect: 100-continue\r\n\r\n"
            )
            assert b"100 Continue" in connection.recv(100)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
    assert capfd.readouterr().err == "Press Ctrl-C to stop.\n"


def test_a_port_in_use_is_explained(cardkit):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, out, err = cardkit("serve", "--port", taken.getsockname()[1])
    assert (status, out) == (2, "")
    assert "try another --port" in err


def test_without_the_extra_the_command_says_how_to_get_it(cardkit, monkeypatch):
    monkeypatch.delattr(package, "web")
    monkeypatch.setitem(sys.modules, "cardkit.web", None)
    status, _, err = cardkit("serve")
    assert status == 2
    assert 'pip install ".[web]"' in err
