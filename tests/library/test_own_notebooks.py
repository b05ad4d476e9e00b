"""A teacher's notebook under `trainer serve`."""

import base64
import io
import uuid
from urllib.parse import urlencode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.library.hosts import notebook
from tests.support.browser import move_away
from tests.support.device import Device
from tests.support.server import still_running, wait_until
from trainer.play.work.set_work import key_of
from trainer.store.record import attempts
from trainer.store.teaching import assignments

QUIZ = (
    "md:# Mice and more\n\nRead **this** first.\n\n![A mouse](mouse.png)",
    "import trainer, ipywidgets, pandas\nfrom IPython.display import HTML\nhidden_code = 1",
    "display(HTML('<p>On a ' + type(get_ipython()).__name__ + '</p>')); print('Print' + 'ed')",
    "pandas.DataFrame({'one': ['goose'], 'many': ['geese']})",
    "trainer.drill(questions=[trainer.Pick('Which is a noun?', 'dog', ['run', 'blue'])])",
    "display(trainer.drill(questions=[trainer.Type('The plural of mouse?', 'mice')]))",
    "out, button = ipywidgets.Output(), ipywidgets.Button(description='Whose page?')\n"
    "from trainer.ui.request import of_this_kernel\n"
    "button.on_click(out.capture()(lambda _: print('Pupil', of_this_kernel.get().id)))\n"
    "display(button, out)",
)


def put(server, name, *cells):
    (server.data / "notebooks").mkdir(exist_ok=True)
    (server.data / "notebooks" / f"{name}.ipynb").write_bytes(notebook(*cells))


def set_as_work(server, school_class, *cells, **audience):
    name = uuid.uuid4().hex[:6].translate(str.maketrans("abcdef", "______"))
    put(server, name, *cells)
    work = assignments.assign(server.store, school_class.id, "notebook", name, "Work", **audience)
    return f"work/{key_of(work)}"


def ipykernels(server):
    return [one for one in server.processes() if "ipykernel_main" in " ".join(one.cmdline())]


def finish(page, sitting):
    move_away(page)
    sitting.get_by_role("button", name="Finish").click()
    expect(sitting).to_have_attribute("data-phase", "finished")


def test_a_notebook_is_added_tried_set_done_and_seen_on_the_dashboard(server, tabs):
    server.teacher()
    _, (ada, *_) = server.add_class("Ash")
    teacher = tabs.teacher(server)
    teacher.click("nav >> text=Assign")
    teacher.get_by_label("What", exact=True).select_option(label="My own notebook")
    file = {"name": "Week 1.ipynb", "mimeType": "text/plain", "buffer": notebook(*QUIZ)}
    teacher.set_input_files("input[accept='.ipynb']", file)
    trial = teacher.get_by_role("link", name="Try it as a pupil").get_attribute("href")
    Image.new("RGB", (40, 30)).save(picture := io.BytesIO(), "png")
    (server.data / "notebooks/mouse.png").write_bytes(picture.getvalue())
    assert "Which is a noun?" not in Device(server).as_pupil(ada).get(trial).text
    assert Device(server).as_teacher().get(trial).kernel_id
    teacher.locator(".assign-form").get_by_role("button", name="Assign").click()
    expect(teacher.locator(".task")).to_contain_text("0 of 3 done")

    page = tabs.pupil(server, ada)
    page.click(".task >> text=Mice and more")
    expect(page.locator(".work-bar")).to_contain_text("0 of 2 done", timeout=120_000)
    expect(page.locator(".prose strong")).to_have_text("this")
    assert page.get_by_alt_text("A mouse").evaluate("image => image.naturalWidth") == 40
    for shown in ("On a ZMQInteractiveShell", "Printed", "geese"):
        expect(page.get_by_text(shown)).to_be_visible()
    assert "hidden_code" not in page.content()
    page.get_by_role("button", name="Whose page?").click()
    expect(page.get_by_text(f"Pupil {ada.id}")).to_be_visible()

    pick, typed = page.locator(".sitting").first, page.locator(".sitting").last
    pick.get_by_role("button", name="dog", exact=True).click()
    finish(page, pick)
    expect(page.locator(".work-bar")).to_contain_text("1 of 2 done")
    assert len(assignments.open_for(server.store, ada)) == 1
    page.reload()
    expect(page.locator(".work-bar")).to_contain_text("1 of 2 done", timeout=120_000)
    expect(page.locator(".sitting")).to_have_count(2)
    for given in ("mouses", "Mice"):
        turn = typed.get_attribute("data-turn")
        typed.locator("input").fill(given)
        page.keyboard.press("Enter")
        expect(typed).not_to_have_attribute("data-turn", turn)
    finish(page, typed)
    expect(page.locator(".work-bar")).to_contain_text("All done!")
    page.get_by_label("Home", exact=True).click()
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".task")).to_have_count(0)

    expect(teacher.locator(".task")).to_contain_text("1 of 3 done")
    expect(teacher.locator(".task .on-track")).to_contain_text("1 of 2")
    made = attempts.of_pupils(server.store, [ada.id])
    assert [one.answer for one in made] == ["dog", "mouses", "Mice"]


