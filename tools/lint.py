#!/usr/bin/env python3
"""Runs clang-format and clang-tidy over the project's C++, or over the files and folders given.

A folder that passed clang-tidy is not checked again until a file in it, a project header that one
includes, the compiler flags, the checks or the tool change.
"""
import argparse
import collections
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "steelyard" / "lint"
FORMAT, TIDY = "clang-format-19", "clang-tidy-19"


@functools.cache
def includes(file):
    names = re.findall(r'^#\s*include "([^"]+)"', file.read_text(), re.MULTILINE)
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def with_headers(source):
    files = [source]
    for file in files:
        files += [header for header in includes(file) if header not in files]
    return files


def clang_flags(command):
    """The flags that shape the code. Clang cannot read GCC's precompiled headers or all of its warnings."""
    words = shlex.split(command)
    flags = [word for before, word in zip(words, words[1:])
             if word.startswith(("-D", "-I", "-std", "-isystem", "-fPIC")) or before == "-isystem"]
    # Library templates that are never instantiated need no walking.
    return (*flags, "-fdelayed-template-parsing", "-Wno-delayed-template-parsing-in-cxx20")


def stamp(source, flags, setup):
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for file in with_headers(source):
        digest.update(file.read_bytes())
    return PASSED / digest.hexdigest()


def tidy(sources, flags):
    """What clang-tidy finds in the sources, read as one file so that library headers are walked once."""
    # Tests each have a main(), which Qt's macro and moc write.
    texts = [re.sub(r'^(QTEST_\w*MAIN\(.*|#include ".*\.moc")$', "", source.read_text(), flags=re.MULTILINE).splitlines()
             for source in sources]
    places = [f"{source}:{line + 1}" for source, text in zip(sources, texts) for line in range(len(text))]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("".join(line + "\n" for text in texts for line in text))
        joined.flush()
        done = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", joined.name, "--", *flags],
                              capture_output=True, text=True)
    if len(sources) > 1 and "clang-diagnostic-error" in done.stdout:
        # Two files use the same private name.
        half = len(sources) // 2
        return tidy(sources[:half], flags) + tidy(sources[half:], flags)
    findings = re.sub(re.escape(joined.name) + r":(\d+)", lambda place: places[int(place[1]) - 1], done.stdout)
    return "" if done.returncode == 0 else findings or done.stderr


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / p for p in ("app", "core", "examples", "widgets", "tests", "tools")])
    parser.add_argument("--format", action="store_true", help="only rewrite the files in the project's format")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    files = sorted(file.resolve() for path in options.paths for file in [path, *path.rglob("*")]
                   if file.suffix in (".cpp", ".h"))
    if options.format:
        return subprocess.run([FORMAT, "-i", *files]).returncode
    misformatted = subprocess.run([FORMAT, "--dry-run", "--Werror", *files]).returncode != 0

    PASSED.mkdir(parents=True, exist_ok=True)
    commands = {Path(c["file"]): c["command"] for c in json.loads((ROOT / "build/compile_commands.json").read_text())}
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    sources = [file for file in files if file.suffix == ".cpp"]

    failed = 0
    batches = collections.defaultdict(list)
    for source in sources:
        if source not in commands:
            print(f"{source}: no target builds this file")
            failed += 1
        else:
            batches[source.parent, clang_flags(commands[source])].append(source)

    def check(batch):
        (_, flags), members = batch
        stamps = [stamp(source, flags, setup) for source in members]
        # A folder is always read whole, so that the verdict never depends on what was cached.
        findings = "" if all(map(Path.exists, stamps)) else tidy(members, flags)
        for passed in [] if findings else stamps:
            passed.touch()
        return findings

    with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        for findings in filter(None, pool.map(check, batches.items())):
            print(findings, flush=True)
            failed += 1
    print(f"clang-format: {len(files)} files, {'some not' if misformatted else 'all'} in format")
    print(f"clang-tidy: {len(sources)} files, {failed} folders with findings")
    return 1 if failed or misformatted else 0


if __name__ == "__main__":
    sys.exit(main())
