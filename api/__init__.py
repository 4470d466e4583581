"""The REST API: serializers and views, nothing else."""
