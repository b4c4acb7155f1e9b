// The root element of a page that was drawn on the server has `data-drawn` until the app has the page.
const marks = () => document.documentElement.dataset;

/** The address that the page was drawn for, while it waits to be taken over. */
export const drawnAddress = () => marks().drawn || undefined;

/** For an address that asks for another view: the style sheet hides the content, and the app draws afresh. */
export function rejectDrawnPage() {
  marks().drawn = '';
}

export function removeDrawnMark() {
  delete marks().drawn;
}
