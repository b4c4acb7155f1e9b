import { expect } from '@playwright/test';
import { routeApi } from './intercept.ts';

const ANSWERS = {
  up: (route) => route.continue(),
  down: (route) => route.abort(),
  // As a gateway answers.
  500: (route) => route.fulfill({ status: 500, body: '<h1>Upstream error</h1>' }),
  'reply lost': (route) => route.loseReply(),
};

async function standBetween(startRouting, fault) {
  const held = [];
  const server = {
    requests: 0,
    async set(next) {
      fault = next;
      if (next !== 'hanging') await Promise.all(held.splice(0).map(ANSWERS[next]));
    },
    /** Requests wait until the button has taken effect, so the automatic reconnect cannot get there first. */
    async recoverBy(button) {
      await server.set('hanging');
      await button.click();
      await expect(button).toBeHidden();
      await server.set('up');
    },
  };
  await startRouting((route) => {
    server.requests++;
    return fault === 'hanging' ? held.push(route) : ANSWERS[fault](route);
  });
  return server;
}

/** Stands between the page and the matching addresses. `fault` is a key of `ANSWERS`, or 'hanging'. */
export const breakBackend = (page, address, fault) =>
  standBetween((handler) => routeApi(page, address, handler), fault);

/** The same for the app's scripts, which can be 'up', 'down' or 'hanging'. */
export const breakScript = (page, address, fault) =>
  standBetween((handler) => page.route(address, handler), fault);

/** A handler that acts on the first request, and lets the later ones through. */
export function once(handler) {
  const handlers = [handler];
  return (route) => (handlers.shift() ?? ANSWERS.up)(route);
}

export const failOnce = (page, address, fault) => routeApi(page, address, once(ANSWERS[fault]));
