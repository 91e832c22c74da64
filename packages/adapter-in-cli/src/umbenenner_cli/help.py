"""Help in the user's language. Commands mark their texts with `N_`, and they are translated here."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

from umbenenner_application.language import _
from umbenenner_domain.reasons import N_

_SHARED = (
    ("--config FILE", N_("Use this settings file.")),
    ("--set KEY=VALUE", N_("Override one setting. May be repeated.")),
    ("--json", N_("Print JSON Lines, for programs.")),
)
_BUILT_IN = (N_("Usage:"), N_("Options:"), N_("Arguments:"), N_("Commands:"), N_("Show this message and exit."))


class _Translated:
    def get_help(self, ctx: Any) -> str:
        for item in (ctx.command, *ctx.command.params, *getattr(ctx.command, "commands", {}).values()):
            item.help = item.help and _(item.help)
            item.short_help = item.help  # whole, where the list of commands would cut it
        text: str = super().get_help(ctx)  # type: ignore[misc]
        text = re.sub("|".join(map(re.escape, _BUILT_IN)), lambda match: _(match[0]), text)
        shared = (f"  {option:<17}{_(explanation)}" for option, explanation in _SHARED)
        return "\n".join([text, "", _("With every command:"), *shared])


class Command(_Translated, TyperCommand):
    pass


class Group(_Translated, TyperGroup):
    pass
