"""A hub's address, as people type or paste it."""

import ipaddress
import re
from urllib.parse import urlsplit

from redmire.translation import translatable

_USUAL_PORTS = {"http": 80, "https": 443}
_LONGEST = 300


def hub_url(typed: str) -> str:
    """Return the scheme, host and port alone, so that a link to any of a hub's pages names it. Raises ValueError.

    Without a scheme it is HTTPS, except for a bare IP address or localhost, which have no certificates.
    """
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise _no_address(typed) from None
    scheme = parts.scheme or ("http" if host == "localhost" or _is_ip_address(host) else "https")
    is_host = _is_ip_address(host) or re.fullmatch(r"[a-z0-9_.-]+", host)
    if scheme not in _USUAL_PORTS or not is_host or parts.username is not None or len(text) > _LONGEST:
        raise _no_address(typed)
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def host_of(url: str) -> str:
    return urlsplit(url).netloc


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _no_address(typed: str) -> ValueError:
    return ValueError(
        translatable('"{text}" is no hub\'s address; one looks like https://hub.example.org', text=typed[:60])
    )
