import { HttpError } from './http.ts';
import type { Network } from './net/network.ts';
import { networkFor } from './net/network-for.ts';

export type Environment = Record<string, string | undefined>;

/** The project's own REST and Auth APIs. */
export interface Api {
  url: string;
  publishableKey: string;
  secretKey: string;
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
}

export type Rpc = <Result>(name: string, args?: object) => Promise<Result>;

/** All that a function's handler may reach. Deno and the embedded backend each supply it. */
export interface Dependencies {
  env: Environment;
  api: Api;
  /** The outside world. */
  network: Network;
  /** Calls an RPC with the secret key. */
  rpc: Rpc;
  /** Calls an RPC with the publishable key, whoever sent the request. */
  rpcAsVisitor: Rpc;
  /** Calls an RPC with the rights of whoever sent the request. */
  rpcAs: (request: Request) => Rpc;
}

function rpcWith(api: Api, apikey: string, authorization: string | null): Rpc {
  return async <Result>(name: string, args: object = {}) => {
    const response = await api.fetch(`${api.url}/rest/v1/rpc/${name}`, {
      method: 'POST',
      headers: {
        apikey,
        authorization: authorization ?? `Bearer ${apikey}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify(args),
    });
    const text = await response.text();
    if (response.ok) return (text ? JSON.parse(text) : null) as Result;
    if (response.status >= 500) throw new Error(`${name} answered ${response.status}: ${text}`);
    const { code = 'refused', message = 'The request was refused.' } = JSON.parse(text) as Partial<HttpError>;
    throw new HttpError(response.status, code, message);
  };
}

export function createDependencies(given: { env: Environment; api: Api; network?: Network }): Dependencies {
  const { env, api, network = networkFor(env) } = given;
  return {
    env,
    api,
    network,
    rpc: rpcWith(api, api.secretKey, null),
    rpcAsVisitor: rpcWith(api, api.publishableKey, null),
    rpcAs: ({ headers }) =>
      rpcWith(api, headers.get('apikey') ?? api.publishableKey, headers.get('authorization')),
  };
}
