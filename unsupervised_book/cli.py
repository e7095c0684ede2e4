"""The ``unsupervised-book`` command. Each module in ``commands`` is a subcommand."""

import argparse
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from yaml import YAMLError

from lib._support.catalogues import CatalogueError
from lib._support.settings import SettingsError
from unsupervised_book import __version__, commands

MENDABLE = (OSError, CatalogueError, SettingsError, YAMLError, commands.Refusal)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a subcommand; a problem that the user can mend ends in a plain message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a code page may lack → or λ
    try:
        options = _parsed(arguments)
        options.run(options)
    except MENDABLE as error:
        sys.exit(f"unsupervised-book: {error}")


def _parsed(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="unsupervised-book")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {__version__}"
    )
    choices = parser.add_subparsers(required=True)
    for _, name, _ in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{name}")
        command = choices.add_parser(
            name, help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options, unknown = parser.parse_known_args(arguments)
    if unknown and "passed_on" not in options:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.passed_on = unknown
    return options
