"""Programs and scripts that were written for a release still run."""

from urllib.request import urlopen

import pytest

from tests.compatibility import surface
from tests.compatibility.releases import FOLDER, RELEASES, SINCE_2_0, as_known_to, read
from tests.compatibility.removed import removed_since

pytestmark = pytest.mark.parametrize("release", RELEASES)


def test_python_names_keep_their_parameters_and_gain_only_optional_ones(release):
    for name, released in read(release, "surface.json")["python"].items():
        old = [
            parameter
            for parameter in released
            if f"{name}({parameter[0]})" not in removed_since(release)
        ]
        now = surface.parameters_of(name)
        assert [parameter for parameter in now if parameter in old] == old, name
        positional = [parameter for parameter in old if "POSITIONAL" in parameter[1]]
        assert now[: len(positional)] == positional, name
        assert all(parameter in old or parameter[2] is not None for parameter in now), name


def test_commands_keep_their_flags(release):
    for command, flags in read(release, "surface.json")["flags"].items():
        assert set(flags) <= set(surface.flags_of(command)), command


def test_commands_and_positions_keep_their_fields(release):
    old = read(release, "surface.json")["outputs"]
    assert as_known_to(old, surface.outputs(FOLDER / release / "game.egn")) == old


def test_links_that_were_handed_out_still_lead_to_the_page(release, ws_url):
    origin = ws_url.replace("ws://", "http://").removesuffix("/ws")
    finished = read(release, "sqlite.json")["finished"]
    replay = finished["people"][0]["view"]["replay"]
    paths = ["/", f"/r/{finished['room']}", f"/g/{replay}"]
    if lasting := read(release, "sqlite.json").get("lasting"):
        paths += ["/daily", f"/c/{lasting['challenge']}", f"/l/{lasting['league']}", "/hand"]
    if release in SINCE_2_0:
        paths += ["/learn", "/puzzles", "/devices", f"/r/{finished['room']}?broadcast"]
    for path in paths:
        with urlopen(origin + path) as response:
            assert response.headers.get_content_type() == "text/html"
