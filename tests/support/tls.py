import subprocess

from tests.support.processes import program
from tests.support.server import LAN_HOST


def make_certificate(folder):
    """A self-signed certificate for this computer, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    names = f"subjectAltName=DNS:localhost,DNS:{LAN_HOST}"
    command = [program("openssl", "openssl"), *request.split(), "-addext", names]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return certificate, key
