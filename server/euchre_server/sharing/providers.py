"""The two programs that can make a tunnel: how each is started, and how to read its output."""

import platform
import re
import shutil
import sys
from dataclasses import dataclass

_ORIGIN = r"https://[\w.-]+(?::\d+)?"


@dataclass(frozen=True)
class Provider:
    program: str
    arguments: str  # With {port}.
    address: re.Pattern[str]  # Finds the public address in the last few lines.
    news: re.Pattern[str]  # Matches the lines that the operator should see.
    installs: dict[str, str]  # By `sys.platform`.
    is_lasting: bool = True  # It gives the same address every time.
    expired: re.Pattern[str] | None = None  # Matches a line that says the address is gone.
    diagnosis: str | None = None  # The arguments with which it explains a failure to start.


PROVIDERS = {
    "tailscale": Provider(
        program="tailscale",
        arguments="funnel {port}",
        address=re.compile(rf"Available on the internet:\s+({_ORIGIN})"),
        news=re.compile(r"^(?!Available on the internet|\|--|Press Ctrl)"),
        installs={
            "linux": "curl -fsSL https://tailscale.com/install.sh | sh",
            "darwin": "brew install tailscale && sudo brew services start tailscale",
            "win32": "winget install Tailscale.Tailscale",
        },
        diagnosis="status --peers=false",  # `funnel` does not say that it is logged out.
    ),
    "cloudflare": Provider(
        program="cloudflared",
        # An update would download a program, and restart it at another address.
        arguments="tunnel --url http://127.0.0.1:{port} --no-autoupdate",
        # The address stands in a box. Errors name api.trycloudflare.com, which is not it.
        address=re.compile(
            rf"((?<=\|  ){_ORIGIN}(?= +\|)|https://(?!api\.)[\w-]+\.trycloudflare\.com(?::\d+)?)"
        ),
        news=re.compile(r"^(?!(\S+ )?(DBG|INF|WRN) |\d{4}/|.* (dest|originService)=)"),
        installs={
            "linux": "sudo curl -fL -o /usr/local/bin/cloudflared"
            " https://github.com/cloudflare/cloudflared/releases/latest/download/"
            "cloudflared-linux-{processor} && sudo chmod +x /usr/local/bin/cloudflared",
            "darwin": "brew install cloudflared",
            "win32": "winget install Cloudflare.cloudflared",
        },
        is_lasting=False,
        # Cloudflare drops the tunnel of a laptop that sleeps, and the program retries for ever.
        # Only a line's start counts, since its end may quote a visitor's request.
        expired=re.compile(r'^(\S+ )?ERR [\w ]+ error="Unauthorized'),
    ),
}


class NotInstalled(Exception):
    """Its text tells the operator what to install."""


def choose(name: str | None) -> Provider:
    """Returns the provider of that name, or else the first whose program is on the PATH."""
    wanted = [PROVIDERS[name]] if name else [*PROVIDERS.values()]
    for provider in wanted:
        if shutil.which(provider.program):
            return provider
    programs, first = " or ".join(each.program for each in wanted), wanted[0]
    install = first.installs.get(sys.platform, first.installs["linux"])
    processor = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), "arm")
    raise NotInstalled(
        f"Sharing needs {programs} on the PATH. Install {first.program} with:"
        f" {install.format(processor=processor)}"
    )
