"""The server's settings. Each is a `serve` flag and an EUCHRE_* environment variable."""

from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, field_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from euchre_server.gateway.limits import Limits
from euchre_server.gateway.passphrase import folded_passphrase


def data_folder() -> Path:
    return user_data_path("euchre-server", appauthor=False)


def _default_store() -> str:
    return f"sqlite:///{data_folder() / 'rooms.sqlite'}"


class Serving(BaseSettings):
    host: str = Field("127.0.0.1", description="The address to listen on, or * for all.")
    port: int = Field(8000, ge=0, le=65535, description="The port for the page and the socket.")
    lan: bool = Field(False, description="Listen on the local network, and print a QR code.")
    share: bool = Field(False, description="Serve to the internet through a tunnel.")
    share_via: Literal["tailscale", "cloudflare"] | None = Field(
        None, description="Share through tailscale or cloudflare. By default, the first installed."
    )
    public_url: HttpUrl | None = Field(None, description="The address for links, behind a proxy.")
    store: str = Field(
        default_factory=_default_store,
        description="redis://HOST:PORT or sqlite:///PATH. By default, SQLite in your data folder.",
    )
    allow_lost_moves: bool = Field(
        False, description="Serve other people from a Redis whose settings can lose moves."
    )
    passphrase: SecretStr | None = Field(
        None, max_length=100, description="Needed to open anything new. Links work without it."
    )
    open_tables: bool = Field(False, description="Let hosts list their table on the home page.")
    contact: str | None = Field(
        None, max_length=200, description="How to reach you, for the privacy page."
    )
    pace: float = Field(1, ge=0, le=100, description="A factor on bot delays and pauses.")
    room_days: float = Field(30, gt=0, le=36500, description="Days until an idle room expires.")
    replay_days: float = Field(90, gt=0, le=36500, description="Days that a finished game is kept.")
    record_days: float = Field(
        730, gt=0, le=36500, description="Days without play until a player's record expires."
    )
    host_grace_seconds: float = Field(
        60,
        ge=0,
        le=86400,
        description="Seconds that others wait before an absent host is replaced.",
    )
    drain_seconds: float = Field(
        1, ge=0, le=600, description="How long to fail /healthz on SIGTERM before closing."
    )
    metrics_port: int | None = Field(None, ge=1, le=65535, description="Serve Prometheus metrics.")
    metrics_host: str = Field("127.0.0.1", description="The address for the metrics port.")
    log_json: bool = Field(False, description="Log one JSON object a line.")

    @property
    def is_shared(self) -> bool:
        return self.share or self.share_via is not None

    @field_validator("passphrase")
    @classmethod
    def _not_blank(cls, passphrase: SecretStr | None) -> SecretStr | None:
        if passphrase is not None and not folded_passphrase(passphrase.get_secret_value()):
            raise ValueError("it is blank")
        return passphrase

    @field_validator("public_url")
    @classmethod
    def _at_the_root(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url is not None and (url.path not in (None, "/") or url.query or url.fragment):
            raise ValueError("the game needs a host name of its own, with no path")
        return url


class _Environment(EnvSettingsSource):
    """Skips EUCHRE_PORT=tcp://…, which Kubernetes sets wherever a service is named euchre."""

    def __call__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in super().__call__().items()
            if not (name.endswith("port") and value.startswith(("tcp://", "udp://")))
        }


class Config(Limits, Serving):
    model_config = SettingsConfigDict(env_prefix="EUCHRE_", env_ignore_empty=True, frozen=True)

    @property
    def is_behind_proxy(self) -> bool:
        return bool(self.trusted_proxies or self.public_url)

    @property
    def serves_others(self) -> bool:
        is_local = self.host in ("127.0.0.1", "::1", "localhost") and not self.lan
        return not is_local or self.is_shared or self.is_behind_proxy

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        *_: PydanticBaseSettingsSource,
        **__: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, _Environment(settings_cls)
