/**
 * With no GPU, painting is a fifth of the tests' work. So blurs, masks and glows go, and the page is transparent but for
 * one dot, since the app waits for a first paint. It is laid out and takes input as ever: the transform lays children
 * out as the blur does. Runs in the page.
 */
export function paintLess() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [class*=backdrop-blur] { backdrop-filter: none; transform: translate(0) }
    .fade-end { mask: none }
    .night-glow:empty, .starry { visibility: hidden }
    body:not([data-painted]) { opacity: 0 }
    :root::after { content: '.'; position: fixed; top: 0; pointer-events: none }`);
  document.adoptedStyleSheets = [sheet];
}

/** The page stays in the stand-in font, as on a phone's first visit, and so is not laid out twice. Runs in the page. */
export function holdFont() {
  document.fonts.load = () => new Promise(() => {});
}

/** For work that needs the page's real colours. */
export async function whilePainted(page, work) {
  const setPainted = (isPainted) =>
    page.evaluate((isOn) => document.body?.toggleAttribute('data-painted', isOn), isPainted);
  await setPainted(true);
  const result = await work();
  await setPainted(false);
  return result;
}
