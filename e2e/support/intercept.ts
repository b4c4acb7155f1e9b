// `page.route` turns the browser's cache off and passes every file of the app through Playwright, which doubles the
// cost of a load. These see only the requests that they are for. A script of the app does need `page.route`.

const sessions = new Set();
const base64 = (text) => Buffer.from(text).toString('base64');

/** Calls `handler` with each request that matches one of Chromium's patterns, and gives a way to stop. */
export async function intercept(page, pattern, handler) {
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', ({ requestId, request, responseStatusCode, responseErrorReason }) => {
    // The page may have given the request up meanwhile.
    const send = (command, details) => session.send(command, { requestId, ...details }).catch(() => {});
    const abort = () => send('Fetch.failRequest', { errorReason: 'Failed' });
    // Only `loseReply` asks to see a reply.
    if (responseStatusCode || responseErrorReason) return abort();
    return handler({
      url: request.url,
      body: request.postData,
      abort,
      continue: ({ url, json } = {}) =>
        send('Fetch.continueRequest', { url, postData: json && base64(JSON.stringify(json)) }),
      loseReply: () => send('Fetch.continueRequest', { interceptResponse: true }),
      fulfill: ({ status = 200, json, body = JSON.stringify(json) ?? '' }) =>
        send('Fetch.fulfillRequest', {
          responseCode: status,
          responseHeaders: [{ name: 'content-type', value: json ? 'application/json' : 'text/html' }],
          body: base64(body),
        }),
    });
  });
  await session.send('Fetch.enable', { patterns: [pattern] });
  sessions.add(session);
  return () => sessions.delete(session) && session.detach();
}

/** The page serves the next test too. A session whose page has closed has ended by itself. */
export async function stopIntercepting() {
  await Promise.allSettled([...sessions].map((session) => session.detach()));
  sessions.clear();
}

/** For the requests to the backend whose address matches the regular expression. */
export const routeApi = (page, address, handler) =>
  intercept(page, { urlPattern: '*/v1/*' }, (route) =>
    address.test(route.url) ? handler(route) : route.continue(),
  );
