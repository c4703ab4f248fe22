"""The event file's format, version by version. A released migration is never edited: add the next one."""

from rrtui.model.event import Event
from rrtui.store.database import Database, Migrations
from rrtui.store.layout import EVENT, TABLES, TOURNAMENT

APPLICATION_ID = int.from_bytes(b"rrtu")
MIGRATIONS = Migrations("event")


@MIGRATIONS()
def version_1(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for table, layout in TABLES.items():
        columns = ["id INTEGER PRIMARY KEY"] + ["tournament INTEGER NOT NULL"] * (table in TOURNAMENT.children)
        columns += [f'"{name}" {kind}' for name, kind in layout.columns.items() if name != "id"]
        db.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
    db.table("event").insert({"id": 1, **EVENT.record(Event())})
    db.execute(
        "CREATE TABLE journal (id INTEGER PRIMARY KEY, at TEXT NOT NULL, desk TEXT NOT NULL, kind TEXT NOT NULL,"
        " target INTEGER, sentence TEXT NOT NULL, undoable INTEGER NOT NULL, last_id INTEGER NOT NULL,"
        " changes TEXT NOT NULL)"
    )


VERSIONS = ("version_1",)
