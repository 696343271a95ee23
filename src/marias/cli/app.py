"""The application that each module in `commands` adds itself to."""

import typer

app = typer.Typer(
    help="Play, learn and study Mariáš, the three-player trick-taking game.",
    add_completion=False,
    # A traceback with local variables would show hidden cards and tokens.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
