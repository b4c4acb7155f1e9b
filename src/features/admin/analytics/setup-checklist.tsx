import { Check } from 'lucide-react';
import { Link } from 'react-router-dom';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { cx } from '#lib/cx.ts';
import { hideSetup, type SetupStep } from './use-setup.ts';

function Step({
  title,
  isDone,
  state,
  links,
  number,
  isNext,
}: SetupStep & { number: number; isNext: boolean }) {
  return (
    <li className="flex flex-wrap items-start xl:items-center gap-x-3 gap-y-2 p-4">
      <span
        className={cx(
          'grid size-7 shrink-0 place-items-center rounded-full border text-xs font-semibold',
          isDone ? 'border-good/40 bg-good/10 text-good' : 'text-muted',
        )}
      >
        {isDone ? <Check aria-hidden size={14} /> : number}
        {isDone && <span className="sr-only">Done</span>}
      </span>
      <div className="min-w-0 flex-1 basis-52 text-sm">
        <h3 className="font-semibold">{title}</h3>
        <p className="text-muted">{state}</p>
      </div>
      <div className="flex flex-wrap gap-2 max-xl:w-full max-xl:pl-10">
        {links.map(([tab, text], place) => (
          <Link
            key={tab}
            to={`?tab=${tab}`}
            className={cx('btn btn-sm', isNext && place === 0 && 'btn-primary')}
          >
            {text}
          </Link>
        ))}
      </div>
    </li>
  );
}

export function SetupChecklist({ steps }: { steps: SetupStep[] }) {
  const next = steps.find((step) => !step.isDone);
  return (
    <AdminSection
      title="Set up your directory"
      description={`${steps.filter((step) => step.isDone).length} of ${steps.length} steps done`}
      actions={
        <Button className="btn-quiet btn-sm" onClick={hideSetup}>
          Hide this list
        </Button>
      }
    >
      <ol className="panel divide-y">
        {steps.map((step, index) => (
          <Step key={step.title} {...step} number={index + 1} isNext={step === next} />
        ))}
      </ol>
    </AdminSection>
  );
}
