#!/usr/bin/env python3
"""Brings translations/*.ts up to date with the editor's words: adds the new as unfinished, and drops the unused.

Fill them in with Qt Linguist, or save what --missing prints, fill in its empty strings and give it to --fill.
"""
import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
NAMES = ROOT / "build/tools/steelyard-names"
SOURCES = [ROOT / folder for folder in ("core", "widgets", "app/editor")]


class Phrase(NamedTuple):
    context: str
    source: str
    # The second argument of tr(), which tells apart two meanings of the same words.
    note: str = ""

    def group(self):
        return f"{self.context}: {self.note}" if self.note else self.context


def messages(file):
    for context in xml.parse(file).iter("context"):
        for message in context.iter("message"):
            yield Phrase(context.findtext("name"), message.findtext("source"), message.findtext("comment", "")), message


def phrases_in_use():
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        done = subprocess.run([LUPDATE, "-silent", "-extensions", "cpp,h", "-I", ROOT, *SOURCES, "-ts", found],
                              capture_output=True, text=True, check=True)
        if skipped := re.findall(r".*(?:cannot be called without context|Cannot invoke tr).*", done.stderr):
            sys.exit("lupdate would skip these words; name the class, as in View::tr:\n" + "\n".join(skipped))
        # widgets/shell/language.cpp folds the contexts in the same way.
        phrases = {phrase._replace(context="Core" if phrase.context.split("::")[-1] == "Core" else "Editor")
                   for phrase, _ in messages(found)}
    names = subprocess.check_output([NAMES], encoding="utf-8").splitlines()
    return phrases | {Phrase(*line.split("\t")) for line in names}


def read(file):
    """Each phrase's translation, and the phrases whose translation is not final."""
    words, unfinished = {}, set()
    for phrase, message in messages(file):
        translation = message.find("translation")
        words[phrase] = translation.findtext("numerusform") or translation.text or ""
        if translation.get("type") or not words[phrase].strip():
            unfinished.add(phrase)
    return words, unfinished


def write(file, words, unfinished):
    """In order and without line numbers, so that a diff shows only what changed."""
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>",
             f'<TS version="2.1" language="{file.stem.partition("_")[2]}" sourcelanguage="en">']
    for context in sorted({phrase.context for phrase in words}):
        lines += ["<context>", f"    <name>{context}</name>"]
        for phrase in sorted(phrase for phrase in words if phrase.context == context):
            state = ' type="unfinished"' if phrase in unfinished else ""
            lines += ["    <message>", f"        <source>{escape(phrase.source)}</source>"]
            lines += [f"        <comment>{escape(phrase.note)}</comment>"] if phrase.note else []
            lines += [f"        <translation{state}>{escape(words[phrase])}</translation>", "    </message>"]
        lines.append("</context>")
    file.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8")


def mismatch(phrase, translation):
    """How a translation would break the program's use of it, if it would."""
    for what, pattern in ("arguments", r"%[1-9n]"), ("file patterns", r"\(\*\.[^)]*\)$"), ("markup", r"</?[a-z]+>"):
        if set(re.findall(pattern, phrase.source)) != set(re.findall(pattern, translation)):
            return f"different {what}"
    if phrase.context == "Editor" and bool(re.search(r"&\w", phrase.source)) != bool(re.search(r"&\w", translation)):
        return "different access keys"
    return None


def faults(words, unfinished, in_use):
    for phrase in sorted(in_use | words.keys()):
        if phrase not in words:
            yield "missing", phrase
        elif phrase not in in_use:
            yield "no longer used", phrase
        elif phrase in unfinished:
            yield "unfinished", phrase
        elif fault := mismatch(phrase, words[phrase]):
            yield fault, phrase


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--check", action="store_true", help="change nothing, and fail on any fault")
    task.add_argument("--missing", action="store_true", help="print what is unfinished, as JSON")
    task.add_argument("--fill", type=Path, metavar="JSON", help="take translations from a file of that form")
    parser.add_argument("--language", default="*", help="only this one, such as zh_CN")
    options = parser.parse_args()
    files = sorted((ROOT / "translations").glob(f"steelyard_{options.language}.ts"))
    if not files or (len(files) > 1 and (options.missing or options.fill)):
        parser.error("name one of the languages in translations/ with --language")
    given = json.loads(options.fill.read_text(encoding="utf-8")) if options.fill else {}

    in_use = phrases_in_use()
    failed = False
    for file in files:
        words, unfinished = read(file)
        if not options.check:
            filled = {phrase: text for phrase in in_use if (text := given.get(phrase.group(), {}).get(phrase.source))}
            unfinished = ((unfinished & in_use) | (in_use - words.keys())) - filled.keys()
            words = {phrase: words.get(phrase, "") for phrase in in_use} | filled
            write(file, words, unfinished)
        if options.missing:
            groups = {}
            for phrase in sorted(unfinished):
                groups.setdefault(phrase.group(), {})[phrase.source] = ""
            print(json.dumps(groups, ensure_ascii=False, indent=1))
            continue
        found = list(faults(words, unfinished, in_use))
        for fault, phrase in found:
            print(f"{file.name}: {fault}: {phrase.group()}: {phrase.source!r}")
        print(f"{file.name}: {len(in_use)} phrases, {len(found)} to mend" + (" with ./dev translate" if found else ""))
        failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
