import { BAD_BODIES, badValues, withValue } from './bad-values.ts';

const JSON_TYPES = { string: 'text', number: 'integer', boolean: 'boolean', object: 'object' };
export const fieldsOf = (body) =>
  Object.entries(body).map(([name, value]) => ({ name, type: JSON_TYPES[typeof value] }));

/** Spoils each field of a good body in turn, then the whole body, and returns the replies that were wrong. */
export async function faultsOf(post, goodBody, fields) {
  const faults = [];
  async function attempt(label, body, mustRefuse) {
    const { status, text } = await post(body);
    if (status >= 500 || (mustRefuse && status < 400))
      faults.push(`${label}: ${status} ${text.slice(0, 120)}`);
  }
  for (const { name, type } of fields) {
    for (const { label, json, mustRefuse } of badValues(type)) {
      await attempt([name, label].join(' '), withValue(await goodBody(), name, json), mustRefuse);
    }
  }
  for (const { label, json, mustRefuse } of BAD_BODIES) await attempt(`body ${label}`, json, mustRefuse);
  return faults;
}

/** The faults of one of `PUBLIC_RPCS`, called by the least caller who may. */
export function faultsOfRpc(site, { name, who, args }, parameters) {
  const post = (body) =>
    site.send(who === 'anyone' ? 'anonymous' : 'user', 'POST', `/rest/v1/rpc/${name}`, body);
  return faultsOf(post, () => args, parameters);
}
