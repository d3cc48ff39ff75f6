"""No error or problem is made from plain English, which no catalogue could translate."""

import ast
import re

import pytest

from cardkit.core.catalogues import FOLDER

TREES = {
    path.relative_to(FOLDER.parent).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in FOLDER.parent.rglob("*.py")
}
NO_LANGUAGE = {"core/catalogues.py"}
"""It refuses an unknown language, so it cannot know the reader's."""


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def makers():
    """The classes and functions that take a text for a person."""
    names = {"CardkitError", "Problem", "Fault", "bad_file", "unexpected"}
    classes = [n for tree in TREES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    while more := {c.name for c in classes if names & set(map(name_of, c.bases))} - names:
        names |= more
    return names


MAKERS = makers()


def literals(node, variables):
    """The literal text that an expression puts together, outside any message."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.Name(name) if name in variables:
            yield from literals(variables[name], {})
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "_" for part in parts)
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            yield from literals(left, variables)
            yield from literals(right, variables)
        case ast.Call(ast.Attribute(template, "format")):
            yield from literals(template, variables)


def is_english(text, is_alone):
    """A code or a field's name has no space, and never stands alone."""
    return re.search("[a-z]{2}" if is_alone else "[a-z]{2}[,:;]? | [a-z]{2}", text)


def unworded(tree):
    """The lines that make an error or a problem from English."""
    lines = set()
    for scope in (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.Module)):
        nodes = list(ast.walk(scope))
        own = nodes if isinstance(scope, ast.FunctionDef) else scope.body
        variables = {name_of(n.targets[0]): n.value for n in own if isinstance(n, ast.Assign)}
        for call in (n for n in nodes if isinstance(n, ast.Call) and name_of(n.func) in MAKERS):
            values = [*call.args, *(keyword.value for keyword in call.keywords)]
            texts = (text for value in values for text in literals(value, variables))
            if any(is_english(text, len(values) == 1) for text in texts):
                lines.add(call.lineno)
    return sorted(lines)


@pytest.mark.parametrize(
    ("code", "is_found"),
    [
        ('CardkitError("missing")', True),
        ('IllegalError(f"{card} is banned")', True),
        ('Problem("deck-size", message="remove " + count)', True),
        ('InputError.bad_file("too long" if long else msg("empty"), 1)', True),
        ('def check():\n text = "use {}".format(n)\n raise FieldError("cost", text)', True),
        ('Problem("deck-size", msg("remove a card"))', False),
        ('FieldError(f"{field}.cost", reason)', False),
        ('ValueError("a bug of ours")', False),
    ],
)
def test_the_check_finds_english(code, is_found):
    assert bool(unworded(ast.parse(code))) == is_found


def test_errors_and_problems_are_made_from_messages():
    checked = {file: tree for file, tree in TREES.items() if file not in NO_LANGUAGE}
    assert [f"{file}:{line}" for file, tree in checked.items() for line in unworded(tree)] == []
