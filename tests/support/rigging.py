"""The server has no way to stack the deck, so a test deals again until it likes the cards."""


async def deal_until(host, wanted, attempts=3000):
    """Starts games until `wanted()` holds. Seat people everywhere first, or bots will move on."""
    for _ in range(attempts):
        await host.request("abandon")
        await host.start()
        if wanted():
            return
    raise AssertionError("The wanted deal never came.")


async def start_until_own_turn(host):
    """Starts short games until the host gets a move, which their partner's loner can prevent."""
    while True:
        await host.start()
        view = await host.until(lambda view: view["legal"] or view["status"] == "finished")
        if view["legal"]:
            return view
