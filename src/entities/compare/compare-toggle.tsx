import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#components/button.tsx';
import { COMPARE } from '#config/limits.ts';
import type { NamedTool } from '#data/tools/types.ts';
import { useIsIn } from '#lib/stored-value.ts';
import { errorToast } from '#lib/toast.ts';
import { comparedTools } from './compared-tools.ts';

interface CompareToggleProps {
  tool: NamedTool;
  className: string;
  children?: ReactNode;
}

/** Puts a tool in the comparison's tray, or takes it out. */
export function CompareToggle({ tool: { id, name }, className, children }: CompareToggleProps) {
  const isIn = useIsIn(comparedTools, id);

  function toggle() {
    const ids = comparedTools.get();
    if (isIn) comparedTools.set(ids.filter((each) => each !== id));
    else if (ids.length < COMPARE.most) comparedTools.set([...ids, id]);
    else errorToast('The comparison is full', 'Remove a tool to add another.');
  }

  return (
    <Button
      title="Compare"
      aria-label={`Compare ${name}`}
      aria-pressed={isIn}
      className={className}
      onClick={toggle}
    >
      <Columns2 size={18} className={isIn ? 'fill-accent/40 text-accent' : undefined} />
      {children}
    </Button>
  );
}
