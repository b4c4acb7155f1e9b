import { postFunction } from '../support/admin.ts';
import { ok } from '../support/clients.ts';

/** Posts a visitor's form with its captcha solved. The reply's fields stand beside `http`. */
export async function sendForm(site, name, fields) {
  const { id, first, second } = await ok(site.anon.rpc('issue_captcha'));
  const { status, body } = await postFunction(site, name, {
    captchaId: id,
    captchaAnswer: first + second,
    ...fields,
  });
  return { http: status, ...body };
}

export const submitTool = (site, host, fields = {}) =>
  sendForm(site, 'submit-tool', {
    name: 'Typed name',
    url: host,
    description: 'Typed words. '.repeat(5),
    ...fields,
  });

export const submissionAt = async (site, host) =>
  (await site.sql('select id::integer from tool_submissions where url = $1', [`https://${host}`]))[0].id;

export const price = (amount) => ({ amount, currency: 'USD', period: 'month' });
