import { fromTransportError, meansNoSuchName } from '../net/failure.ts';
import { DeliveryError } from './delivery-error.ts';

const MAX_QUOTE = 150;

const CERTIFICATE_FAULTS: Record<string, string> = {
  ERR_TLS_CERT_ALTNAME_INVALID: 'belongs to another name',
  CERT_HAS_EXPIRED: 'has expired',
};

/** What nodemailer adds to an error. */
type SmtpError = { code?: string; command?: string; response?: string; responseCode?: number };

function unreachable(error: unknown) {
  const { kind, code = '' } = fromTransportError(error);
  if (kind === 'timeout') return 'The mail server did not answer in time.';
  if (meansNoSuchName(error) || /failed to lookup/.test(String(error)))
    return "The mail server's name could not be looked up.";
  if (kind !== 'tls') return 'The connection to the mail server failed.';
  return /CERT|^UNABLE_TO_/.test(code)
    ? `The mail server's certificate ${CERTIFICATE_FAULTS[code] ?? 'is not trusted'}.`
    : 'The mail server does not speak TLS on that port.';
}

export function fromSmtpError(error: unknown) {
  const { code, command, response = '', responseCode }: SmtpError = error instanceof Object ? error : {};
  // What a server says to a sign-in may repeat it.
  if (code === 'EAUTH')
    return new DeliveryError('channel', 'The mail server refused the user name or password.');
  if (!responseCode) {
    return code === 'EENVELOPE'
      ? new DeliveryError('never', 'The mail server cannot take that address.')
      : new DeliveryError('channel', unreachable(error));
  }

  const said = `The mail server said: ${response.slice(0, MAX_QUOTE).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')}`;
  // 530 asks for a sign-in, which some servers do only once they see the recipient.
  const isAboutThisMail = ['RCPT TO', 'DATA'].includes(command ?? '') && responseCode !== 530;
  if (!isAboutThisMail) return new DeliveryError('channel', said);
  return new DeliveryError(responseCode >= 500 ? 'never' : 'later', said);
}
