"""The teacher names a treat, and turns rewards off, while the projector is up."""

from playwright.sync_api import expect

from trainer.store.rewards import goals


def test_the_projector_follows_the_treat_the_tokens_and_the_switch(server, tabs):
    _, (ada,) = server.add_class("Oak", names=("Ada Lane",))
    projector, teacher = tabs.teacher(server, "projector"), tabs.teacher(server)
    projector.get_by_role("button", name="Our goal").click()
    teacher.get_by_role("button", name="Pupils", exact=True).first.click()
    teacher.get_by_role("button", name="Class settings").click()
    teacher.get_by_label("Treat").fill("A story outside")
    teacher.get_by_role("button", name="Save the treat").click()
    expect(projector.locator(".treat")).to_have_text("Our treat: A story outside")
    goals.add(server.store, ada.id, goals.TOKENS_EACH // 2)
    expect(projector.locator(".built-so-far .piece")).to_have_count(6)
    teacher.get_by_label("Pupils earn rewards").uncheck()
    expect(projector.locator(".class-goal")).to_have_count(0)
