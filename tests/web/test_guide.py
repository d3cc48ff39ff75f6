"""The examples of the HTTP API's guide run against a server, and print what it says."""

import doctest
import os
import re
import shutil
import subprocess

import pytest

from tests.test_docs import FLAGS, ROOT, blocks

SESSION = "".join(blocks(ROOT / "docs/http-api.md", "shell-session"))


@pytest.mark.skipif(os.name != "posix" or not shutil.which("curl"), reason="needs sh and curl")
@pytest.mark.parametrize(
    "example", re.split(r"^\$ ", SESSION, flags=re.M)[1:], ids=lambda e: e[30:50]
)
def test_an_example(server, example):
    command, _, expected = example.replace("http://127.0.0.1:8000/", server).partition("\n")
    env = os.environ | {"no_proxy": "127.0.0.1"}
    printed = subprocess.check_output(command, shell=True, cwd=ROOT, env=env, encoding="utf-8")
    assert doctest.OutputChecker().check_output(expected, printed, FLAGS), printed
