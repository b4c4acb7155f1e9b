export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** `areas` has the values for `localStorage` or `sessionStorage`, by that name. Runs in the page. */
export function fillStorage(areas) {
  for (const [area, values] of Object.entries(areas)) Object.assign(window[area], values);
}

/** Fills storage before the app starts, for this load alone. */
export async function gotoWithStorage(page, address, areas) {
  const script = await page.addInitScript(fillStorage, areas);
  await page.goto(address);
  await script.dispose();
}

/** A list that grows with each call of the RPC. */
export function countCalls(page, name) {
  const calls = [];
  page.on('request', (request) => request.url().includes(`/rpc/${name}`) && calls.push(request));
  return calls;
}
