import click

from trainer.server.options import (
    DEFAULT_MAX_PAGES,
    DEFAULT_PORT,
    Options,
    tidy_address,
    tidy_base_url,
)


@click.command("serve")
@click.option("--classroom", is_flag=True, help="Let the room's other devices in.")
@click.option("--host", metavar="H", help="Listen on this address only.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="P",
    help=f"The default is {DEFAULT_PORT}; 0 takes any free port.",
)
@click.option("--demo", is_flag=True, help="Use an invented class, kept apart from real data.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--teacher", is_flag=True, help="Open the browser at the teacher's page.")
@click.option("--base-url", default="/", metavar="PATH", help="Serve under a path, as /trainer/.")
@click.option("--behind-proxy", is_flag=True, help="Trust a proxy's X-Forwarded headers.")
@click.option("--address", default="", metavar="URL", help="The address that pupils are given.")
@click.option(
    "--max-pages",
    type=click.IntRange(1, 2000),
    default=DEFAULT_MAX_PAGES,
    metavar="N",
    help=f"Past this many open pages, a newcomer waits. The default is {DEFAULT_MAX_PAGES}.",
)
@click.option(
    "--allow-notebooks",
    is_flag=True,
    help="On a shared server, let every teacher run notebooks, which can read all its data.",
)
def command(
    *,
    classroom: bool,
    host: str | None,
    port: int,
    demo: bool,
    no_browser: bool,
    teacher: bool,
    base_url: str,
    behind_proxy: bool,
    address: str,
    max_pages: int,
    allow_notebooks: bool,
) -> None:
    """Start the trainer. Only this machine can reach it, unless you add --classroom."""
    from trainer.cli.damaged import open_or_offer_a_way_on
    from trainer.server.serving import serve

    base_url = tidy_base_url(base_url)
    options = Options(
        host=host or ("0.0.0.0" if classroom else "127.0.0.1"),
        port=port,
        classroom=classroom,
        demo=demo,
        base_url=base_url,
        behind_proxy=behind_proxy,
        address=tidy_address(address, base_url),
        max_pages=max_pages,
        allow_notebooks=allow_notebooks,
        open_page=None if no_browser else "teacher" if teacher else "",
    )
    if not demo:
        open_or_offer_a_way_on()
    serve(options)
