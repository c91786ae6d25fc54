"""Prints the licences of Ghostball, its fonts and every crate in it.

licences.py TARGET
"""

import io
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"licen[sc]e|copying|notice|copyright|^(ofl|ufl)\b", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def notices(folder: Path) -> list[Path]:
    # Crates that embed fonts keep their licences beside them.
    files = [*folder.iterdir(), *folder.glob("fonts/*")]
    return sorted(file for file in files if file.is_file() and NOTICE.search(file.name))


def main(target: str) -> None:
    tree = cargo("tree", "-p", "ghostball", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    crates = [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]

    owners = defaultdict(list)
    for name, folder in [("Ghostball", Path(".")), ("Ghostball's fonts", Path("assets"))] + [
        (crate["name"], Path(crate["manifest_path"]).parent) for crate in crates
    ]:
        for file in notices(folder):
            owners[file.read_text(encoding="utf-8", errors="replace").strip()].append(name)

    print("Ghostball is built from these crates, under these licences. Their texts follow.\n")
    for crate in crates:
        print(crate["name"], crate["version"], crate["license"], crate["repository"] or "", sep="  ")
    for text, names in owners.items():
        print(f"\n{'=' * 79}\n{', '.join(dict.fromkeys(names))}\n\n{text}")


if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(encoding="utf-8")
main(sys.argv[1])
