const front = () => document.querySelector('dialog[open]') ?? location.hash;

/**
 * The second tap of two lands on whatever the first one brought up: the button that puts a result away lies where the
 * one that rolled was. Such a tap does nothing.
 */
export function ignoreStrayTaps() {
  let tapped: Element | string | undefined;
  function check(event: MouseEvent) {
    if (event.detail < 2) tapped = front();
    if (tapped === front()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', check, { capture: true });
}
