import { Trash2 } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { useBookmark } from '#entities/my-tools/use-bookmark.ts';

export function RemoveButton({ tool }: { tool: { id: number; name: string } }) {
  const { remove } = useBookmark(tool);
  return (
    <Button
      aria-label={`Remove bookmark for ${tool.name}`}
      className="btn-quiet btn-icon hover:text-bad"
      onClick={remove}
    >
      <Trash2 size={16} />
    </Button>
  );
}
