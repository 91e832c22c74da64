"""Finding, accounting for and revising what was filed."""
