"""This computer's ports and its address on the home network."""

import errno
import ipaddress
import os
import re
import socket
import sys

import ifaddr

# Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach.
VIRTUAL = re.compile(r"^(br-|docker|u?tun|tap|veth|virbr|vmnet|wg|zt)|tailscale|virtual|vpn", re.I)


def lan_address() -> str | None:
    """The address that a phone on the same network is most likely to reach."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    ranked = sorted(
        (virtual, not str(address).startswith("192.168."), not address.is_private, address)
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return str(ranked[0][-1]) if ranked else None


def require_free(host: str, port: int) -> None:
    """Exit if the port is in use. Granian sets SO_REUSEPORT, so it would share it unnoticed."""
    with socket.socket() as probe:
        if os.name != "nt":  # Connections of a server that just stopped don't make a port busy.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
            probe.listen()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                sys.exit(f"Port {port} is in use. Stop what uses it, or pick another with --port.")
            sys.exit(f"Can't listen on port {port}: {error.strerror}. Pick another with --port.")
