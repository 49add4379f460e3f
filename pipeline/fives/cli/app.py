"""The command table, and the one place where errors become messages and exit codes."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from fives import __version__
from fives.cli import auditing, building, lookup, playing, puzzles, releases, solving
from fives.cli.options import examples
from fives.cli.output import show, tell
from fives.errors import FivesError

app = typer.Typer(
    name="fives",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("word spine", "audit answers.txt", "solve banjo=3", "play"),
)
for panel, modules in {
    "Look up": [lookup],
    "Play and solve": [playing, solving, puzzles],
    "Make and check lists": [auditing, building, releases],
}.items():
    for module in modules:
        for name, (command, *shown) in module.COMMANDS.items():
            app.command(name, epilog=examples(*shown), rich_help_panel=panel)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"fives {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Fair word lists for word games, with a reason for every verdict."""


def main() -> None:
    # Nothing here multiplies large matrices, and starting BLAS threads slows every command.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Commands make millions of strings and next to no cycles: frequent collection only costs.
    gc.set_threshold(500_000, 50, 100)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="fives")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if os.environ.get("FIVES_DEBUG"):
            raise
        tell(_describe(error), "Error", "bold red")
        sys.exit(error.exit_code if isinstance(error, FivesError) else 1)


def _describe(error: Exception) -> str:
    if isinstance(error, FivesError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename or 'The system'}: {error.strerror or error}."
    return f"Fives met a fault of its own: {error!r}. Set FIVES_DEBUG=1 for details to report."
