import { FORM_TEXTS } from '#domain/form-limits.ts';
import { callFunction } from '../call-function.ts';
import { type Notice, useCaptchaMutation } from '../captcha/use-captcha-mutation.ts';
import { keepSubmission } from '../makers/own-links.ts';
import type { KnownTool } from '../tools/find-listed-tool.ts';

export const UNSAFE: Notice = ['⚠️ URL Safety Check Failed', FORM_TEXTS.unsafe];

type Outcome = { status: 'received'; statusPath: string } | { status: 'already_listed'; tool: KnownTool };

export type SubmissionDraft = Record<'name' | 'url' | 'description' | 'email', string>;

interface Options {
  /** What the owner promises. It may be empty. */
  reviewTime: string;
  onListed: (url: string, tool: KnownTool) => void;
  onReceived: (statusPath: string) => void;
}

export const useSubmitTool = ({ reviewTime, onListed, onReceived }: Options) =>
  useCaptchaMutation<SubmissionDraft>({
    async send(input) {
      const outcome = await callFunction<Outcome>('submit-tool', input);
      if (outcome.status === 'already_listed') return void onListed(input.url, outcome.tool);
      keepSubmission(input.name.trim(), outcome.statusPath);
      onReceived(outcome.statusPath);
      return [
        'Submission Received!',
        `Thank you. We will review it${reviewTime && ` within ${reviewTime}`}.`,
      ];
    },
    failureTitle: 'Submission Failed',
    refusals: { unsafe_url: UNSAFE },
  });
