#!/usr/bin/env python3
"""Keeps the texts in step with the code, and the translations with the texts.

    scripts/texts.py          writes data/words/messages.txt from the messages in src/
    scripts/texts.py CODE     prints what is wrong with a translation, and the English that it lacks
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "data"
WORDS = DATA / "words"
PLURAL_FORMS = {"one": 2, "zero_one": 2, "slavic": 3, "none": 1}

# A message is a literal that is given to a function with one of these in its name.
REPORTERS = re.compile(r"error|fail|problems_add|report|refuse|warn|^MESSAGE$")
# What these say goes only to a terminal.
NEVER_SHOWN = re.compile(r"src/(tools/|shell/options|engine/(platform/|render/(capture|glyphs)))")
# What strerror may say of the player's files.
SYSTEM_MESSAGES = ["No such file or directory", "Permission denied", "No space left on device",
                   "Read-only file system", "Is a directory", "Not a directory", "File exists",
                   "File too large", "File name too long", "Disk quota exceeded"]
MESSAGES_HEADER = """\
# What the screen says when something is wrong. scripts/texts.py writes this file from the messages
# in src/, which the command line prints as they are. The game knows each by its wording.

"""

C_TOKEN = re.compile(r"""//.*|'(?:\\.|[^'\\])*'|(?P<text>(?:"(?:\\.|[^"\\\n])*"\s*)+)"""
                     r"|(?P<call>\w*)\(|(?P<end>\))")
CONVERSION = re.compile(r"%%|%[-+0-9.*]*(?:ll|l|z)?[a-zA-Z]")
PLACEHOLDER = re.compile(r"\{([^{}|]*)((?:\|[^{}|]*)*)\}")


def read_entries(path: Path) -> list[tuple[str, str]]:
    return re.findall(r"^([\w.]+) *= *(.*?) *$", path.read_text(encoding="utf-8"), re.MULTILINE)


def key_for(group: str, english: str) -> str:
    """Its first words and its hash, as ui_prose makes it, so a changed text gets a new key."""
    value = 2166136261
    for byte in english.encode():
        value = (value ^ byte) * 16777619 % 2**32
    words = re.findall("[a-z0-9]+", english.lower())[:4]
    return f"{group}.{'_'.join(words + [f'{value >> 16:04x}'])}"


def as_pattern(literal: str) -> str:
    """A printf format with {1} for its first value, and without the place that it begins with."""
    text = "".join(re.findall(r'"((?:\\.|[^"\\])*)"', literal))
    text = re.sub(r"^%(\.\*)?s(:%d)*: ?", "", text).replace("\\n", "").replace('\\"', '"')
    numbers = iter(range(1, 100))
    return CONVERSION.sub(lambda it: "%" if it[0] == "%%" else f"{{{next(numbers)}}}", text).strip()


def messages_in(source: str) -> list[str]:
    calls, found = [], []
    for token in C_TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["end"]:
            calls.pop()
        elif token["text"]:
            call = next((name for name in reversed(calls) if name), "")
            pattern = as_pattern(token["text"])
            is_sentence = " " in pattern and re.search("[a-z]{2}", pattern)
            if call == "MESSAGE" or (is_sentence and REPORTERS.search(call)):
                found.append(pattern)
    return found


def messages_file() -> str:
    messages = list(SYSTEM_MESSAGES)
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        if not NEVER_SHOWN.match(path.relative_to(ROOT).as_posix()):
            messages += messages_in(path.read_text(encoding="utf-8"))
    return MESSAGES_HEADER + "".join(f"{key_for('message', text)} = {text}\n"
                                     for text in dict.fromkeys(messages))


