/**
 * When the focused control goes away, a keyboard or a screen reader is left nowhere. This moves the focus on to what
 * the screen marks with `data-focus`, or else to its heading.
 */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (
      focused &&
      (!focused.isConnected || focused.matches(":disabled")) &&
      (document.activeElement === document.body || document.activeElement === focused)
    ) {
      const next = document.querySelector<HTMLElement>("[data-focus=true]:enabled") ?? document.querySelector("h1");
      if (next?.matches("h1")) {
        next.tabIndex = -1;
      }
      next?.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
