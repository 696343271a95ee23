"""`marias` and `marias serve`."""

from typing import Annotated

import typer

from marias.cli.answers import fail
from marias.cli.app import app

Lan = Annotated[bool, typer.Option("--lan", help="Let phones and computers on your network join.")]
Host = Annotated[
    str | None, typer.Option(metavar="H", help="The address to listen on.  [default: this computer only]")
]
Port = Annotated[
    int | None, typer.Option(metavar="P", min=0, max=65535, help="[default: 6120, or the next free one]")
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MARIAS_DATABASE",
        help="A SQLAlchemy URL, for SQLite or PostgreSQL.  [default: a file in your data folder]",
    ),
]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"marias {version('marias')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def play_in_the_browser(
    context: typer.Context,
    lan: Lan = False,
    host: Host = None,
    port: Port = None,
    database: DatabaseUrl = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Without a command, marias starts the server and opens the browser."""
    if context.invoked_subcommand is None:
        serve(context, lan, host, port, database)
    elif lan or host or port is not None or (database and _typed(context, "database")):
        fail(f"Put the options after the command: marias {context.invoked_subcommand} --help", 2)


@app.command()
def serve(
    context: typer.Context,
    lan: Lan = False,
    host: Host = None,
    port: Port = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people reach this server, behind a proxy.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=256, help="Processes for the bots.  [default: cores - 1, at most 4]"
        ),
    ] = None,
    pacing: Annotated[
        bool, typer.Option(help="Without it, bots answer as fast as they can: for tests.")
    ] = True,
) -> None:
    """Run the server, without opening a browser."""
    import logging
    import threading
    import time
    import webbrowser

    from marias.hosting import logs
    from marias.hosting.settings import Settings, default_database, default_workers
    from marias.server import network
    from marias.server.app import create_app
    from marias.server.run import run
    from marias.storage import DatabaseError, Store

    browser = context.parent is None  # plain `marias`
    if lan and host:
        fail("Give --lan or --host, not both.", 2)
    try:
        address = network.public_url(public_url) if public_url else None
    except ValueError as error:
        fail(f"--public-url: {error}.", 2)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        listener = network.listen(host, port)
    except (OSError, TypeError) as error:
        fail(f"Cannot listen on {host}: {getattr(error, 'strerror', error)}.")
    with listener:
        address = address or network.reachable_url(listener, host)
        settings = Settings(
            database or default_database(), address, workers or default_workers(), pacing=pacing
        )
        name = "the database" if database else settings.database  # a given URL may hold a password
        logs.set_up(logging.WARNING if browser else logging.INFO)
        try:
            store = Store(settings.database)
        except DatabaseError as error:
            fail(f"Cannot use {name}: {error}.")
        here = network.local_url(listener)
        _greet(here, address, lan)
        try:
            store.beat(time.time())
            typer.echo("Ctrl-C stops it. Every move is saved.")
        except DatabaseError as error:
            typer.echo(f"Nobody can play until {name} can be written: {error}. Ctrl-C stops it.")
        if browser:
            # The socket already queues connections. A browser in the terminal would block this thread.
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        run(create_app(settings, store), listener, settings.limits)


def _greet(here: str, address: str | None, lan: bool) -> None:
    typer.echo(f"marias is at {here}")
    if address:
        typer.echo(f"Other devices reach it at {address}")
    elif lan:
        typer.echo("Found no network. Connect to one, or name this computer's address with --host.")
    else:
        typer.echo("Only this computer can reach it. To play with friends on your network: marias --lan")


def _typed(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"