def prose() -> dict[str, str]:
    """The English that lives outside data/words: story, credits, titles, tips and tuning notes."""
    texts = [text for key, text in read_entries(DATA / "tale/story.txt") if key == "say"]
    texts += [text for _, text in read_entries(DATA / "credits.txt")]
    for level in sorted((DATA / "dungeon/levels").glob("*.txt")):
        texts += [text for key, text in read_entries(level) if key == "title"]
        texts += re.findall(r"^# *(.*)", level.read_text(encoding="utf-8"), re.MULTILINE)[:1]
    texts += [text for key, text in read_entries(DATA / "tale/temple.txt") if key == "title"]
    for trial in sorted((DATA / "tale/trials").glob("*.txt")):
        texts += re.findall(r'title "(.*?)"', trial.read_text(encoding="utf-8"))[:1]
    for tuning in sorted(DATA.glob("*/tuning.txt")):
        notes = re.findall(r"(?:^#.*\n)+(?=\w)", tuning.read_text(encoding="utf-8"), re.MULTILINE)
        texts += [" ".join(line[1:].strip() for line in note.splitlines()) for note in notes]
    return {key_for("prose", text): text for text in texts}


def read_folder(folder: Path) -> dict[str, dict[str, str]]:
    return {path.name: dict(read_entries(path)) for path in sorted(folder.glob("*.txt"))}


def english_files() -> dict[str, dict[str, str]]:
    return read_folder(WORDS) | {"prose.txt": prose()}


def flattened(files: dict[str, dict[str, str]]) -> dict[str, str]:
    return {key: text for texts in files.values() for key, text in texts.items()}


def translations() -> list[str]:
    return [code for code, _ in read_entries(DATA / "languages.txt") if code != "en"]


def is_optional(key: str, english: str) -> bool:
    """The keyboard's letters, and what is printed on a button, are the same in every language."""
    return bool(re.match(r"keyboard\.(page|small|large)\.", key)
                or (key.startswith("key.") and ".pad_" in key and len(english) <= 2))


def placeholders(text: str) -> set[str]:
    """The values and keys that it prints."""
    return {name for name, forms in PLACEHOLDER.findall(text) if not forms or "#" in forms}


def plural_faults(text: str, rule: str) -> list[str]:
    faults = []
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        faults.append("has a stray brace")
    for name, joined in PLACEHOLDER.findall(text):
        forms = joined.split("|")[1:]
        if forms and len(forms) != PLURAL_FORMS[rule]:
            faults.append(f"needs {PLURAL_FORMS[rule]} plural forms, and has {len(forms)}")
        elif rule == "slavic" and "#" in joined and not all("#" in form for form in forms):
            faults.append(f"needs # in each form of {{{name}}}, since the first serves 21 too")
    return faults


def faults_of(english: dict[str, str], own: dict[str, str]) -> dict[str, str]:
    """What is wrong with each of a translation's texts, by key."""
    rule = own.get("language.plural", "one")
    if rule not in PLURAL_FORMS:
        return {"language.plural": f"must be one of {', '.join(PLURAL_FORMS)}"}
    faults = {key: "is no longer in English" for key in own if key not in english}
    for key, source in english.items():
        if not own.get(key):
            faults |= {} if is_optional(key, source) else {key: "is missing"}
            continue
        wanted, used = placeholders(source), placeholders(own[key])
        counted = {name for name, _ in PLACEHOLDER.findall(source)}
        found = [f"has lost {{{name}}}" for name in sorted(wanted - used)]
        found += [f"has no use for {{{name}}}" for name, _ in PLACEHOLDER.findall(own[key])
                  if name not in counted]
        found += plural_faults(own[key], rule)
        faults |= {key: ", and ".join(found)} if found else {}
    return faults


def main() -> int:
    if len(sys.argv) == 1:
        (WORDS / "messages.txt").write_text(messages_file(), encoding="utf-8")
        return 0
    files = english_files()
    faults = faults_of(flattened(files), flattened(read_folder(WORDS / sys.argv[1])))
    for name, texts in files.items():
        missing = [key for key in texts if faults.get(key) == "is missing"]
        if missing:
            print(f"\n# {name}", *(f"{key} = {texts[key]}" for key in missing), sep="\n")
    for key, fault in faults.items():
        if fault != "is missing":
            print(f"{key} {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
