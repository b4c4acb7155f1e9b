import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { ErrorLine } from '#components/error-line.tsx';
import { MessagePage } from '#components/message-page.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { paths } from '#config/paths.ts';
import { type Claim, CLAIM_KEY, claimQuery, useConfirmClaim } from '#data/makers/claims.ts';
import { forgetClaims } from '#data/makers/own-links.ts';
import { formatDate } from '#lib/format.ts';
import { ChangeForm } from './change-form.tsx';
import { ChangeList } from './change-list.tsx';
import { PrivatePage } from './private-page.tsx';

const ENDED = (
  <MessagePage
    title="This link does not work"
    text="It has expired, it was used in another browser, or the claim has ended. You can ask for a new one on the tool’s page, under “Correct, report or claim”."
  >
    <Link to={paths.home} className="btn btn-primary">
      Find your tool
    </Link>
  </MessagePage>
);

/** It takes a press, since mail scanners open links. */
function Confirmation({ claim }: { claim: Claim }) {
  const { mutate, isPending, error } = useConfirmClaim();
  return (
    <div className="panel space-y-4 p-5 md:p-6">
      <p>
        Confirm that you make {claim.tool.name}, or speak for those who do. You can then send changes to its
        listing. Facts that the site’s owner accepts read “Confirmed by the maker”.
      </p>
      <p className="text-sm text-muted">The link will then work only in this browser.</p>
      {error && <ErrorLine>{error.message}</ErrorLine>}
      <Button className="btn-primary" isBusy={isPending} onClick={() => mutate(claim)}>
        Claim this listing
      </Button>
    </div>
  );
}

function Workspace({ claim }: { claim: Claim }) {
  const navigate = useNavigate();
  const queryClient = useQueryClient();

  function leave() {
    forgetClaims(claim.tool.id);
    queryClient.removeQueries({ queryKey: CLAIM_KEY });
    void navigate(paths.tool(claim.tool), { replace: true });
  }

  return (
    <>
      <ChangeForm claim={claim} />
      <ChangeList changes={claim.changes} />
      <p className="text-sm text-muted">
        This page works in this browser until {formatDate(claim.expires_at)}. After that, ask for a new link
        on the tool’s page.{' '}
        <button type="button" className="link" onClick={leave}>
          Forget it in this browser
        </button>
      </p>
    </>
  );
}

export function MakerPage() {
  const query = useQuery(claimQuery(useLocation().hash.slice(1)));
  return (
    <PrivatePage title="Your listing" query={query} ended={ENDED}>
      {(claim) => (
        <>
          <div className="flex items-center gap-3">
            <ToolLogo tool={claim.tool} className="size-12" />
            <div className="min-w-0 wrap-anywhere">
              <Link to={paths.tool(claim.tool)} className="link font-semibold">
                {claim.tool.name}
              </Link>
              <p className="text-sm text-muted">
                {claim.is_confirmed ? 'Claimed by' : 'For'} {claim.email}
              </p>
            </div>
          </div>
          {claim.is_confirmed ? (
            <Workspace key={claim.secret} claim={claim} />
          ) : (
            <Confirmation claim={claim} />
          )}
        </>
      )}
    </PrivatePage>
  );
}
