"""A router's UPnP service, for a router of this package. It adds and removes real forwarding rules.

gateway = start_gateway(home)       # or start_gateway(home, "--public", "100.64.0.9")
gateway.line_with("added")          # It prints each request, as "added 26660 192.168.1.2:26660 for 600".
"""

import argparse
import socket
import subprocess
import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler
from socketserver import TCPServer
from xml.etree import ElementTree

from tools.routers.network import Home
from tools.routers.programs import Program

_SSDP, _HTTP_PORT = ("239.255.255.250", 1900), 5000
_DEVICE, _SERVICE = (
    f"urn:schemas-upnp-org:{kind}:1" for kind in ("device:InternetGatewayDevice", "service:WANIPConnection")
)
_PORT = {"NewRemoteHost": "string", "NewExternalPort": "ui2", "NewProtocol": "string"}
_TARGET = {"NewInternalPort": "ui2", "NewInternalClient": "string", "NewEnabled": "boolean"}
_ACTIONS = {
    "GetExternalIPAddress": {"NewExternalIPAddress": "string"},
    "AddPortMapping": _PORT | _TARGET | {"NewPortMappingDescription": "string", "NewLeaseDuration": "ui4"},
    "DeletePortMapping": _PORT,
}


def start_gateway(home: Home, *options: str) -> Program:
    command = [sys.executable, "-m", "tools.routers.gateway", home.gateway, "--public", home.router.address, *options]
    (gateway := home.router.start(*command)).line_with("ready")
    return gateway


def _device(kind: str, inside: str) -> str:
    names = f"<friendlyName>{kind}</friendlyName><UDN>uuid:{kind}</UDN>"
    return f"<device><deviceType>urn:schemas-upnp-org:device:{kind}:1</deviceType>{names}{inside}</device>"


def _description() -> str:
    device = _device(
        "WANConnectionDevice",
        f"<serviceList><service><serviceType>{_SERVICE}</serviceType><serviceId>urn:upnp-org:serviceId:WANIPConn1"
        "</serviceId><SCPDURL>/service</SCPDURL><controlURL>/control</controlURL><eventSubURL>/events</eventSubURL>"
        "</service></serviceList>",
    )
    for kind in ("WANDevice", "InternetGatewayDevice"):
        device = _device(kind, f"<deviceList>{device}</deviceList>")
    return f'<root xmlns="urn:schemas-upnp-org:device-1-0">{device}</root>'


def _service() -> str:
    actions = variables = ""
    for action, arguments in _ACTIONS.items():
        listed = "".join(
            f"<argument><name>{name}</name><direction>{'out' if action.startswith('Get') else 'in'}</direction>"
            f"<relatedStateVariable>{name}</relatedStateVariable></argument>"
            for name in arguments
        )
        actions += f"<action><name>{action}</name><argumentList>{listed}</argumentList></action>"
    for name, kind in (_ACTIONS["AddPortMapping"] | _ACTIONS["GetExternalIPAddress"]).items():
        variables += f'<stateVariable sendEvents="no"><name>{name}</name><dataType>{kind}</dataType></stateVariable>'
    return (
        f'<scpd xmlns="urn:schemas-upnp-org:service-1-0"><actionList>{actions}</actionList>'
        f"<serviceStateTable>{variables}</serviceStateTable></scpd>"
    )


def _nft(verb: str, element: str) -> bool:
    command = ["nft", f"{verb} element ip router forwarded {{ {element} }}"]
    return subprocess.run(command, capture_output=True).returncode == 0


class _Control(BaseHTTPRequestHandler):
    def __init__(self, options: argparse.Namespace, *request: object) -> None:
        self._options = options
        super().__init__(*request)  # type: ignore[arg-type]

    def do_GET(self) -> None:
        self._answer(200, _service() if self.path == "/service" else _description())

    def do_POST(self) -> None:
        call = ElementTree.fromstring(self.rfile.read(int(self.headers["Content-Length"])))[0][0]
        action, given = call.tag.split("}")[1], {each.tag: each.text or "" for each in call}
        if code := self._refusal(action, given):
            body = (
                "<s:Fault><faultcode>s:Client</faultcode><faultstring>UPnPError</faultstring><detail>"
                f'<UPnPError xmlns="urn:schemas-upnp-org:control-1-0"><errorCode>{code}</errorCode></UPnPError>'
                "</detail></s:Fault>"
            )
        else:
            out = f"<NewExternalIPAddress>{self._options.public}</NewExternalIPAddress>" * action.startswith("Get")
            body = f'<u:{action}Response xmlns:u="{_SERVICE}">{out}</u:{action}Response>'
        envelope = (
            f'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>{body}</s:Body></s:Envelope>'
        )
        self._answer(500 if code else 200, envelope)

    def log_message(self, *_: object) -> None: ...

    def _refusal(self, action: str, given: dict[str, str]) -> int:
        """Do what is asked and return 0, or return UPnP's error code."""
        port = int(given.get("NewExternalPort", 0))
        if action == "AddPortMapping":
            host, inner, lease = given["NewInternalClient"], int(given["NewInternalPort"]), given["NewLeaseDuration"]
            if self._options.refuse or host != self.client_address[0] or given["NewProtocol"] != "UDP":
                return 606
            if self._options.no_leases and lease != "0":
                return 725
            if not _nft("add", f"{port} : {host} . {inner}"):
                return 718
            print(f"added {port} {host}:{inner} for {lease}")
        elif action == "DeletePortMapping":
            if not _nft("delete", str(port)):
                return 714
            print(f"removed {port}")
        return 0

    def _answer(self, status: int, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/xml")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description="Answer UPnP on a test network's router.")
    parser.add_argument("address", help="the router's, on its LAN")
    parser.add_argument("--public", required=True, help="the outer address that it reports")
    parser.add_argument("--refuse", action="store_true", help="forward nothing")
    parser.add_argument("--no-leases", action="store_true", help="forward only for good, as old routers do")
    options = parser.parse_args()
    server = TCPServer((options.address, _HTTP_PORT), partial(_Control, options))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    answer = f"HTTP/1.1 200 OK\r\nST: {_DEVICE}\r\nUSN: uuid:InternetGatewayDevice::{_DEVICE}\r\n"
    answer += f"LOCATION: http://{options.address}:{_HTTP_PORT}/device\r\n\r\n"
    with socket.socket(type=socket.SOCK_DGRAM) as ssdp:
        ssdp.bind(_SSDP)
        membership = socket.inet_aton(_SSDP[0]) + socket.inet_aton(options.address)
        ssdp.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        print("ready")
        while True:
            question, sender = ssdp.recvfrom(2048)
            if question.startswith(b"M-SEARCH") and _DEVICE.encode() in question:
                ssdp.sendto(answer.encode(), sender)


if __name__ == "__main__":
    main()
