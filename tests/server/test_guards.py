"""What a signed-in pupil's browser can, and cannot, get from the test's own server."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ipykernel.kernelbase import Kernel
from websockets.exceptions import InvalidStatus

from tests.support.device import Device
from tests.support.quick import examples
from tests.support.scripted import PROTOCOL, kernel_socket
from tests.support.server import PASSWORD, wait_until
from trainer.server.jupyter import frames
from trainer.store.people import pupils

CLOSED = [
    *("voila/tree", "voila/tree/", "voila/render/teacher.ipynb", "voila/render/tutorial.ipynb"),
    *("voila/files/home.ipynb", "voila/api/contents", "api/contents", "api/kernels", "tree", "lab"),
    *(
        "api/kernelspecs",
        "api/sessions",
        "api/terminals",
        "login",
        "files/trainer.db",
        "home.ipynb",
    ),
    *("play/teacher", "play/projector", "play/tutorial", "play/teacher-demo", "play/..%2Fteacher"),
    *("demo/1", "demo/0", "trainer/static/x/..%2Fstage.py", "trainer/static/x/%2E%2E/stage.py"),
    *("trainer/server/x/..%5Cserving.py", "trainer/static/x/%00", "trainer/static/x/fonts"),
    *("voila/labextensions/anywidget/static/..%2Fpackage.json", "trainer/static/x/" + "a" * 900),
]


@pytest.fixture
def page(server, ada, scripted):
    return scripted(Device(server).as_pupil(ada))


def test_there_is_no_tree_no_file_and_no_other_notebook(page):
    assert {path: page.device.get(path).status for path in CLOSED} == dict.fromkeys(CLOSED, 404)
    for method in ("POST", "DELETE", "PATCH"):
        token = {"X-XSRFToken": page.device.cookie("_xsrf")}
        for path in ("api/kernels", f"api/kernels/{page.kernel_id}"):
            assert page.device.request(path, b"", method=method, headers=token).status in (404, 405)


def test_the_page_holds_no_source_and_names_no_other_host(page):
    assert "import" not in page.response.text
    assert not re.search(r"https?://", page.response.text)
    policy = page.response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "*" not in policy
    assert set(re.findall(r"//([^ ;]+)", policy)) == {f"127.0.0.1:{page.device.server.port}"}
    assert "unsafe-inline" not in re.search("script-src[^;]*", policy)[0]


def test_no_kind_of_message_runs_code_or_gets_an_answer(page, tmp_path):
    proof = tmp_path / "ran"
    code = f"open({str(proof)!r}, 'w')"
    harmless = {"kernel_info_request", "comm_info_request"}
    for kind in {*Kernel.msg_types, *Kernel.control_msg_types, "input_reply"} - harmless:
        for channel in ("shell", "control", "stdin", "iopub"):
            content = {"code": code, "silent": False, "cursor_pos": 1, "restart": False}
            page.send(kind, content | {"user_expressions": {"x": code}}, channel=channel)
    before = len(page.messages)
    assert page.do("go_home").refused is False
    assert not proof.exists()
    assert {kind for kind, _ in page.messages[before:]} <= {"status", "comm_msg"}


def test_the_browser_cannot_build_a_widget(page):
    state = dict(next(s for s in page.widgets.values() if s["_model_name"] == "LayoutModel"))
    opening = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": state}}
    page.send("comm_open", opening, metadata={"version": "2.1.0"})
    page.disconnect()
    page.connect()
    assert page.widgets and "mine" not in page.widgets


def test_nonsense_is_dropped_and_no_traceback_comes_back(page):
    for frame in ("", "[]", "{}", "[" * 50_000, b"", b"\xff" * 64, b"\x02" + bytes(40)):
        page.socket.send(frame)
    page.send("comm_msg", {"comm_id": page.stages[0], "data": {}})
    page.send("comm_msg", {})
    assert page.do("go_home").refused is False
    assert not any(b"Traceback" in frame or b".py" in frame for frame in page.frames)


@settings(derandomize=True, max_examples=examples(300), deadline=None)
@given(st.binary(max_size=80) | st.text(max_size=40), st.sampled_from([PROTOCOL, None]))
def test_any_frame_that_is_no_message_is_dropped(frame, protocol):
    assert frames.from_browser(frame, protocol) is None


def test_the_older_json_protocol_works_and_is_guarded_alike(page):
    with kernel_socket(page.device, page.kernel_id, subprotocols=()) as socket:
        for kind in ("execute_request", "kernel_info_request"):
            header = {"msg_id": kind, "msg_type": kind, "session": "s"}
            socket.send(
                json.dumps({"header": header, "content": {"code": "1"}, "channel": "shell"})
            )
        replies = iter(lambda: json.loads(socket.recv(30)), None)
        assert (
            next(r for r in replies if r["channel"] == "shell")["msg_type"] == "kernel_info_reply"
        )


def test_a_kernel_belongs_to_the_cookie_that_opened_it(server, page, ada, ben):
    others = [
        Device(server),
        Device(server).as_pupil(ben),
        Device(server).as_pupil(ada),
        Device(server).as_teacher(),
    ]
    for other in others:
        with pytest.raises(InvalidStatus):
            kernel_socket(other, page.kernel_id)
        assert other.get(f"api/kernels/{page.kernel_id}").status == 404
        assert other.post(f"voila/api/shutdown/{page.kernel_id}").status == 404
        assert json.loads(other.get(f"trainer/alive/{page.kernel_id}").text) == {"kernel": False}
    assert page.do("go_home").refused is False


def test_a_reset_sign_in_cannot_go_back_to_its_kernel(server, page, ada):
    pupils.reset_sign_in(server.store, ada.id)
    with pytest.raises(InvalidStatus):
        kernel_socket(page.device, page.kernel_id)


def test_other_sites_and_other_names_for_this_machine_are_refused(page):
    with pytest.raises(InvalidStatus):
        kernel_socket(page.device, page.kernel_id, origin="http://elsewhere.invalid")
    assert page.device.get(headers={"Origin": "http://elsewhere.invalid"}).status == 403
    assert page.device.get("sign-in", headers={"Host": "elsewhere.invalid"}).status == 403
    page.device.get("not-me", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.do("go_home").refused is False


def test_a_pupils_message_must_be_small_and_a_teachers_at_most_25_megabytes(server, page, scripted):
    def gets_through(page, size):
        try:
            page.tell(page.stages[0], {}, buffers=[bytes(size)])
            return page.do("nothing").refused
        except ConnectionError:
            return False

    assert gets_through(page, 100_000) and not gets_through(page, 200_000)
    page.connect()
    assert page.do("go_home").refused is False
    teacher = scripted(Device(server).as_teacher(), "projector")
    assert gets_through(teacher, 25 * 2**20) and not gets_through(teacher, 26 * 2**20)


def test_an_oversized_form_is_refused(server):
    try:
        status = Device(server).post("join", code="7" * 200_000).status
    except OSError:  # the server hung up while it was being sent
        status = 400
    assert status == 400


def test_errors_are_friendly_pages(server):
    for path, status in (("nowhere", 404), ("join/%ff", 400), ("guest", 405)):
        reply = Device(server).get(path)
        assert reply.status == status
        assert "Go to the start" in reply.text and "Traceback" not in reply.text


def test_the_log_holds_no_name_and_no_secret_even_when_things_go_wrong(serve, scripted):
    server = serve(env={"TRAINER_DEBUG": None})
    school_class, (pupil,) = server.add_class("Zebrawood", ["Quillon Xanthe"])
    printed = len(server.log)
    page = scripted(Device(server).as_teacher().as_pupil(pupil))
    page.device.post("teacher/sign-in", name="Quillon", password="wrong " + PASSWORD)
    page.device.get(
        f"Quillon/{school_class.code}?Xanthe=%ff", headers={"Cookie": "_xsrf=2|Quillon"}
    )
    page.send("comm_msg", {"comm_id": "Quillon", "data": {}})
    page.send("comm_msg", {"comm_id": page.stages[0], "data": {"method": "Quillon"}})
    bad_state = {"method": "update", "state": {"leads": "Quillon"}}
    page.send("comm_msg", {"comm_id": page.stages[0], "data": bad_state})
    wait_until(lambda: "TraitError" in server.log)
    server.stop()
    secrets = ["Quillon", "Xanthe", "Zebrawood", PASSWORD, school_class.code, page.kernel_id]
    assert [secret for secret in secrets if secret in server.log[printed:]] == []
