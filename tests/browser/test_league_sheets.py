"""Spreadsheets into a league and out of it, and putting a league right afterwards."""

from pathlib import Path
from zipfile import ZipFile

from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.axe import audit
from tests.browser.geometry import SPILLING
from tests.browser.test_league import by_total, follow, founded, shows
from tests.browser.visitor import TINY_PHONE, in_browser
from tests.leagues.club import ask, begin_night, score

pytestmark = in_browser

SHEETS = Path(__file__).parents[1] / "cases" / "sheets"


async def organiser(visit, server, nights=(), query="?tool=import"):
    async with connect(server.ws_url, name="Ann") as client:
        code = await founded(client, nights)
    return await visit(f"{server.url}/l/{code}{query}", client=client, viewport=TINY_PHONE), code


async def choose(visitor, path):
    await visitor.page.get_by_label("Choose a file").set_input_files(path)


async def test_the_grid_shows_its_guess_and_the_totals_follow_a_change(visit, server, axe_source):
    ann, _ = await organiser(visit, server)
    totals = ann.page.locator(".import-totals tbody tr")
    await choose(ann, SHEETS / "first-game-not-total.csv")
    await expect(ann.page.get_by_label("Column “Total”")).to_have_value("points")
    await expect(totals).to_have_text(["Bo281", "Cy211", "Ann191"])

    await ann.page.get_by_label("Column “Total”").select_option(label="Not used")
    await ann.sees("Which column has the points?")
    for game in ("Score 1", "Score 2"):
        await ann.page.get_by_label(f"Column “{game}”").select_option(label="Points")
    await ann.page.get_by_label("Row 4 counts").uncheck()
    await ann.sees("Row 4 is left out")
    await expect(totals).to_have_text(["Ann161", "Bo141"])

    await choose(ann, SHEETS / "no-date.csv")
    await expect(ann.button("Import 1 night")).to_be_disabled()
    await ann.page.get_by_label("The night\u2019s date").fill("2020-02-03")
    assert await ann.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await audit(ann, axe_source)
    await ann.press("Import 1 night")
    await shows(ann, by_total([{"Ann": 54, "Bo": 47, "Cy": 61, "Di": 39}]))
    await ann.sees("Feb 3, 2020")

    await ann.page.goto(f"{ann.page.url}?tool=import")
    await ann.page.get_by_role("textbox").fill("Date,Name,Points\n2020-02-03,Ann,5")
    await ann.sees("The league already has a night on Feb 3, 2020.")
    await expect(ann.button("Import 1 night")).to_be_disabled()
    await ann.press("Another night", "Import 1 night")
    await shows(ann, by_total([{"Ann": 54, "Bo": 47, "Cy": 61, "Di": 39}, {"Ann": 5}]))


async def test_a_workbook_of_a_season_imports_whole_into_another_league(visit, server, tmp_path):
    """The season is large enough for the library to pack it in a worker."""
    names = ["x;=1+1;", "=1+1", *(f"Łucja {number}" for number in range(28))]
    nights = [{name: (day * 7 + n * n) % 61 for n, name in enumerate(names)} for day in range(30)]
    async with connect(server.ws_url, name="Ann") as client:
        code = await founded(client, nights)
        late = [{"name": name, "points": 3, "rank": 2 - n} for n, name in enumerate(names[:2])]
        await client.request("import_night", league=code, date="2020-03-01", scores=late, of_day=2)
        first = await ask(client, "open_league", league=code)
    ann, other = await organiser(visit, server)
    await ann.page.goto(f"{server.url}/l/{code}")
    async with ann.page.expect_download() as download:
        await ann.press("Save as an Excel workbook")
    await (await download.value).save_as(saved := tmp_path / "season.xlsx")
    with ZipFile(saved) as workbook:
        assert len(workbook.read("xl/worksheets/sheet2.xml")) > 160_000
        assert not any(b"<f>" in workbook.read(part) for part in workbook.namelist())

    await ann.page.goto(f"{server.url}/l/{other}?tool=import")
    await choose(ann, saved)
    await ann.press("Import 31 nights")
    await ann.page.wait_for_url(f"**/l/{other}")
    async with connect(server.ws_url) as fan:
        second = await ask(fan, "open_league", league=other)
    tables = [[row | {"person": 0} for row in each["standings"]] for each in (first, second)]
    assert tables[0] == tables[1]


async def test_a_score_is_corrected_and_closing_a_season_asks_first(visit, server, axe_source):
    async with connect(server.ws_url, name="Ann") as host:
        code = await founded(host, [{"Bo": 10, "Cy": 6}])
        ann = await visit(f"{server.url}/l/{code}", client=host, viewport=TINY_PHONE)
        await follow(ann, "Mar 1, 2020")
        await ann.press("Correct Cy\u2019s points: 6")
        await ann.dialog.get_by_label("Points").fill("16")
        await audit(ann, axe_source)
        await ann.press("Save the correction")
        await shows(ann, [(1, "Cy", 16), (2, "Bo", 10)])
        assert await ann.page.evaluate(SPILLING, "main") == []

        await begin_night(host, code, "Bo", "Cy", "Di")
        await follow(ann, "League", "Organise")
        await ann.press("Begin")
        await ann.sees("A night is still open. It will count in Season 2")
        await ann.press("Cancel")
        await score(host, 1, 2)
        assert len((await ask(host, "open_league", league=code))["seasons"]) == 1
