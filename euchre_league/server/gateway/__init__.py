"""An ASGI application that runs Django's WSGI one in a few threads.

A request waits here, holding no thread, while its body arrives and until its turn comes. Under
Granian's own WSGI, an upload that stalls holds a thread for good, and can't be timed out.
"""
