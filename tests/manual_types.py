"""Check the manual's programs with `mypy --strict` and pyright: `python -m tests.manual_types`.

Each page becomes one module, in which every example keeps its line number.
"""

import doctest
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.test_docs import PAGES, ROOT

CHECKERS = (
    ["mypy", "--strict", "--untyped-calls-exclude=distributed"],  # Dask has untyped constructors.
    ["pyright", "--pythonpath", sys.executable],
)


def program(page):
    """The Python of a page. An example that shows an error is left out."""
    text = page.read_text("utf-8")
    lines = [""] * text.count("\n")
    for block in re.finditer(r"^```(pycon|python)\n(.*?)^```", text, re.M | re.S):
        is_session = block[1] == "pycon"
        whole = [doctest.Example(block[2], "")]
        for example in doctest.DocTestParser().get_examples(block[2]) if is_session else whole:
            if example.exc_msg is None:
                start = text.count("\n", 0, block.start(2)) + example.lineno
                source = example.source.splitlines()
                lines[start : start + len(source)] = source
    # At the prompt, an expression by itself shows its value.
    return "\n".join([*lines, "# pyright: reportUnusedExpression=false", ""])


def module_file(page):
    """A name from the page's whole path, since two folders can have pages of one name."""
    return re.sub(r"\W", "_", str(page.relative_to(ROOT).with_suffix(""))) + ".py"


def main():
    os.environ["PYRIGHT_PYTHON_IGNORE_WARNINGS"] = "1"  # or it looks online for a later release
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, module_file(page)) for page in PAGES]
        for page, file in zip(PAGES, files, strict=True):
            file.write_text(program(page), "utf-8")
        files.append(ROOT / "tests/typed_calls.py")
        runs = [subprocess.run([sys.executable, "-m", *name, *files]) for name in CHECKERS]
    return any(run.returncode for run in runs)


if __name__ == "__main__":
    sys.exit(main())
