"""Coverage-guided fuzzing of the parsers. It needs `pip install -e ".[fuzz]"`.

    python -m tests.fuzz TARGET SECONDS [CORPUS]

The first input of each kind of finding is saved in CORPUS/findings, and the exit status is then 1.
"""

import argparse
import os
import random
import signal
import sys
import tempfile
import time
import traceback
import zlib
from pathlib import Path

import atheris

CPU_SECONDS = 5
MEGABYTES = 500


class TooSlow(BaseException):
    """Not an `Exception`, which cattrs would catch."""


def too_slow(*_):
    raise TooSlow


def report(error, data, folder, kinds):
    frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
    # Time runs out anywhere, so a slow input goes by the target's own line.
    ours = [frame for frame in frames if frame.filename.endswith("targets.py")]
    place = (ours if ours and isinstance(error, TooSlow) else frames)[-1]
    kind = f"{type(error).__name__}-{place.name.strip('<>')}-{place.lineno}"
    if kind not in kinds:
        kinds.add(kind)
        (folder / f"{kind}-{zlib.crc32(data):08x}").write_bytes(data)
        print(f"FINDING {kind}", file=sys.stderr)
        traceback.print_exception(error, limit=-6)


def main():
    from tests.fuzz import mutating, seeds, targets

    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("target", choices=targets.TARGETS)
    parser.add_argument("seconds", type=int)
    parser.add_argument("corpus", nargs="?", type=Path, help="a folder to keep between runs")
    args = parser.parse_args()

    corpus = args.corpus or Path(tempfile.mkdtemp(prefix="cardkit-fuzz-"))
    inputs, findings, dictionary = corpus / "inputs", corpus / "findings", corpus / "dictionary"
    for folder in (inputs, findings):
        folder.mkdir(parents=True, exist_ok=True)
    starts = list(seeds.SEEDS[args.target]())
    for number, data in enumerate(starts):
        (inputs / f"seed-{number}").write_bytes(data)
    mutator = mutating.Mutator(starts)
    words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in mutator.words())
    dictionary.write_text("".join(f'"{word}"\n' for word in words))
    kinds, runs, end = set(), 0, None

    def test(data):
        nonlocal runs
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        try:
            targets.run(args.target, data)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            signal.setitimer(signal.ITIMER_PROF, 0)
            report(error, data, findings, kinds)
        signal.setitimer(signal.ITIMER_PROF, 0)
        runs += end is not None
        if end and time.monotonic() > end:
            rate = runs / args.seconds
            print(f"{runs} runs, {rate:.0f} a second, {len(kinds)} findings in {findings}")
            sys.stdout.flush()
            os._exit(bool(kinds))  # libFuzzer's own exit would say that all is well

    def mutate(data, most, seed):
        nonlocal end
        end = end or time.monotonic() + args.seconds  # the corpus has been read by now
        rng = random.Random(seed)
        changed = mutator.mutate(data, rng) if rng.random() < 0.8 else None
        return changed[:most] if changed else atheris.Mutate(data, most)

    signal.signal(signal.SIGPROF, too_slow)
    flags = [f"-dict={dictionary}", f"-artifact_prefix={findings}/", f"-rss_limit_mb={MEGABYTES}"]
    flags += ["-max_len=40000", "-timeout=60"]  # the timeout is for a hang outside Python
    atheris.Setup([sys.argv[0], str(inputs), *flags], test, custom_mutator=mutate)
    atheris.Fuzz()


# Around the whole run, because cardkit imports much of itself on first use.
with atheris.instrument_imports(include=["cardkit"]):
    main()
