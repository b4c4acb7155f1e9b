/**
 * With no GPU, painting is a fifth of the tests' work. So blurs, masks and glows go, and once the app has started, which
 * waits for a first paint, the page is transparent. It is laid out and takes input as ever: the transform lays children
 * out as the blur does. Runs in the page.
 */
export function paintLess() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [class*=backdrop-blur] { backdrop-filter: none; transform: translate(0) }
    .fade-end { mask: none }
    .night-glow:empty, .starry { visibility: hidden }
    :root:not([data-drawn], [data-painted]) { opacity: 0 }`);
  document.adoptedStyleSheets = [sheet];
}

/** For work that needs the page's real colours. */
export async function whilePainted(page, work) {
  const setPainted = (isPainted) =>
    page.evaluate((isOn) => document.documentElement.toggleAttribute('data-painted', isOn), isPainted);
  await setPainted(true);
  const result = await work();
  await setPainted(false);
  return result;
}
