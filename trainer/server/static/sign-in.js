// The little that the sign-in pages do in the browser.
(() => {
  const { base, sprites } = document.currentScript.dataset;

  function collectPictures(form) {
    const slots = [...form.querySelectorAll(".sign-in-slots span")];
    let tapped = [];

    function show() {
      slots.forEach((slot, n) => {
        slot.classList.toggle("filled", n < tapped.length);
        slot.textContent = n < tapped.length ? "✓" : n + 1;
      });
      form.querySelector("[role=status]").textContent = `${tapped.length} of ${slots.length}`;
    }

    function startAgain() {
      tapped = [];
      show();
    }

    form.addEventListener("click", ({ target }) => {
      const picture = target.closest("button")?.value;
      // Nobody has the same picture twice, so a second tap is a double click.
      if (!picture || tapped.includes(picture) || tapped.length === slots.length) return;
      tapped.push(picture);
      show();
      if (tapped.length < slots.length) return;
      form.elements.pictures.value = tapped.join(" ");
      form.submit();
    });
    form.addEventListener("reset", startAgain);
    addEventListener("pageshow", (event) => event.persisted && startAgain());
  }

  function testWebSocket(card) {
    let settled = false;
    function settle(outcome) {
      if (settled) return;
      settled = true;
      for (const line of card.children) line.hidden = line.dataset.when !== outcome;
    }
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}hello/socket`);
    socket.onopen = () => socket.send("hello");
    socket.onmessage = () => settle("live");
    socket.onclose = () => settle("blocked");
    setTimeout(() => settle("blocked"), 10000);
  }

  // Where the browser will not speak unasked, the button beckons for a tap.
  function readAloud(speaker) {
    const line = new Audio(speaker.dataset.clip);
    speaker.onclick = () => {
      speaker.removeAttribute("data-now-waiting");
      line.currentTime = 0;
      line.play().catch(({ name }) => speaker.toggleAttribute("data-now-waiting", name === "NotAllowedError"));
    };
    speaker.onclick();
  }

  const speaker = document.getElementById("speaker");
  if (speaker) readAloud(speaker);
  const pictures = document.getElementById("pictures");
  if (pictures) collectPictures(pictures);
  const hello = document.getElementById("hello");
  if (hello) testWebSocket(hello);
  if (document.querySelector(".face, .icon")) {
    fetch(sprites)
      .then((reply) => reply.text())
      .then((svg) => document.body.insertAdjacentHTML("beforeend", svg))
      .catch(() => {});
  }
})();
