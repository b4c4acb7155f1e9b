import { useForm } from 'react-hook-form';
import { TextAreaField } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';

const ADDRESS = /^(?:https?:\/\/)?[^\s/.]+\.\S+$/i;

/** A single line of addresses would be read as one row. */
function asList(text: string): string {
  const words = text.trim().split(/[,;]?\s+|[,;](?=https?:)/);
  return !text.trim().includes('\n') && words.every((word) => ADDRESS.test(word)) ? words.join('\n') : text;
}

interface PasteListProps {
  /** What was pasted before, when the owner has come back from its preview. */
  text: string;
  onPaste: (text: string, file: File) => void;
}

export function PasteList({ text: earlier, onPaste }: PasteListProps) {
  const { register, handleSubmit, formState } = useForm({ defaultValues: { text: earlier } });
  return (
    <form
      className="mt-4 space-y-2"
      onSubmit={handleSubmit(({ text }) => onPaste(text, new File([asList(text)], 'Pasted list')))}
    >
      <TextAreaField
        label="Or paste addresses, one on each line"
        placeholder={'first-tool.example\nhttps://second-tool.example'}
        spellCheck={false}
        error={formState.errors.text?.message}
        {...register('text', { validate: (text) => text.trim() !== '' || 'Paste at least one address.' })}
      />
      <Button type="submit" className="btn-sm">
        Preview the list
      </Button>
    </form>
  );
}
