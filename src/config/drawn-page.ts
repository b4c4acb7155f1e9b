// What a page that was drawn on the server and the app that takes it over have agreed on.

/** The id of the script element that holds the page's `DrawnReply` list. */
export const DRAWN_DATA_ID = 'drawn-data';

export interface DrawnReply {
  key: readonly unknown[];
  data: unknown;
}

/** In a `Server-Timing` header, it says when the page was drawn for this very request. No kept copy has it. */
export const LIVE_TIMING = 'drawn';

/** The build's file that draws pages: prerender/draw-screen.tsx with all that it imports. */
export const DRAWER_FILE = 'draw-screen.mjs';
