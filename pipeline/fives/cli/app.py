"""The command table, and the one place where errors become messages and exit codes."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from fives import __version__
from fives.cli.options import examples, with_lists
from fives.common.errors import FivesError
from fives.terminal import show, tell

# By panel of the help: each module, and the commands in it.
MODULES = {
    "Look up": {"lookup": "word anagrams", "listing": "list"},
    "Play and solve": {
        "playing": "play challenge",
        "records": "stats",
        "solving": "solve strategy",
        "guaranteeing": "guarantee",
        "puzzles": "grail plate",
    },
    "Make and check lists": {
        "auditing": "audit",
        "scheduling": "schedule",
        "starting": "init",
        "building": "build",
        "releases": "verify diff report",
    },
    "Maintain Fives": {"maintaining": "pull stage fit evaluate"},
}


def make_app(asked: str | None) -> typer.Typer:
    """With only the command asked for, if it is one: setting up the rest would slow it."""
    app = typer.Typer(
        name="fives",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog=examples("word spine", "audit answers.txt", "solve banjo=3", "play"),
    )
    app.callback()(_options)
    commands = {
        name: (panel, module)
        for panel, modules in MODULES.items()
        for module, names in modules.items()
        for name in names.split()
    }
    for name in [asked] if asked and asked in commands else commands:
        panel, module = commands[name]
        command, *shown = import_module(f"fives.cli.{module}").COMMANDS[name]
        app.command(name, epilog=examples(*shown), rich_help_panel=panel)(with_lists(command))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"fives {__version__}")
        raise typer.Exit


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
    _stand_in_for_closed_streams()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        make_app(sys.argv[1] if sys.argv[1:] else None)(prog_name="fives")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if os.environ.get("FIVES_DEBUG"):
            raise
        tell(_describe(error), "Error", "bold red")
        sys.exit(error.exit_code if isinstance(error, FivesError) else 1)


def _stand_in_for_closed_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _describe(error: Exception) -> str:
    if isinstance(error, FivesError):
        return str(error)
    if isinstance(error, MemoryError):
        return "There is not enough memory for this. Use shorter lists."
    if isinstance(error, OSError):
        return f"{error.filename or 'The system'}: {error.strerror or error}."
    return f"Fives met a fault of its own: {error!r}. Set FIVES_DEBUG=1 for details to report."
