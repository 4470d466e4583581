from django.apps import AppConfig


class ChangesConfig(AppConfig):
    name = "euchre_league.changes"

    def ready(self) -> None:
        from euchre_league.base.tracked import about_to_delete
        from euchre_league.changes.deletions import note_deletion

        about_to_delete.connect(note_deletion)
