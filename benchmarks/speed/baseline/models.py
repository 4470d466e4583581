from django.db import models


class Row(models.Model):
    maker = models.IntegerField()
    tricks = models.IntegerField()

    def __str__(self) -> str:
        return str(self.pk)
