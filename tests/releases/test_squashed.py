from django.db.migrations.autodetector import MigrationAutodetector
from django.db.migrations.loader import MigrationLoader


def test_a_new_database_has_the_tables_of_an_upgraded_one():
    loader = MigrationLoader(None, replace_migrations=False)
    squashed = {key: each for key, each in loader.disk_migrations.items() if each.replaces}
    assert squashed
    djangos = loader.graph.leaf_nodes("auth")
    upgraded = loader.project_state(djangos + [each.replaces[-1] for each in squashed.values()])
    new = loader.project_state(djangos + list(squashed))
    assert MigrationAutodetector(upgraded, new).changes(loader.graph) == {}
