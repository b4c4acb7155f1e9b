import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import * as v from 'valibot';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { useSite } from '#components/use-site.ts';
import { paths } from '#config/paths.ts';
import type { Notice } from '#data/captcha/use-captcha-mutation.ts';
import { type KnownTool, listedToolQuery } from '#data/tools/find-listed-tool.ts';
import { canMailQuery } from '#data/inbox/can-mail.ts';
import { UNSAFE, useSubmitTool } from '#data/inbox/submit-tool.ts';
import { cleanUrl } from '#domain/address/clean-url.ts';
import { characterCount, FORM_TEXTS, SUBMISSION_LIMITS } from '#domain/form-limits.ts';
import { EMAIL_TEXT, OptionalEmail } from '#domain/makers/email.ts';
import { CaptchaForm, FILLED_IN } from '#entities/captcha/captcha-form.tsx';
import { UrlCheckStatus } from '#entities/safety/url-check-status.tsx';
import { useUrlCheck } from '#entities/safety/use-url-check.ts';
import { OwnSubmissions } from './own-submissions.tsx';
import { useFillFromSite } from './use-fill-from-site.ts';

const TOO_SHORT: Notice = ['Description Too Short', FORM_TEXTS.tooShort];
const BAD_EMAIL: Notice = ['Invalid Email', EMAIL_TEXT];
const SubmissionSchema = v.object({
  name: FILLED_IN,
  url: FILLED_IN,
  description: FILLED_IN,
  email: v.string(),
});

function listingQuery(url: string) {
  const cleaned = cleanUrl(url);
  return listedToolQuery(cleaned.ok ? cleaned.url : undefined);
}

function standingOf({ listed, discontinued }: KnownTool) {
  if (listed) return 'This tool is already listed';
  return discontinued
    ? 'We have this tool marked as discontinued'
    : 'This tool is hidden, because its link fails our checks';
}

export function SubmitForm() {
  const queryClient = useQueryClient();
  const form = useSchemaForm(
    SubmissionSchema,
    { name: '', url: '', description: '', email: '' },
    { reValidateMode: 'onChange' },
  );
  const [sentPath, setSentPath] = useState<string>();
  const sending = useSubmitTool({
    onListed: (url, tool) => queryClient.setQueryData(listingQuery(url).queryKey, tool),
    onReceived: setSentPath,
    reviewTime: useSite().review_time,
  });
  const canMail = useQuery(canMailQuery).data;
  const draft = form.watch();

  const check = useUrlCheck(draft.url);
  const isSafe = check.status === 'safe';
  // Only a courtesy: if this fails, the server still finds the listing when the form is sent.
  const { data: listed, isFetched } = useQuery(listingQuery(isSafe ? draft.url : ''));
  const isNew = isSafe && !check.isLivePending && isFetched && !listed;
  const fillNote = useFillFromSite(isNew ? check.url : undefined, form);
  const length = characterCount(draft.description);
  const lacking = SUBMISSION_LIMITS.shortestDescription - length;
  const problem = lacking > 0 ? TOO_SHORT : isSafe ? undefined : UNSAFE;

  return (
    <div className="space-y-4">
      <OwnSubmissions sentPath={sentPath} />
      <CaptchaForm
        title="Tell us about the tool"
        label={sending.isPending ? 'Submitting...' : 'Submit Tool'}
        form={form}
        limits={SUBMISSION_LIMITS}
        optional="email"
        sending={sending}
        problem={problem ?? (v.is(OptionalEmail, draft.email) ? undefined : BAD_EMAIL)}
        isBlocked={Boolean(problem ?? listed)}
      >
        {(field) => (
          <>
            <div>
              <label className="field-label">
                Website URL
                <input
                  {...field('url')}
                  {...(check.status === 'unsafe' && { 'aria-invalid': true })}
                  inputMode="url"
                  autoComplete="off"
                  autoCapitalize="none"
                  spellCheck={false}
                  placeholder="https://example.com"
                  aria-describedby="url-status"
                />
              </label>
              <UrlCheckStatus id="url-status" check={check} />
              {check.status === 'unsafe' && <p className="mt-2 text-sm text-bad">{UNSAFE.join(': ')}</p>}
              <p aria-live="polite" className="mt-1.5 text-xs text-muted empty:m-0">
                {fillNote}
              </p>
              {listed && (
                <p
                  role="alert"
                  className="mt-3 rounded-box border border-accent/50 bg-accent/10 px-4 py-3 text-sm"
                >
                  {standingOf(listed)}:{' '}
                  <Link to={paths.tool(listed)} className="link">
                    {listed.name}
                  </Link>
                  . If that page is out of date, you can correct it there.
                </p>
              )}
            </div>
            <label className="field-label">
              Tool Name
              <input {...field('name')} autoComplete="off" />
            </label>
            <div>
              <label className="field-label">
                Description
                <textarea
                  {...field('description')}
                  rows={4}
                  placeholder="What does it do, and who is it for?"
                  aria-describedby="description-length"
                />
              </label>
              <p id="description-length" className="mt-1.5 flex justify-between text-xs text-muted">
                <span>
                  {lacking > 0 &&
                    `Minimum ${SUBMISSION_LIMITS.shortestDescription} characters: ${lacking} to go`}
                </span>{' '}
                <span className="tabular-nums">
                  {length}/{SUBMISSION_LIMITS.description}
                </span>
              </p>
            </div>
            <div>
              <label className="field-label">
                Email (optional)
                <input {...field('email')} type="email" autoComplete="email" aria-describedby="email-use" />
              </label>
              <p id="email-use" className="mt-1.5 text-xs text-muted">
                {canMail ? 'We mail you our decision.' : 'In case we have a question.'} With or without it,
                you get a private link to follow your submission.
              </p>
            </div>
          </>
        )}
      </CaptchaForm>
    </div>
  );
}
