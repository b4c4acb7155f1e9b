import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import * as v from 'valibot';
import { TextField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { LoadError } from '#components/load-error.tsx';
import { claimTermsQuery, useRequestClaim } from '#data/makers/claims.ts';
import { ownClaims } from '#data/makers/own-links.ts';
import { CLAIM_OBSTACLES } from '#domain/makers/claim-terms.ts';
import { Email } from '#domain/makers/email.ts';
import { makerPath } from '#domain/makers/links.ts';
import { CaptchaField } from '#entities/captcha/captcha-field.tsx';
import { useProof } from '#entities/captcha/use-proof.ts';
import { useStore } from '#lib/stored-value.ts';

interface ClaimFormProps {
  toolId: number;
  onClose: () => void;
}

function LinkRequest({ toolId, domain, onClose }: ClaimFormProps & { domain: string }) {
  const atDomain = v.pipe(Email, v.endsWith(`@${domain}`, `Use an address that ends in @${domain}.`));
  const form = useSchemaForm(v.object({ email: atDomain }), { email: '' });
  const sending = useRequestClaim(toolId);
  const proof = useProof(sending);
  const [sentTo, setSentTo] = useState<string>();

  if (sentTo) {
    return (
      <p
        role="status"
        className="rounded-box border border-good/40 bg-good/10 px-4 py-3 text-sm wrap-anywhere"
      >
        We are mailing a link to <strong>{sentTo}</strong>. It works once, within 24 hours.
      </p>
    );
  }
  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={form.handleSubmit((request) => proof.send(request, () => setSentTo(request.email)))}
    >
      <TextField
        label={`Your email at ${domain}`}
        hint="We mail a link to it. The site’s owner sees the address; visitors do not."
        type="email"
        autoComplete="email"
        placeholder={`you@${domain}`}
        {...form.field('email')}
      />
      <CaptchaField {...proof.field} />
      <FormButtons label="Mail me a link" isBusy={sending.isPending} onCancel={onClose} />
    </form>
  );
}

export function ClaimForm({ onCorrect, ...props }: ClaimFormProps & { onCorrect: () => void }) {
  const { data: terms, error, refetch } = useQuery(claimTermsQuery(props.toolId));
  const own = useStore(ownClaims).find(({ toolId }) => toolId === props.toolId);

  function content() {
    if (error) return <LoadError size="line" title="Could not load this." retry={refetch} />;
    if (!terms) return <div role="status" aria-label="Loading" className="skeleton h-52 bg-raised" />;
    if ('domain' in terms) return <LinkRequest {...props} domain={terms.domain} />;
    return (
      <div className="space-y-3 rounded-box bg-raised p-4 text-sm">
        <p>{CLAIM_OBSTACLES[terms.obstacle]} You can still send a correction, with a source.</p>
        <Button onClick={onCorrect}>Suggest a correction</Button>
      </div>
    );
  }

  return (
    <div className="space-y-4">
      {own && (
        <p className="text-sm">
          You have claimed it in this browser before.{' '}
          <Link to={makerPath(own.token)} className="link">
            Open your page
          </Link>
        </p>
      )}
      {content()}
    </div>
  );
}
