import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import * as v from 'valibot';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { paths } from '#config/paths.ts';
import type { Notice } from '#data/captcha/use-captcha-mutation.ts';
import { type KnownTool, listedToolQuery } from '#data/tools/find-listed-tool.ts';
import { UNSAFE, useSubmitTool } from '#data/inbox/submit-tool.ts';
import { cleanUrl } from '#domain/address/clean-url.ts';
import { characterCount, FORM_TEXTS, SUBMISSION_LIMITS } from '#domain/form-limits.ts';
import { CaptchaForm, FILLED_IN } from '#entities/captcha/captcha-form.tsx';
import { UrlCheckStatus } from '#entities/safety/url-check-status.tsx';
import { useUrlCheck } from '#entities/safety/use-url-check.ts';

const TOO_SHORT: Notice = ['Description Too Short', FORM_TEXTS.tooShort];
const SubmissionSchema = v.object({ name: FILLED_IN, url: FILLED_IN, description: FILLED_IN });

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
    { name: '', url: '', description: '' },
    { reValidateMode: 'onChange' },
  );
  const sending = useSubmitTool((url, tool) => queryClient.setQueryData(listingQuery(url).queryKey, tool));
  const draft = form.watch();

  const check = useUrlCheck(draft.url);
  const isSafe = check.status === 'safe';
  // Only a courtesy: if this fails, the server still finds the listing when the form is sent.
  const listed = useQuery(listingQuery(isSafe ? draft.url : '')).data;
  const length = characterCount(draft.description);
  const lacking = SUBMISSION_LIMITS.shortestDescription - length;
  const problem = lacking > 0 ? TOO_SHORT : isSafe ? undefined : UNSAFE;

  return (
    <CaptchaForm
      title="Tell us about the tool"
      label={sending.isPending ? 'Submitting...' : 'Submit Tool'}
      form={form}
      limits={SUBMISSION_LIMITS}
      sending={sending}
      problem={problem}
      isBlocked={Boolean(problem ?? listed)}
    >
      {(field) => (
        <>
          <label className="field-label">
            Tool Name
            <input {...field('name')} autoComplete="off" />
          </label>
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
            {listed && (
              <p
                role="alert"
                className="mt-3 rounded-box border border-accent/50 bg-accent/10 px-4 py-3 text-sm"
              >
                {standingOf(listed)}:{' '}
                <Link to={paths.tool(listed)} className="link">
                  {listed.name}
                </Link>
                . If that page is out of date,{' '}
                <Link to={paths.contact} className="link">
                  tell us
                </Link>
                .
              </p>
            )}
          </div>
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
        </>
      )}
    </CaptchaForm>
  );
}
