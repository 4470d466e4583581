"""The Django project, with one app for each job."""
