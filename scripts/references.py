"""Write the tables of docs/commands.md and docs/settings.md, and a new database's statements, from the code.

uv run scripts/references.py
"""

import re
from itertools import groupby
from pathlib import Path

import typer
from sqlalchemy import create_engine

from umbenenner_application.settings.keys import KEYS
from umbenenner_application.settings.value_types import Choice
from umbenenner_cli.app import build_app
from umbenenner_db.database import NEW_DATABASE, migrate

DOCS = Path(__file__).parents[1] / "docs"
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end -->)", re.DOTALL)


def settings():
    for group, keys in groupby(KEYS.values(), lambda key: key.group):
        yield from ("", f"### {group}", "", "| Key | Default | Meaning |", "|---|---|---|")
        for key in keys:
            meaning = key.explanation().replace("|", r"\|")
            if isinstance(key.type, Choice):
                meaning += " One of " + ", ".join(f"`{option}`" for option in key.type.options) + "."
            yield f"| `{key.name}` | {key.default and f'`{key.default}`'} | {meaning} |"


def commands(command=None, name="pdf-umbenenner"):
    command = command or typer.main.get_command(build_app())
    labels = {
        p: p.name.upper() if p.param_type_name == "argument" else ", ".join(p.opts + p.secondary_opts)
        for p in command.params
    }
    arguments = [
        label if p.required else f"[{label}]" for p, label in labels.items() if p.param_type_name == "argument"
    ]
    yield from ("", f"### `{' '.join([name, *arguments])}`", "", command.help)
    if labels:
        yield from ("", "| | |", "|---|---|", *(f"| `{label}` | {p.help} |" for p, label in labels.items()))
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {child}".removeprefix("pdf-umbenenner "))


def new_database():
    """The statements for what the migrations make of an empty database."""
    with create_engine("sqlite://").begin() as connection:
        migrate(connection)
        own = "name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') AND name NOT LIKE 'sqlite_%'"
        query = f"SELECT sql FROM sqlite_master WHERE {own} ORDER BY type <> 'table', name"
        statements = connection.exec_driver_sql(query).scalars().all()
        options = connection.exec_driver_sql("SELECT quote(k), quote(v) FROM search_config WHERE k <> 'version'").all()
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    statements += [f"INSERT INTO search (search, rank) VALUES ({key}, {value})" for key, value in options]
    statements += [f"INSERT INTO alembic_version VALUES ('{revision}')"]
    text = "".join(f"{statement};\n" for statement in statements).replace(" \n", "\n")
    return f"-- scripts/references.py writes this file from the migrations.\n{text}"


def pages():
    """Each page, and the text that it should have."""
    for name, lines in (("commands.md", commands()), ("settings.md", settings())):
        before, after = GENERATED.split((DOCS / name).read_text("utf-8"))
        yield DOCS / name, before + "\n".join(lines) + "\n\n" + after
    yield NEW_DATABASE, new_database()


if __name__ == "__main__":
    for page, text in pages():
        page.write_text(text, "utf-8", newline="\n")
