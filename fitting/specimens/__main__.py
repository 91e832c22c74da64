"""python -m fitting.specimens FOLDER [FILE…]"""

import argparse
import json
from pathlib import Path

from fitting.specimens.catalogue import PAGES, specimens_in
from fitting.specimens.rendering import pdf_of

parser = argparse.ArgumentParser(prog="python -m fitting.specimens", description="Write the specimens with labels.")
parser.add_argument("folder", type=Path, help="receives the PDFs and labels.jsonl")
parser.add_argument("files", type=Path, nargs="*", default=sorted(PAGES.iterdir()), help="default: all in `pages`")
arguments = parser.parse_args()
arguments.folder.mkdir(parents=True, exist_ok=True)
with (arguments.folder / "labels.jsonl").open("w", encoding="utf-8", newline="\n") as labels:
    for file in arguments.files:
        for specimen in specimens_in(file):
            (arguments.folder / specimen.label["file"]).write_bytes(pdf_of(specimen))
            print(json.dumps(specimen.label, ensure_ascii=False), file=labels)
