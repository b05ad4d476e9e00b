// <letter-keys>: our own keyboard, for the box in the same form. It suggests nothing.

class LetterKeys extends HTMLElement {
  connectedCallback() {
    this.onmousedown = (event) => event.preventDefault(); // the box keeps the focus and its caret
    this.onclick = ({ target }) => {
      const key = target.closest("button");
      if (key) this.press(key.value);
    };
    // A device with a keyboard and a touch screen shows ours once it is touched.
    const form = this.closest("form");
    form.onpointerdown = ({ pointerType }) =>
      pointerType !== "mouse" && document.documentElement.setAttribute("data-touched", "");
  }

  press(value) {
    const shift = this.querySelector("[value='shift']");
    const capital = shift?.getAttribute("aria-pressed") === "true";
    if (shift) this.showCapitals(shift, value === "shift" && !capital);
    if (value === "shift") return;
    const box = this.closest("form").elements.text;
    const focused = document.activeElement === box;
    const end = focused ? box.selectionEnd : box.value.length;
    const start = focused ? box.selectionStart : end;
    const last = box.value.slice(0, start).endsWith(" + ") ? 3 : 1; // one key put all three there
    if (value === "delete")
      box.setRangeText("", start === end ? Math.max(start - last, 0) : start, end, "end");
    else if (box.value.length < box.maxLength)
      box.setRangeText(capital ? value.toUpperCase() : value, start, end, "end");
    box.scrollLeft = box.scrollWidth;
  }

  showCapitals(shift, on) {
    shift.setAttribute("aria-pressed", on);
    this.classList.toggle("capitals", on);
  }
}
customElements.define("letter-keys", LetterKeys);
