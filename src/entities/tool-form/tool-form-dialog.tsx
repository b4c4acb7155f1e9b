import { useQuery } from '@tanstack/react-query';
import { EditorDialog } from '#components/admin/editor-dialog.tsx';
import { Boundary } from '#components/boundary.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Loaded } from '#components/loaded.tsx';
import { type StoredTool, storedToolQuery } from '#data/tools/edit-tool.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import type { ToolPrefill } from './tool-form.tsx';

const ToolForm = lazyPart(() => import('./tool-form.tsx'), 'ToolForm');

const LOADING = <div role="status" aria-label="Loading" className="skeleton h-[70dvh] bg-raised" />;
const FAILED = (
  <LoadError
    title="Could not load the form"
    error={{ message: 'Check your connection.' }}
    retry={() => location.reload()}
  />
);

interface ToolFormDialogProps {
  /** The tool to edit. Without it, one is added. */
  toolId?: number;
  /** Values to start with, over the stored ones. Adding the tool removes the submission named here. */
  prefill?: ToolPrefill;
  onClose: () => void;
}

/** Open for as long as it is mounted. */
export function ToolFormDialog({ toolId, prefill, onClose }: ToolFormDialogProps) {
  const query = useQuery({ ...storedToolQuery(toolId ?? 0), enabled: Boolean(toolId) });
  return (
    <EditorDialog
      title={toolId ? 'Edit Tool' : 'Add New Tool'}
      description="The address, name, category and description are required."
      onClose={onClose}
    >
      {(editor) => {
        const formOn = (stored?: StoredTool) => <ToolForm {...{ toolId, stored, prefill }} {...editor} />;
        return (
          <Boundary failed={FAILED} loading={LOADING}>
            {toolId ? (
              <Loaded query={query} subject="this tool" skeleton="h-[70dvh] bg-raised">
                {formOn}
              </Loaded>
            ) : (
              formOn()
            )}
          </Boundary>
        );
      }}
    </EditorDialog>
  );
}