def test_a_pupil_runs_no_code_and_the_kernel_ends_with_its_page(server, scripted, tmp_path):
    oak, (ada, ben, _) = server.add_class("Elm")
    path = set_as_work(
        server, oak, "md:Only to be read.", "answer = 'se' + 'cret'", pupil_id=ada.id
    )
    before = set(ipykernels(server))
    others = Device(server).as_pupil(ben).get(path)
    assert others.url == server.url and set(ipykernels(server)) <= before

    page = scripted(Device(server).as_pupil(ada), path)
    (kernel,) = set(ipykernels(server)) - before
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for channel in ("shell", "control"):
        page.send("execute_request", {"code": code, "silent": False}, channel=channel)
    page.send("inspect_request", {"code": "answer", "cursor_pos": 3, "detail_level": 1})
    page.tell(page.stages[0], {"file": "../stage.py", "id": "x"})
    assert page.click("I have finished").effects == [{"effect": "Leave", "path": ""}]
    assert not (tmp_path / "ran").exists()
    assert not any(b"secret" in frame or b"class Stage" in frame for frame in page.frames)
    assert assignments.open_for(server.store, ada) == []
    page.close()
    wait_until(lambda: not still_running([kernel]))


def test_a_game_counts_once_it_is_over_and_knows_its_assignment(server, scripted):
    oak, (ada, *_) = server.add_class("Fir")
    path = set_as_work(server, oak, "import trainer; trainer.game('whew')")
    page = scripted(Device(server).as_pupil(ada), path)
    page.do("start")
    page.wait_for("0 of 1 done")
    page.do("set_paused", paused=True)
    page.do("stop_match")
    page.wait_for("All done!")
    assert assignments.open_for(server.store, ada) == []


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("import trainer; trainer.drill('sound')", "&#39;sounds&#39;"),
        ("import os; os._exit(1)", "stopped"),
    ],
)
def test_only_the_teacher_is_told_why_a_notebook_failed(server, cell, says):
    server.teacher()
    oak, (ada, *_) = server.add_class(f"Yew {len(cell)}")
    seen = Device(server).as_pupil(ada).get(set_as_work(server, oak, cell)).text
    assert "That didn’t work" in seen and says not in seen and "import" not in seen
    put(server, "broken", cell)
    chosen = urlencode({"name": "broken", "class": oak.id})
    assert says in Device(server).as_teacher().get(f"teacher/notebook?{chosen}").text


def test_a_review_opens_for_the_teacher_and_never_for_a_pupil(server, tabs, scripted):
    server.teacher()
    oak, (ada, *_) = server.add_class("Lime", names=("Ada Lane", "Zed Quill"))
    review = (
        "import trainer; lime = trainer.open_class('Lime'); lime.pupils()",
        "lime.chart('skills')",
        "trainer.drill('sounds')",
    )
    assert "Quill" not in Device(server).as_pupil(ada).get(set_as_work(server, oak, *review)).text
    put(server, "review", *review)
    tabs.allow("setData is not a function")  # plotly's renderer, saving a picture that Voilà lacks
    page = tabs.teacher(server, "teacher/notebook?name=review")
    expect(page.get_by_role("cell", name="Zed Quill")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_be_visible()
    expect(page.locator("[data-phase=open]")).to_be_visible()


def test_a_trial_can_be_finished_and_records_nothing(server, scripted):
    server.teacher()
    oak, members = server.add_class("Pine")
    put(server, "trial", QUIZ[1], QUIZ[4])
    page = scripted(Device(server).as_teacher(), f"teacher/notebook?name=trial&class={oak.id}")
    page.click("dog")
    page.click("Finish")
    page.wait_for("All done!")
    assert attempts.of_pupils(server.store, [one.id for one in members]) == []


def test_a_second_teacher_switches_notebooks_off_until_the_server_allows_them(serve, scripted):
    server = serve()
    server.teacher()
    oak, (ada, *_) = server.add_class()
    path = set_as_work(server, oak, "md:Hello")
    server.teacher("Second")
    assert Device(server).as_pupil(ada).get(path).status == 403

    def add():
        page = scripted(Device(server).as_teacher(), "teacher")
        page.do("open_tab", tab="assign")
        (panel,) = [
            key for key in page.stages if 'data-panel="notebook"' in page.widgets[key]["html"]
        ]
        content = base64.b64encode(notebook("1")).decode()
        upload = {"name": "new.ipynb", "size": 9, "content": content}
        page.tell(panel, {"action": "take_file", "args": upload})
        return page.wait_for(lambda: [e["text"] for e in page.effects if "text" in e])[0]

    assert "--allow-notebooks" in add()
    assert not (server.data / "notebooks/new.ipynb").exists() and not ipykernels(server)
    server.flags.append("--allow-notebooks")
    server.restart()
    assert "is added" in add()
    scripted(Device(server).as_pupil(ada), path)
    running = ipykernels(server)
    server.stop()
    assert running and not still_running(running)
