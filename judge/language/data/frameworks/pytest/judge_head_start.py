"""Does the part of pytest's start that is the same for every run, so that a resident interpreter does it only once."""

from pathlib import Path
from typing import Any

import _pytest.config


def keep_option_parser(parser: Any) -> None:
    """Before version 9, pytest builds it anew for each of its six looks at the command line."""
    if not hasattr(parser, "_getparser"):
        return
    build = parser._getparser
    built: "dict[int, object]" = {}

    def get_parser() -> object:
        # A suite's conftest.py may add options.
        options = sum(len(group.options) for group in [*parser._groups, parser._anonymous])
        if options not in built:
            built[options] = build()
        return built[options]

    parser._getparser = get_parser
    get_parser()


def load_plugins(arguments: "list[str]") -> None:
    """For the one call of pytest.main that follows, whose arguments must turn off the same plugins."""
    make_config = _pytest.config.get_config
    config = make_config(arguments)
    keep_option_parser(config._parser)

    def take_config(args: "list[str]", plugins: "list[object]", **_: object) -> Any:
        setattr(_pytest.config, "get_config", make_config)
        config.invocation_params = config.InvocationParams(args=args, plugins=plugins, dir=Path.cwd())
        return config

    setattr(_pytest.config, "get_config", take_config)
