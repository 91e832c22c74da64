"""python -m fitting.fictional FOLDER --count N --per-form M --seed S"""

import argparse
from pathlib import Path

from fitting.fictional.documents import write_folder

parser = argparse.ArgumentParser(prog="python -m fitting.fictional", description="Write fictional PDFs with labels.")
parser.add_argument("folder", type=Path, help="receives the PDFs and labels.jsonl")
parser.add_argument("--count", type=int, default=100, help="how many documents, mostly German (default: 100)")
parser.add_argument("--per-form", type=int, default=0, help="how many more of each foreign form (default: 0)")
parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same files (default: 1)")
arguments = parser.parse_args()
write_folder(arguments.folder, count=arguments.count, per_form=arguments.per_form, seed=arguments.seed)
