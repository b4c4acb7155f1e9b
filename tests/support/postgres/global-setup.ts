import { startTestServer } from './server.ts';

export default async function setup({ provide }) {
  const server = await startTestServer();
  provide('postgresServer', server.url);
  return () => server.stop();
}
