import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleX, Clock, EyeOff } from 'lucide-react';
import { Link, useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { CopyLinkButton } from '#components/copy-link-button.tsx';
import { MessagePage } from '#components/message-page.tsx';
import { paths } from '#config/paths.ts';
import { forgetSubmission, ownSubmissions } from '#data/makers/own-links.ts';
import { type SubmissionStatus, submissionStatusQuery } from '#data/makers/submission-status.ts';
import { statusPath } from '#domain/makers/links.ts';
import { formatDate } from '#lib/format.ts';
import { useStore } from '#lib/stored-value.ts';
import { PrivatePage } from './private-page.tsx';

const STATES = {
  waiting: [Clock, 'text-warn', 'Waiting for review', 'Our decision will show here.'],
  approved: [
    CircleCheck,
    'text-good',
    'Approved',
    'Its page is not public at the moment. Once it is, this page links to it.',
  ],
  listed: [
    CircleCheck,
    'text-good',
    'Listed',
    'It is in the directory. If you make it, look for “Correct, report or claim” on its page.',
  ],
  unlisted: [
    EyeOff,
    'text-muted',
    'Not listed now',
    'It was approved, but is not in the directory at the moment.',
  ],
  declined: [CircleX, 'text-bad', 'Declined', 'We have decided not to list it.'],
} as const;

function Outcome({ state, name, url, reason, submitted_at, decided_at, tool }: SubmissionStatus) {
  const [Icon, colour, title, text] = STATES[tool ? 'listed' : state];
  const isOverturned = tool && state === 'declined';
  return (
    <div className="panel divide-y">
      <div className="flex gap-3 p-5 md:p-6">
        <Icon size={28} className={`shrink-0 ${colour}`} />
        <div className="min-w-0 space-y-3">
          <div>
            <h2 className="heading">{title}</h2>
            <p className="mt-1 text-muted">{text}</p>
          </div>
          {reason && !isOverturned && (
            <blockquote className="border-l-2 pl-3 whitespace-pre-line wrap-anywhere">{reason}</blockquote>
          )}
          {tool && (
            <Link to={paths.tool(tool)} className="btn btn-primary">
              See its page
            </Link>
          )}
        </div>
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-2 p-5 text-sm wrap-anywhere md:p-6">
        {Object.entries({
          Tool: name,
          Website: url,
          Submitted: formatDate(submitted_at),
          Decided: decided_at && formatDate(decided_at),
        }).map(
          ([label, value]) =>
            value && (
              <div key={label} className="contents">
                <dt className="whitespace-nowrap text-muted">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

export function StatusPage() {
  const token = useLocation().hash.slice(1);
  const query = useQuery(submissionStatusQuery(token));
  const path = statusPath(token);
  const forget = useStore(ownSubmissions).some((own) => own.path === path) && (
    <Button className="btn-quiet" onClick={() => forgetSubmission(path)}>
      Forget it in this browser
    </Button>
  );
  const ended = (
    <MessagePage
      title="This link does not work"
      text="Check that you copied all of it. A status link ends half a year after the decision."
    >
      <Link to={paths.submitTool} className="btn btn-primary">
        Submit a tool
      </Link>
      {forget}
    </MessagePage>
  );

  return (
    <PrivatePage title="Your submission" query={query} ended={ended}>
      {(status) => (
        <>
          <Outcome {...status} />
          <p className="text-sm text-muted">
            Anyone who has this page’s link can read it. Questions?{' '}
            <Link to={paths.contact} className="link">
              Contact us
            </Link>
            .
          </p>
          <div className="flex flex-wrap gap-2">
            <CopyLinkButton path={path} label="Copy link" className="btn" />
            {forget}
          </div>
        </>
      )}
    </PrivatePage>
  );
}
