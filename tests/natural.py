"""Checks that public calls take each natural form of an argument, and refuse the wrong types.

A game lists a `Call` for each public name, and runs `check_forms`, `check_refusals` and
`uncovered` on that list.
"""

import inspect
from collections.abc import Iterator
from enum import Enum
from functools import reduce

from cardkit import CardkitError

WRONG_SCALARS = (None, 3.5, True, b"\x00\xff", 987_654, "no such thing")
"""Each must be refused, unless the parameter's default or one of its forms has that type."""
WRONG_ALWAYS = (object(), [object()], {"no such thing": object()})

_SPECIAL_METHODS = ("__getitem__", "__call__")


class Forms:
    """The plain form of an argument, and the others that must give the same result.

    `takes` lists further types that are right here, though they give another result; `object` is
    any. The form of a `*parameter` is a tuple of arguments.
    """

    def __init__(self, plain, *others, takes=()):
        self.plain, self.others, self.takes = plain, others, takes


class Fresh:
    """A form that is made anew for each call, such as an iterator or a game."""

    def __init__(self, make):
        self.make = make


def _made(form):
    return form.make() if isinstance(form, Fresh) else form


class Call:
    """A public name, such as `Deck.of`, with arguments that work, each a value or `Forms`.

    `on` makes the object of a method. `seen(result, object)` gives what to compare. A parameter
    that is left out is tried with the wrong types too.
    """

    def __init__(self, module, path, /, *, on=None, seen=None, **arguments):
        self.module, self.path, self.on, self.seen = module, path, on, seen
        self.forms = {k: v if isinstance(v, Forms) else Forms(v) for k, v in arguments.items()}

    def __str__(self):
        return self.path

    def _target(self):
        if self.on is None:
            return reduce(getattr, self.path.split("."), self.module), None
        receiver = self.on()
        return getattr(receiver, self.path.split(".")[-1]), receiver

    @property
    def parameters(self):
        return inspect.signature(self._target()[0]).parameters

    def start(self, **changes):
        """Make the call and no more, so that a late error does not count as a refusal."""
        function, receiver = self._target()
        given = {name: forms.plain for name, forms in self.forms.items()} | changes
        signature = inspect.signature(function)
        assert given.keys() <= signature.parameters.keys(), f"{self} has other parameters"
        bound = signature.bind_partial()
        bound.arguments.update({name: _made(form) for name, form in given.items()})
        return function(*bound.args, **bound.kwargs), receiver

    def result(self, **changes):
        result, receiver = self.start(**changes)
        if self.seen:
            return self.seen(result, receiver)
        return list(result) if isinstance(result, Iterator) else result


def check_forms(call):
    """Each form of each argument gives what the plain forms give."""
    plain = call.result()
    for name, forms in call.forms.items():
        for form in forms.others:
            assert call.result(**{name: form}) == plain, f"{call}({name}={form!r})"


def check_refusals(call, foreign):
    """A wrong type in any parameter is a `CardkitError`. `foreign` are the other game's values."""
    faults = []
    for name, parameter in call.parameters.items():
        forms = call.forms.get(name, Forms(parameter.default))
        if object in forms.takes:
            continue
        right = [*map(_made, (forms.plain, *forms.others))]
        is_starred = parameter.kind is parameter.VAR_POSITIONAL
        rest = right[0][1:] if is_starred else ()
        right = [item for form in right for item in form] if is_starred else right
        types = {*map(type, [*right, parameter.default]), *forms.takes}
        scalars = [value for value in WRONG_SCALARS if type(value) not in types]
        for value in (*scalars, *WRONG_ALWAYS, *foreign):
            try:
                call.start(**{name: (value, *rest) if is_starred else value})
            except CardkitError as error:
                faults += [] if str(error) else [f"{call}({name}=...) raises with no message"]
            except Exception as error:
                faults.append(f"{call}({name}={value!r:.40}) raises {error!r}")
            else:
                faults.append(f"{call}({name}={value!r:.40}) is taken")
    assert not faults, "\n".join(faults)


def uncovered(module, calls, exempt):
    """The public calls with parameters that are neither listed nor exempt.

    An exempt class's name stands for its constructor, and `Class.*` for all of it.
    """
    known = {call.path for call in calls if call.module is module} | set(exempt)
    paths = _public_calls(module)
    return [path for path in paths if not {path, f"{path.split('.')[0]}.*"} & known]


def _public_calls(module):
    for name in module.__all__:
        value = getattr(module, name)
        if not getattr(value, "__module__", "").startswith("cardkit") or not callable(value):
            continue
        if not inspect.isclass(value):
            yield from [name] if inspect.signature(value).parameters else []
        elif value.__name__ == name and not issubclass(value, Enum | Exception):
            yield from _calls_of_class(name, value)


def _calls_of_class(name, kind):
    if inspect.isfunction(kind.__init__) and len(inspect.signature(kind.__init__).parameters) > 1:
        yield name
    for attribute, member in inspect.getmembers(kind, inspect.isroutine):
        function = getattr(member, "__func__", member)
        is_public = not attribute.startswith("_") or attribute in _SPECIAL_METHODS
        is_ours = is_public and inspect.isfunction(function)
        if is_ours and len(inspect.signature(function).parameters) > 1:
            yield f"{name}.{attribute}"
