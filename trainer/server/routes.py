"""Every address that the server answers. There is no tree, and no file is served."""

import re
from typing import Any

from tornado import web

from trainer.server import (
    assets,
    hello,
    kernel_routes,
    own_notebooks,
    pupil_sign_in,
    teacher_sign_in,
)
from trainer.server.handler import NotFound
from trainer.server.notebook_pages import (
    PLAY_LINKS,
    TEACHERS_NOTEBOOKS,
    PupilPage,
    TeacherPage,
)
from trainer.server.site import Site
from trainer.store.people import teachers
from trainer.ui.assets import within

_KERNEL = r"([0-9a-f-]{36})"
_PING_SECONDS = 20


def application(site: Site) -> web.Application:
    base, voila = site.options.base_url, site.voila
    routes: list[tuple[Any, ...]] = [
        ("", PupilPage),
        (f"play/({'|'.join(PLAY_LINKS)})/?", PupilPage),
        (f"({'|'.join(TEACHERS_NOTEBOOKS)})/?", TeacherPage),
        ("work/([0-9a-f]{12})", own_notebooks.WorkPage),
        ("teacher/notebook", own_notebooks.TrialPage),
        ("sign-in", pupil_sign_in.Names),
        (r"sign-in/([0-9]{1,9})", pupil_sign_in.Pictures),
        ("join/?", pupil_sign_in.Join),
        ("join/([^/]{1,40})/?", pupil_sign_in.Join),
        ("guest", pupil_sign_in.Guest),
        ("not-me", pupil_sign_in.NotMe),
        (r"demo/([0-9]{1,2})/?", pupil_sign_in.DemoPupil),
        ("teacher/sign-in", teacher_sign_in.SignIn),
        ("teacher/sign-out", teacher_sign_in.SignOut),
        ("teacher/welcome/([^/]*)", teacher_sign_in.Welcome),
        ("hello/?", hello.Hello),
        ("hello/socket", hello.HelloSocket),
        (f"api/kernels/{_KERNEL}", kernel_routes.KernelModel),
        (f"api/kernels/{_KERNEL}/channels", kernel_routes.KernelSocket),
        (f"voila/api/shutdown/{_KERNEL}", kernel_routes.KernelShutdown),
        (f"trainer/alive/{_KERNEL}", kernel_routes.KernelAlive),
        *assets.routes(),
        assets.versioned("voila/static", within(voila.static_folders), lambda: voila.version),
        (  # each of these files has its content's hash in its name
            "voila/labextensions/(?P<name>.+/static/.+)",
            assets.AssetHandler,
            {"find": within(voila.extension_folders)},
        ),
    ]
    handlers: list[Any] = [(re.escape(base) + path, *rest) for path, *rest in routes]
    if base != "/":
        handlers.append((re.escape(base[:-1]), web.RedirectHandler, {"url": base}))
    return web.Application(
        handlers,
        site=site,
        default_handler_class=NotFound,
        cookie_secret=teachers.signing_key(site.store),
        xsrf_cookies=True,
        xsrf_cookie_kwargs={"path": base, "samesite": "Lax"},
        compress_response=True,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _handler: None,  # addresses hold class codes and invitations
    )
