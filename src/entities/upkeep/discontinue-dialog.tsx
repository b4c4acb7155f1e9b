import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '#components/button.tsx';
import { Loaded } from '#components/loaded.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { MAX_REPLACEMENTS } from '#domain/tool-file.ts';
import type { NamedTool } from '#data/tools/types.ts';
import { replacementsQuery, useDiscontinueTool, useRelistTool } from '#data/upkeep/discontinue.ts';
import { ToolPicker } from '../tools/tool-picker.tsx';

export interface Discontinuable extends NamedTool {
  discontinued_at: string | null;
}

interface DiscontinueDialogProps {
  tool: Discontinuable;
  /** The replacements to start with, for a tool that is not discontinued yet. */
  suggested?: NamedTool[];
  onClose: () => void;
}

export function DiscontinueDialog({ tool, suggested = [], onClose }: DiscontinueDialogProps) {
  const [wasDiscontinued] = useState(tool.discontinued_at !== null);
  const stored = useQuery({ ...replacementsQuery(tool.id), enabled: wasDiscontinued });
  const [edited, setEdited] = useState(wasDiscontinued ? undefined : suggested);
  const replacements = edited ?? stored.data;
  const discontinue = useDiscontinueTool();
  const relist = useRelistTool();
  const isPending = discontinue.isPending || relist.isPending;

  // A failure has its toast, and the dialog stays.
  const closeAfter = (change: Promise<void>) => void change.then(onClose, () => {});

  return (
    <Dialog
      title={wasDiscontinued ? `${tool.name} is discontinued` : `Discontinue ${tool.name}?`}
      description="A discontinued tool leaves the listings. Its page stays, with a notice and any replacements. You can list it again at any time."
      keepOnOutsideClick
      onClose={onClose}
    >
      <Loaded
        query={{ data: replacements, error: stored.error, refetch: stored.refetch }}
        subject="the replacements"
        skeleton="h-16 bg-raised"
      >
        {(picked) => (
          <ToolPicker
            label={`Replacements (optional, up to ${MAX_REPLACEMENTS})`}
            most={MAX_REPLACEMENTS}
            exceptId={tool.id}
            picked={picked}
            onChange={setEdited}
          />
        )}
      </Loaded>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        {wasDiscontinued && (
          <Button
            disabled={isPending}
            className="mr-auto"
            onClick={() => closeAfter(relist.mutateAsync(tool))}
          >
            List it again
          </Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
        <Button
          disabled={isPending || !replacements}
          className="btn-primary"
          onClick={() => replacements && closeAfter(discontinue.mutateAsync({ tool, replacements }))}
        >
          {wasDiscontinued ? 'Save' : 'Discontinue'}
        </Button>
      </div>
    </Dialog>
  );
}
