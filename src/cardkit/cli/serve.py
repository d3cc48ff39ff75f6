"""The command `cardkit serve`."""

import threading
import webbrowser
from argparse import Namespace

from cardkit import CardkitError
from cardkit.cli import output, streams
from cardkit.cli.rso import options
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import translate

HELP = msg(
    """Open the web app, and serve it with its HTTP API until Ctrl-C.

examples:
  cardkit serve
  cardkit serve --host 0.0.0.0
  cardkit serve --no-browser --allow-host cards.example.org"""
)


def configure(parser: Arguments) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help=msg("0.0.0.0 lets in other devices on your network")
    )
    parser.add_argument(
        "--port", type=int, default=8000, help=msg("8000 by default; 0 takes any free port")
    )
    parser.add_argument("--no-browser", action="store_true", help=msg("do not open a browser"))
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help=msg("also answer to this host name, as behind a proxy"),
    )
    parser.add_argument(
        "--data", metavar="FOLDER", help=msg("keep the games here, and not in your data folder")
    )
    options.add_cards(parser)


def run(args: Namespace) -> int:
    try:
        from cardkit import web  # The plain install lacks its libraries.
    except ModuleNotFoundError as error:
        text = msg(
            'the web app needs {module}: in cardkit\'s folder, run pip install ".[web]"',
            module=str(error.name),
        )
        raise CardkitError(text) from None

    def ready(address: str) -> None:
        print(address, flush=True)
        streams.tell(translate(msg("Press Ctrl-C to stop."), args.lang))
        if not args.no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    app = web.create_app(
        pool=options.pool_of(args), hosts=[args.host, *args.allow_host], data=args.data
    )
    web.serve(app, args.host, args.port, ready)
    return output.DONE
