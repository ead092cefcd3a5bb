RUN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


async def audit(visitor, axe_source):
    """Fails on any serious or critical violation in the screen as it now stands."""
    if not await visitor.page.evaluate("'axe' in window"):
        await visitor.page.evaluate(axe_source)
    await visitor.settle()
    violations = await visitor.page.evaluate(RUN)
    assert not violations, "\n".join(violations)
